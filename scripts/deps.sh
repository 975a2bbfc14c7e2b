#!/bin/sh
# Usage: deps.sh GROUP...   Installs the packages of those groups that are missing.
set -eu

packages_of() {
    case $1 in
    compiler) echo gcc libc6-dev ;;
    build) echo gcc libc6-dev cmake pkgconf libpopt-dev libjansson-dev libncurses-dev libcairo2-dev libarchive-dev libcsv-dev binutils bubblewrap fonts-dejavu-core scdoc ;;
    test) echo g++ binutils jq libcmocka-dev tmux poppler-utils zip unzip xz-utils cmark-gfm ;;
    handin) echo zip ;;
    course) echo zip cmark-gfm ;;
    autograder) echo debootstrap ;;
    package) echo dpkg-dev file ;;
    clang) echo clang libclang-rt-dev g++ ;;
    aarch64) echo gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user libcmocka-dev:arm64 ;;
    ports) echo gcc-mingw-w64-x86-64-win32 musl-tools ;;
    bench) echo jq libtcod-dev ;;
    web)
        echo clang lld wasi-libc "libclang-rt-dev-wasm32"
        command -v npm >/dev/null || echo npm
        ;;
    browser)
        command -v "${CHROMIUM:-chromium}" >/dev/null || echo chromium
        command -v "${FIREFOX:-firefox-esr}" >/dev/null || echo firefox-esr
        ;;
    lint) echo clang-format clang-tidy shellcheck ;;
    *) echo "deps.sh: no such group: $1" >&2 && exit 2 ;;
    esac
}

wanted=
for group; do wanted="$wanted $(packages_of "$group")"; done

if ! command -v apt-get >/dev/null; then
    echo "This system has no apt. Make sure that it has its equivalents of:$wanted"
    exit 0
fi

missing=
for package in $wanted; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing:$missing"
as_root=
[ "$(id -u)" = 0 ] || as_root=sudo
case $missing in *:arm64*) $as_root dpkg --add-architecture arm64 ;; esac
$as_root apt-get update -qq
# shellcheck disable=SC2086 # one word a package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
