; Dé-bloc.exe: it carries our picture, and starts the window with the Python that lies beside it.
!include common.nsh
Icon "${WORK}/icon.ico"
Caption "Dé-bloc"
SilentInstall silent

LoadLanguageFile "${NSISDIR}/Contrib/Language files/English.nlf"
LoadLanguageFile "${NSISDIR}/Contrib/Language files/French.nlf"
LangString Incomplete ${LANG_ENGLISH} "Dé-bloc can’t find its files, or is not allowed to run them. If it came in a zip file, right-click that file and choose “Extract All” first. Otherwise, install it again."
LangString Incomplete ${LANG_FRENCH} "Dé-bloc ne trouve pas ses fichiers, ou n’a pas le droit de les lancer. S’il vient d’un fichier zip, faites d’abord un clic droit sur ce fichier, puis « Extraire tout ». Sinon, réinstallez-le."

Section
  Exec '"$EXEDIR\debloc-files\pythonw.exe" -m debloc_site.desktop'
  ${If} ${Errors}
    MessageBox MB_ICONEXCLAMATION "$(Incomplete)"
  ${EndIf}
SectionEnd
