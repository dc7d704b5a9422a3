; Installs for one user, so it needs no administrator. Her data is elsewhere, and is never replaced.
!include common.nsh
!ifdef QUICK
  SetCompress off
!else
  SetCompressor /SOLID lzma
!endif
!include FileFunc.nsh
!include MUI2.nsh
!include WinVer.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Debloc"
!define PROGRAM "$INSTDIR\debloc-files"
!define DATA "$LOCALAPPDATA\debloc"
InstallDir "$LOCALAPPDATA\Programs\Dé-bloc"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
BrandingText "Dé-bloc ${VERSION}"
AllowSkipFiles off
ShowInstDetails nevershow
ShowUninstDetails nevershow
Var WindowWasOpen

!define MUI_ICON "${WORK}/icon.ico"
!define MUI_UNICON "${WORK}/icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}/side.bmp"
!define MUI_WELCOMEPAGE_TITLE "$(Title)"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TITLE "$(Ready)"
!define MUI_FINISHPAGE_TEXT "$(NextTime)"
!define MUI_FINISHPAGE_TEXT_LARGE ; Or the last line of the French is cut off.
!define MUI_FINISHPAGE_RUN "$INSTDIR\Dé-bloc.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(StartNow)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses. The first is for all the others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!macro Text name english french
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_FRENCH} "${french}"
!macroend
!insertmacro Text Title "Dé-bloc for the classroom" "Dé-bloc pour la classe"
!insertmacro Text Welcome \
  "This puts Dé-bloc on your computer, with an icon on the desktop. It needs no internet and no administrator.$\n$\nIf you already use Dé-bloc, it is upgraded and your classes are kept." \
  "Dé-bloc va être installé sur votre ordinateur, avec une icône sur le bureau. Il ne faut ni internet ni droits d’administrateur.$\n$\nSi vous utilisez déjà Dé-bloc, il est mis à jour et vos classes sont conservées."
!insertmacro Text Ready "Dé-bloc is ready" "Dé-bloc est prêt"
!insertmacro Text NextTime \
  "Next time, double-click its icon on the desktop.$\n$\nIf Windows asks whether Python may use the network, that is Dé-bloc: allow it, so that the tablets can join." \
  "La prochaine fois, double-cliquez sur son icône, sur le bureau.$\n$\nSi Windows demande si Python peut utiliser le réseau, autorisez-le : c’est Dé-bloc, et les tablettes en ont besoin."
!insertmacro Text StartNow "Start Dé-bloc now" "Démarrer Dé-bloc maintenant"
!insertmacro Text Running \
  "Dé-bloc is running, and will be stopped. Every move is saved, but a lesson in progress will be interrupted." \
  "Dé-bloc est en marche et va être arrêté. Tous les coups sont enregistrés, mais une séance en cours serait interrompue."
!insertmacro Text StillRunning \
  "Dé-bloc could not be stopped. Restart the computer, then try again." \
  "Dé-bloc n’a pas pu être arrêté. Redémarrez l’ordinateur, puis réessayez."
!insertmacro Text TooOld "Dé-bloc needs Windows 10 or later." "Dé-bloc demande Windows 10 ou plus récent."
!insertmacro Text DeleteData \
  "Delete your classes, games and reports too? This can’t be undone.$\n$\nChoose No to find them again if you reinstall Dé-bloc. They are in ${DATA}." \
  "Supprimer aussi vos classes, vos parties et vos comptes rendus ? C’est définitif.$\n$\nChoisissez Non pour les retrouver si vous réinstallez Dé-bloc. Ils sont dans ${DATA}."

; Windows lets nobody write to a program that is running.
!macro _Runs unused file yes no
  !insertmacro _LOGICLIB_TEMP
  StrCpy $_LOGICLIB_TEMP "idle"
  IfFileExists "${PROGRAM}\${file}" 0 +3
  FileOpen $_LOGICLIB_TEMP "${PROGRAM}\${file}" a
  FileClose $_LOGICLIB_TEMP
  StrCmp $_LOGICLIB_TEMP "" `${yes}` `${no}`
!macroend
!define Runs `"" Runs`

!macro StopAndRemove
  ${If} ${Runs} pythonw.exe
    StrCpy $WindowWasOpen yes
  ${EndIf}
  ${If} $WindowWasOpen == yes
  ${OrIf} ${Runs} python.exe
    MessageBox MB_OKCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDOK IDOK +2
    Quit
    InitPluginsDir
    File /oname=$PLUGINSDIR\stop.py stop.py
    nsExec::Exec '"${PROGRAM}\python.exe" "$PLUGINSDIR\stop.py"'
    StrCpy $0 0
    ${Do}
      ${IfNot} ${Runs} pythonw.exe
      ${AndIfNot} ${Runs} python.exe
        ${Break}
      ${ElseIf} $0 = 100
        MessageBox MB_ICONSTOP "$(StillRunning)" /SD IDOK
        Quit
      ${EndIf}
      IntOp $0 $0 + 1
      Sleep 200
    ${Loop}
  ${EndIf}
  ; All of it: a migration left over from another version would be run.
  RMDir /r "${PROGRAM}"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Quit
  ${EndIf}
FunctionEnd

Section
  SetDetailsPrint none
  !insertmacro StopAndRemove
  SetOutPath "$INSTDIR"
  File /r "${WORK}/Dé-bloc/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$DESKTOP\Dé-bloc.lnk" "$INSTDIR\Dé-bloc.exe" "" "$INSTDIR\Dé-bloc.exe"
  CreateShortcut "$SMPROGRAMS\Dé-bloc.lnk" "$INSTDIR\Dé-bloc.exe" "" "$INSTDIR\Dé-bloc.exe"
  WriteRegStr HKCU "${ENTRY}" DisplayName "Dé-bloc"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\Dé-bloc.exe"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  ${If} ${Silent}
  ${AndIf} $WindowWasOpen == yes
    Exec '"$INSTDIR\Dé-bloc.exe"'
  ${EndIf}
SectionEnd

Section Uninstall
  SetDetailsPrint none
  !insertmacro StopAndRemove
  Delete "$DESKTOP\Dé-bloc.lnk"
  Delete "$SMPROGRAMS\Dé-bloc.lnk"
  Delete "$INSTDIR\Dé-bloc.exe"
  Delete "$INSTDIR\debloc.cmd"
  Delete "$INSTDIR\Licences.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${ENTRY}"

  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/DELETEDATA" $1
  ${IfNot} ${Errors}
    RMDir /r "${DATA}"
  ${ElseIf} ${FileExists} "${DATA}\debloc.sqlite3"
    MessageBox MB_YESNO|MB_DEFBUTTON2|MB_ICONQUESTION "$(DeleteData)" /SD IDNO IDNO +2
    RMDir /r "${DATA}"
  ${EndIf}
SectionEnd
