# Running Windows programs under Debian 12's Wine. Source this with $work set and DISPLAY naming an X server.
export WINEPREFIX=$work/wine WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe,_wmi.pyd=;ucrtbase=n,b"
WINEDLLOVERRIDES+=";mscms,vcomp140,msvcp140,msvcp140_1,msvcp140_2,vcruntime140,vcruntime140_1,concrt140=n"
unset PYTHONDONTWRITEBYTECODE PYTHONPATH
trap 'wineserver -k || true' EXIT

# win PROGRAM ARGUMENTS...: Python under Wine 8 cannot start unless its three streams are pipes.
win() { (set -o pipefail; true | timeout 1800 wine "$@" 2>&1 | cat); }

make_prefix() {
    wineboot -i >/dev/null 2>&1
    wine winecfg -v win10 >/dev/null 2>&1
    mkdir -p "$work/fonts"  # Qt's offscreen plugin finds no fonts on Windows
    cp /usr/share/fonts/truetype/dejavu/DejaVu{Sans,Sans-Bold,SansMono,Serif}.ttf "$work/fonts"
    cp /usr/share/fonts/truetype/wqy/wqy-microhei.ttc "$work/fonts/wqy-microhei.ttf"  # Qt skips .ttc there
    export WINEQT_QPA_FONTDIR="Z:$work/fonts"
}

# fill_gaps SITE_PACKAGES: three libraries that Windows has and Wine 8 lacks. They never go into the installer.
fill_gaps() {
    local system=$WINEPREFIX/drive_c/windows/system32
    dll() { rm -f "$system/$1"; x86_64-w64-mingw32-gcc -shared -nostdlib -Wl,-e,0 -o "$system/$1" -xc - -ladvapi32; }
    stubs() {  # DLL FILE: a DLL in which everything that FILE imports from it returns 0
        x86_64-w64-mingw32-objdump -p "$2" | awk -v dll="$1" '/DLL Name/ { on = tolower($3) == dll }
            on && /^\t[0-9a-f]+\t/ { print "__declspec(dllexport) void *" $NF "(void) { return 0; }" }' | dll "$1"
    }
    stubs icuuc.dll "$1/PySide6/Qt6Core.dll"
    stubs mscms.dll "$1/PySide6/plugins/platforms/qwindows.dll"
    echo 'char SystemFunction036(void *, unsigned long); __declspec(dllexport)
        int ProcessPrng(void *to, unsigned long long n) { return SystemFunction036(to, n) != 0; }' | dll bcryptprimitives.dll
}
