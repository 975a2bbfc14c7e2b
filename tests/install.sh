#!/usr/bin/env bash
source "$(dirname "$0")/harness.sh"
holds cmake --install "$BIN/.." --prefix "$PWD/first" >log.txt
mv first usr # nothing may depend on where it was put
PATH=$PWD/usr/bin:$PATH
LIB=$(dirname "$(find "$PWD/usr" -name libdewdrop.a)")
export PKG_CONFIG_PATH=$LIB/pkgconfig

cd usr/share/dewdrop || exit 1
says 'deleted: 8' bubbles
says '^Searching' botanist
says '"length":[0-9]' dewdrop forest route init.csv --json
holds test -f course/botanist/task.md -a -f course/bubbles/answer.c
cd "$SCRATCH" || exit 1
equal "$(cd usr/share/man/man1 && echo *)" 'botanist.1 bubbles.1 dewdrop.1'

read -ra flags < <(pkg-config --cflags --libs dewdrop)
for example in solve forest; do
    holds "$CC" -std=c99 -Wall -Wextra -Werror -o $example "usr/share/dewdrop/examples/$example.c" \
        "${flags[@]}"
done
says '^score 1017$' ./solve
says '^2 steps, or by chance 0.75$' ./forest
holds cmake -S "$ROOT/examples" -B built -DCMAKE_PREFIX_PATH="$PWD/usr" >log.txt
holds cmake --build built >log.txt
says '^score 1017$' built/solve
says '0.75$' built/forest
says '^hint: [0-9]' built/play <<<h
says 'helped' built/play </dev/null
holds test "$(wc -l <"$ROOT/examples/play.c")" -lt 100

# The shared library exports just what the headers declare, and the static one only our prefix.
equal "$(nm -D --defined-only "$LIB/libdewdrop.so" | awk '{ print $3 }' | sort)" \
    "$(grep -hoP '^DEW_API .*?\K\bdew_\w+(?=\()' usr/include/dewdrop/*.h | sort)"
equal "$(nm -g --defined-only "$LIB/libdewdrop.a" | awk 'NF == 3 && $3 !~ /^dew_/')" ''

completes() {
    # shellcheck source=../packaging/dewdrop.bash
    source usr/share/bash-completion/completions/dewdrop
    COMP_WORDS=(dewdrop "$@") COMP_CWORD=$#
    _dewdrop dewdrop
    echo "${COMPREPLY[*]}"
}
equal "$(completes f)" forest
equal "$(completes bubbles p)" 'pop play'
equal "$(completes bubbles solve --t)" '--time --threads'
equal "$(completes bubbles solve --rules ta)" 'tatham1 tatham2'
equal "$(completes forest draw --walker f)" 'forgetful frontier'
