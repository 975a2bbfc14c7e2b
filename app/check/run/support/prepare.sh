#!/bin/sh
# Compiles the shim, in this folder, and prints what the checker needs to know of the tools.
set -e
cc=${CC:-cc}
flags='-std=gnu17 -pipe -w -fno-stack-protector -fPIE'

# Every check waits for this. So only the counting of steps is optimised, and the rest is one unit.
for file in shim_*.c native_*.c; do
    [ "$file" = shim_steps.c ] || echo "#include \"$file\""
done >shim.c
# shellcheck disable=SC2086 # several words
$cc $flags -O1 -c shim_steps.c &
# shellcheck disable=SC2086
$cc $flags -c shim.c
wait $!

# Each dewdrop_NAME takes the place of NAME.
nm -g shim.o shim_steps.o >symbols.txt
sed -n 's/.* T dewdrop_\(.*\)/\1 dewdrop_\1/p' symbols.txt >renames.txt

$cc -dM -E prelude.h
command -v ld.gold || true
