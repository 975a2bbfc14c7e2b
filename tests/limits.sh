#!/usr/bin/env bash
# Endless and oversized input, little memory, and output that goes nowhere.
source "$(dirname "$0")/harness.sh"
within() { (ulimit -v "$1" && exec timeout 60 "${@:2}"); }
endless() { yes "$1" | within 1000000 "${@:2}"; }

for reader in 'bubbles /dev/stdin' 'botanist /dev/stdin' 'dewdrop bubbles replay -' \
    'dewdrop forest route -'; do
    read -ra command <<<"$reader"
    refuses 1 'limit|NUL' within 1000000 "${command[@]}" </dev/zero
done
refuses 1 '256 MB' endless "$(printf %2000s '')" bubbles /dev/stdin
refuses 1 '256 MB' endless "$(printf %-2000s 'a title')" botanist /dev/stdin
refuses 1 '256 MB' endless 'r g' dewdrop bubbles solve -
refuses 1 '256 MB' endless 'r g' dewdrop forest route "$CASES/forest/sample.csv" --scen -

yes rg | head -c 100000000 >tall.txt
refuses 1 4096 within 1000000 dewdrop bubbles replay tall.txt
tr rg '#.' <tall.txt >tall.map
refuses 1 4096 within 1000000 dewdrop forest route tall.map
refuses 1 4096 within 1000000 botanist <(printf '5\n9,2\n' && cat tall.map)
yes 1x1c1s1:1 | head -c 100000000 >many.txt
refuses 1 '^many.txt' within 1000000 dewdrop bubbles replay many.txt
refuses 1 'out of memory' within 100000 dewdrop bubbles replay tall.txt

dewdrop forest new --size 2001x2001 --seed 1 >wide.csv
refuses 1 'out of memory' within 20000 botanist wide.csv
for command in 'bubbles new --size 999x999' 'forest new --size 999x999' 'forest walk wide.csv'; do
    read -ra words <<<"$command"
    refuses 1 'cannot write the output' to_full_disk dewdrop "${words[@]}"
    dewdrop "${words[@]}" 2>pipe.err | true
    equal "${PIPESTATUS[0]} $(<pipe.err)" '1 dewdrop: cannot write the output: Broken pipe'
done
