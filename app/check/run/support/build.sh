#!/bin/sh
# Usage: build.sh EXECUTABLE PREPROCESSED LINKER_FLAGS COMPILER_FLAG...
# Builds the files source-*.c that lie beside EXECUTABLE. PREPROCESSED is a file to write, or empty.
# It is one script so that one sandbox serves for all the tools.
set -e
cc=${CC:-cc}
support=${0%/*}
executable=$1
preprocessed=$2
linker_flags=$3
folder=${executable%/*}
object=$executable.o
shift 3

if [ -n "$preprocessed" ]; then
    $cc "$@" -w -E "$folder"/source-*.c >"$preprocessed"
fi

if [ -e "$folder/source-02.c" ]; then
    # Beginners define a variable in a header, which older compilers allow.
    for unit in "$folder"/source-*.c; do
        $cc "$@" -fcommon -c "$unit" -o "${unit%.c}.o"
    done
    $cc -r -nostdlib -Wl,-d "$folder"/source-*.o -o "$object"
else
    $cc "$@" -fno-common -c "$folder/source-01.c" -o "$object"
fi

# Only main stays visible, so the student's own `close` or `mmap` cannot take the place of the one
# that the shim or the sanitizer calls.
objcopy --keep-global-symbol=main --redefine-syms="$support/renames.txt" \
    --rename-section .text=student_code "$object"

# The shim comes first, where running past the end of a global array does not reach its variables.
# shellcheck disable=SC2086 # several words
exec $cc $linker_flags "$support/shim.o" "$support/shim_steps.o" "$object" -lm -o "$executable"
