#!/bin/sh
# Gradescope runs this once, as root, to make the autograder's image.
set -eu
export DEBIAN_FRONTEND=noninteractive
apt-get update
# Ubuntu 22.04's own gcc is 11, which cannot check for unset variables.
compiler=gcc
if apt-cache show gcc-12 >/dev/null 2>&1; then compiler=gcc-12; fi
apt-get install -y --no-install-recommends "$compiler" libc6-dev binutils make cmake pkg-config \
    libpopt-dev libjansson-dev libarchive-dev

cd /autograder/source
echo "$compiler" >compiler
cmake -S dewdrop -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_COMPILER="$compiler"
cmake --build build --target dewdrop -j 2
# The students' programs may run as another user, who must not read our answers.
chmod 700 /autograder/source
