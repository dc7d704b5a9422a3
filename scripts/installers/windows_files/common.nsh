Target amd64-unicode
Name "Dé-bloc"
OutFile "${OUT}"
RequestExecutionLevel user
ManifestDPIAware true
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Dé-bloc"
VIAddVersionKey /LANG=0 FileDescription "Dé-bloc"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "See Licences.txt"
!include LogicLib.nsh
