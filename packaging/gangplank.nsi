; The Windows installer. It installs for one user, so it needs no administrator.
; makensis -DFILES=FOLDER -DVERSION=1.0.0 -DOUT=FILE gangplank.nsi

; A Wine with no 32-bit half needs -DTARGET=amd64-unicode.
!define /ifndef TARGET x86-unicode
Target ${TARGET}
RequestExecutionLevel user
SetCompressor /SOLID lzma
ManifestDPIAware true

!include MUI2.nsh

!define CLASSES "Software\Classes"
!define KIND "Gangplank.Homework"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Gangplank"
!define MUI_ICON "..\assets\icons\gangplank.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\gangplank.exe"

Name Gangplank
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Gangplank"

!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The installer speaks the system's language, or else the first of these.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Italian
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE Dutch
!insertmacro MUI_LANGUAGE Polish
!insertmacro MUI_LANGUAGE Russian

!macro TellExplorer
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${FILES}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Gangplank.lnk" "$INSTDIR\gangplank.exe"

    WriteRegStr HKCU "${CLASSES}\.gangplank" "" "${KIND}"
    WriteRegStr HKCU "${CLASSES}\${KIND}" "" "Gangplank"
    WriteRegStr HKCU "${CLASSES}\${KIND}\DefaultIcon" "" '"$INSTDIR\gangplank.exe",0'
    WriteRegStr HKCU "${CLASSES}\${KIND}\shell\open\command" "" '"$INSTDIR\gangplank.exe" "%1"'
    !insertmacro TellExplorer

    WriteRegStr HKCU "${ENTRY}" DisplayName Gangplank
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\gangplank.exe"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; The player's store is elsewhere, and stays.
Section Uninstall
    Delete "$SMPROGRAMS\Gangplank.lnk"
    Delete "$INSTDIR\gangplank.exe"
    Delete "$INSTDIR\gangplank-cli.exe"
    Delete "$INSTDIR\README.md"
    Delete "$INSTDIR\uninstall.exe"
    RMDir /r "$INSTDIR\docs"
    RMDir /r "$INSTDIR\licenses"
    RMDir /r "$INSTDIR\web"
    RMDir /r "$INSTDIR\words"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${CLASSES}\.gangplank"
    DeleteRegKey HKCU "${CLASSES}\${KIND}"
    DeleteRegKey HKCU "${ENTRY}"
    !insertmacro TellExplorer
SectionEnd
