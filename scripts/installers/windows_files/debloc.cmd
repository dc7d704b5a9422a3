@"%~dp0debloc-files\python.exe" -m debloc_site %*
