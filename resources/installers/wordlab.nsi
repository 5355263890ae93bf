; The Windows installer. It installs for one user, so it needs no administrator.
; The workspace is in %LOCALAPPDATA%\Wordlab, which neither upgrading nor uninstalling touches.
Target amd64-unicode
SetCompressor /SOLID lzma
SetCompressorDictSize 64
!include MUI2.nsh
!include LogicLib.nsh
!include Win\COM.nsh
!include Win\Propkey.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wordlab"
!define PROGRAM "$INSTDIR\python\pythonw.exe"
!define ARGUMENTS "-m wordlab_gui"

Name Wordlab
OutFile "${OUT}"
RequestExecutionLevel user
ManifestDPIAware true
InstallDir "$LOCALAPPDATA\Programs\Wordlab"
InstallDirRegKey HKCU "${KEY}" InstallLocation

!define MUI_ICON "${STAGE}/wordlab.ico"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_PARAMETERS "${ARGUMENTS}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
LangString Running ${LANG_ENGLISH} "Wordlab is running. Close it, then try again."
LangString Running ${LANG_SIMPCHINESE} "Wordlab 正在运行。请先关闭它，然后重试。"
LangString Model ${LANG_ENGLISH} "Wordlab model"
LangString Model ${LANG_SIMPCHINESE} "Wordlab 模型"

; Windows does not let a library that is in use be opened for writing.
!macro RemoveProgram
  ${DoWhile} ${FileExists} "$INSTDIR\wordlab.cmd"
    FindFirst $1 $2 "$INSTDIR\python\python3??.dll"
    FindClose $1
    ClearErrors
    ${If} $2 != ""
      FileOpen $0 "$INSTDIR\python\$2" a
      FileClose $0
    ${EndIf}
    ${IfNot} ${Errors}
      RMDir /r "$INSTDIR\python"
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL "$(Running)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

; The shortcut carries the window's identity, so that pinning the window pins Wordlab and not Python.
!macro Shortcut LINK
  CreateShortcut "${LINK}" "${PROGRAM}" "${ARGUMENTS}" "$INSTDIR\wordlab.ico"
  !insertmacro ComHlpr_CreateInProcInstance ${CLSID_ShellLink} ${IID_IPersistFile} r1 ""
  ${If} $1 P<> 0
    ${IPersistFile::Load} $1 '("${LINK}", 2)'
    ${IUnknown::QueryInterface} $1 '("${IID_IPropertyStore}", .r2)'
    ${If} $2 P<> 0
      System::Call '*${SYSSTRUCT_PROPERTYKEY}(${PKEY_AppUserModel_ID})p.r3'
      System::Call '*(&w${NSIS_MAX_STRLEN} "${APP_ID}")p.r4'
      System::Call '*${SYSSTRUCT_PROPVARIANT}(${VT_LPWSTR},,p r4)p.r5'
      ${IPropertyStore::SetValue} $2 '($3, $5)'
      ${IPropertyStore::Commit} $2 ""
      ${IUnknown::Release} $2 ""
      ${IPersistFile::Save} $1 '("${LINK}", 1)'
      System::Free $3
      System::Free $4
      System::Free $5
    ${EndIf}
    ${IUnknown::Release} $1 ""
  ${EndIf}
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${STAGE}/*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  !insertmacro Shortcut "$SMPROGRAMS\Wordlab.lnk"
  !insertmacro Shortcut "$DESKTOP\Wordlab.lnk"

  WriteRegStr HKCU "Software\Classes\.wordlab" "" "${APP_ID}"
  WriteRegStr HKCU "Software\Classes\${APP_ID}" "" "$(Model)"
  WriteRegStr HKCU "Software\Classes\${APP_ID}\DefaultIcon" "" "$INSTDIR\wordlab.ico"
  WriteRegStr HKCU "Software\Classes\${APP_ID}\shell\open\command" "" '"${PROGRAM}" ${ARGUMENTS} "%1"'
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; file types have changed

  WriteRegStr HKCU "${KEY}" DisplayName Wordlab
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\wordlab.ico"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\wordlab.cmd"
  Delete "$INSTDIR\wordlab.ico"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Wordlab.lnk"
  Delete "$DESKTOP\Wordlab.lnk"
  DeleteRegKey HKCU "Software\Classes\.wordlab"
  DeleteRegKey HKCU "Software\Classes\${APP_ID}"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
