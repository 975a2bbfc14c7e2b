#!/bin/sh
# Usage: deps.sh GROUP...   Installs the packages of those groups that are missing.
set -eu

is_offered() { apt-cache policy "$1" 2>/dev/null | grep -q 'Candidate: [0-9]'; }
has() { command -v "$1" >/dev/null; }

packages_of() {
    case $1 in
    compiler) echo gcc libc6-dev ;;
    build)
        echo gcc libc6-dev cmake libpopt-dev libjansson-dev libncurses-dev libcairo2-dev
        echo libarchive-dev libcsv-dev binutils bubblewrap fonts-dejavu-core scdoc
        # Not pkgconf, which would remove Ubuntu 22.04's pkg-config.
        has pkg-config || echo pkg-config
        ;;
    test) echo g++ binutils jq libcmocka-dev tmux poppler-utils zip unzip xz-utils cmark-gfm ;;
    handin) echo zip ;;
    course) echo zip cmark-gfm ;;
    autograder) echo debootstrap ;;
    package) echo dpkg-dev file ;;
    clang)
        echo clang g++
        # Where there is no such package, as on Ubuntu 22.04, clang brings the sanitizers itself.
        ! is_offered libclang-rt-dev || echo libclang-rt-dev
        ;;
    aarch64) echo gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user libcmocka-dev:arm64 ;;
    ports) echo gcc-mingw-w64-x86-64-win32 musl-tools ;;
    bench) echo jq libtcod-dev ;;
    web)
        echo clang lld wasi-libc libclang-rt-dev-wasm32
        has npm || echo npm
        ;;
    browser)
        has "${CHROMIUM:-chromium}" || echo chromium
        has "${FIREFOX:-firefox-esr}" || echo firefox-esr
        ;;
    lint) echo clang-format clang-tidy shellcheck ;;
    *) echo "deps.sh: no such group: $1" >&2 && exit 2 ;;
    esac
}

explain_lack() {
    case $1 in
    firefox-esr) echo "Install Firefox, and name its program with FIREFOX=." ;;
    chromium) echo "Install Chromium or Chrome, and name its program with CHROMIUM=." ;;
    libclang-rt-dev-wasm32) echo "The page needs it. Debian 12 and Ubuntu 24.04 have it." ;;
    *) echo "Check that apt's sources are complete; on Ubuntu, 'universe' is needed." ;;
    esac
}

find_wanted() {
    wanted=
    for group; do wanted="$wanted $(packages_of "$group")"; done
}

find_missing() {
    find_wanted "$@"
    missing=
    for package in $wanted; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
}

install_missing() {
    as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    case $missing in *:arm64*) $as_root dpkg --add-architecture arm64 ;; esac
    $as_root apt-get update -qq
    find_missing "$@" # again, now that apt knows what it offers
    for package in $missing; do
        is_offered "$package" && continue
        echo "This system has no package $package. $(explain_lack "$package")" >&2
        exit 1
    done
    echo "Installing:$missing"
    # shellcheck disable=SC2086 # one word a package
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
}

expect_node() {
    version=$(node --version 2>/dev/null | sed 's/^v//; s/\..*//')
    [ "${version:-0}" -lt 18 ] || return 0
    echo "The pages, make course and the linter need Node 18 or later, and this system has ${version:-none}." >&2
    exit 1
}

export LC_ALL=C # is_offered reads apt's words
if has apt-get; then
    find_missing "$@"
    [ -z "$missing" ] || install_missing "$@"
else
    find_wanted "$@"
    echo "This system has no apt. Make sure that it has its equivalents of:$wanted"
fi
case " $* " in *" web "*) expect_node ;; esac
