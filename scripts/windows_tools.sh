# shellcheck shell=bash
# Sets up a compiler for Windows, and Wine with a Windows Python and C compiler, on Debian or Ubuntu.
# Other scripts read this one with `source`. Everything goes into one folder, and is made only once.
#
# It needs micromamba, and: apt-get install wine wine64 gcc-mingw-w64-x86-64-win32

windows_folder=${PARLOUR_WINDOWS_FOLDER:-${XDG_CACHE_HOME:-$HOME/.cache}/parlour-windows}
windows_target=x86_64-pc-windows-gnu

export WINEPREFIX=$windows_folder/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='

# The standard library for Windows is built from its source, so rustup need not have the target.
set_up_windows_compiler() {
    local toolchain=$windows_folder/toolchain source=$windows_folder/rust-src
    local libraries=$toolchain/lib/rustlib/$windows_target/lib
    if [ -e "$libraries/rsend.o" ]; then
        return
    fi
    local version
    version=$(rustc --version | cut -d ' ' -f 2)
    micromamba create --quiet --yes --prefix "$source" --channel conda-forge --no-deps "rust-src=$version"
    mkdir -p "$toolchain"
    cp -a "$(rustc --print sysroot)"/{bin,lib} "$toolchain"
    rm -rf "$toolchain/lib/rustlib/src"
    ln -s "$source/lib/rustlib/src" "$toolchain/lib/rustlib/src"
    mkdir -p "$libraries"
    for name in rsbegin rsend; do
        RUSTC_BOOTSTRAP=1 "$toolchain/bin/rustc" --target "$windows_target" --emit=obj \
            -o "$libraries/$name.o" "$source/lib/rustlib/src/rust/library/rtstartup/$name.rs"
    done
}

# Runs a cargo command for Windows, as in `windows_cargo build --release`.
windows_cargo() {
    set_up_windows_compiler
    PATH=$windows_folder/toolchain/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_TARGET_DIR=$windows_folder/target \
        cargo "$1" --locked -Zbuild-std=std,panic_abort --target "$windows_target" "${@:2}"
}

set_up_wine() {
    local python=$WINEPREFIX/drive_c/python
    export WINEPATH='C:\python;C:\python\Library\bin;C:\python\Library\mingw-w64\bin'
    if [ -e "$python/python.exe" ]; then
        return
    fi
    mkdir -p "$windows_folder"
    wineboot --init
    # Rust's standard library gets its random numbers from a library that Wine 8 lacks.
    local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    if [ ! -e "$library" ]; then
        x86_64-w64-mingw32-gcc -shared -o "$library" -x c - -ladvapi32 <<'SOURCE'
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG size);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T size) {
    return SystemFunction036(buffer, (ULONG)size);
}
SOURCE
    fi
    micromamba create --quiet --yes --prefix "$python" --platform win-64 --channel conda-forge python=3.11 m2w64-gcc
}
