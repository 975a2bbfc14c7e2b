#!/usr/bin/env bash
# shellcheck source=../harness.sh
source "$(dirname "$0")/../harness.sh"

passes_forest_cases botanist

refuses 1 '^init.csv: cannot open' botanist
cp "$CASES/forest/exact/next-door.csv" init.txt
prints "$CASES/forest/exact/next-door.out" botanist
cp "$ROOT/classic/init.csv" .
says '^Usage: botanist' botanist --help
refuses 2 "not '-1'" botanist --seed -1
refuses 2 "not ''" botanist --seed
refuses 2 "unexpected argument 'b'" botanist a b
refuses 1 'cannot write' to_full_disk botanist
for stray in '»' '♠' '❀' '•' $'\xE9'; do
    LC_ALL=C sed "5s/,,/,$stray,/" init.csv >stray.csv
    refuses 1 '^stray.csv:5: a special character' botanist stray.csv
done

# A seed means the same walk for good.
prints "$CASES/forest/sample.found.out" botanist --seed 1
prints "$CASES/forest/sample.fainted-at-5-8.out" botanist --forgetful --seed 49
says '^Help! I am on \(5,6\)$' botanist --forgetful --seed 7

# Unoptimised, so that no tail call can hide a deep recursion.
compile() { "${CC:-cc}" -std=c99 -Wall -Wextra -pedantic -Werror "$@"; }
holds compile -O0 -o plain "$ROOT/classic/botanist.c"
prints "$CASES/forest/exact/flower-walled-off.out" ./plain \
    "$CASES/forest/exact/flower-walled-off.csv"
row=$(printf ',%.0s' {1..1999})
{ printf '1000000000\n2000,2000\nB%s\n' "$row" && yes "$row" | head -n 1998 &&
    echo "${row}F"; } >field.csv
says '^I have found it on \(1999,1999\)!$' ./plain --seed 1 field.csv

holds "${CXX:-c++}" -Wall -Wextra -pedantic -Werror -x c++ -o as-cxx "$ROOT/classic/botanist.c"
prints "$CASES/forest/sample.found.out" ./as-cxx --seed 1

holds compile -O2 -o rates "$ROOT/tests/classic/botanist_rates.c"
holds ./rates
