#!/usr/bin/env bash
# shellcheck source=../harness.sh
source "$(dirname "$0")/../harness.sh"
sample=$CASES/forest/sample.csv

passes_forest_cases dewdrop forest walk

printf '60\n2,5\nB..#F\n...##\n' >walled.csv
styles=(maze braid woods)
for seed in {1..30}; do
    dewdrop forest new --seed "$seed" --size "$((seed % 9 + 1))x$((seed + 1))" \
        --style "${styles[seed % 3]}" >new.csv
    for file in new.csv "$sample" walled.csv; do
        prints <(botanist --seed "$seed" "$file") dewdrop forest walk --seed "$seed" "$file"
        prints <(botanist --seed "$seed" --forgetful "$file") dewdrop forest walk --seed "$seed" \
            --walker forgetful "$file"
    done
done

echo 'B..F' >road.txt
equal "$(field '[.walker,.found,.position,.steps,.seed,.trail]' dewdrop forest walk road.txt \
    --water 2 --seed 5 --trail)" \
    '["backtrack",false,[0,2],2,5,[[0,0],[0,1],[0,2]]]'
says '^\* \* B F$' dewdrop forest walk road.txt --water 2 --trail
equal "$(field '[.runs,.successes,.steps.median]' dewdrop forest walk "$sample" --runs 7 \
    --walker shortest)" '[7,7,20]'
equal "$(field '.rate > 0.678 and .rate < 0.698' dewdrop forest walk "$sample" --runs 50000 \
    --seed 1)" true
prints <(dewdrop forest walk "$sample" --walker all --seed 1 --threads 1) dewdrop forest walk \
    "$sample" --walker all --seed 1 --threads 3
refuses 1 'no water.*--water N' dewdrop forest walk road.txt
refuses 2 'backtrack, forgetful, wall, frontier, shortest' dewdrop forest walk "$sample" \
    --walker left

equal "$(field '[.length,.water_left,(.path|length)]' dewdrop forest route "$sample")" '[20,30,21]'
equal "$(field '[.length,.path]' dewdrop forest route "$CASES/forest/exact/walled-in.csv")" \
    '[null,[]]'
equal "$(field .path dewdrop forest route road.txt --from 0,2 --to 0,1)" '[[0,2],[0,1]]'
equal "$(field '[.length,.water_left]' dewdrop forest route "$ROOT/tests/formats/forest-1.txt")" \
    '[3,1]'
says 'he lacks 5 ml' dewdrop forest route "$sample" --water 15
says 'no way' dewdrop forest route "$CASES/forest/exact/walled-in.csv"
refuses 1 'from \(0,0\) is a tree' dewdrop forest route "$sample" --from 0,0
refuses 1 'to \(0,10\) is off the map' dewdrop forest route "$sample" --to 0,10
printf 'version 1\n0 m 10 10 1 1 1 1 0\n0 m 10 10 1 1 0 0 1\n' >two.scen
equal "$(dewdrop forest route "$sample" --scen two.scen 2>warning.txt | xargs)" '0 -1'
equal "$(<warning.txt)" 'two.scen:3: warning: the goal (x 0, y 0) is on a tree, so there is no way'
{ echo 1 && echo 200,200 && yes "$(printf '.%.0s' {1..200})" | head -n 200; } >plain.txt
at_terminal \
    'stty rows 24 cols 80; NO_COLOR=1 dewdrop forest route plain.txt --from 150,150 --to 150,154' \
    >shown.txt
holds grep -q 'B \* \* \* F' shown.txt
holds grep -q '^This is rows 142 to 159 and columns 133 to 172' shown.txt
equal "$(dewdrop forest route plain.txt --from 150,150 --to 150,154 | wc -l)" 203

equal "$(field '[.walker,.water,.probability]' dewdrop forest odds "$sample")" \
    '["forgetful",50,0.001450109303329]'
equal "$(field '[.probability,.error_bound]' dewdrop forest odds "$sample" --water 19)" '[0,0]'
equal "$(field .water dewdrop forest odds "$sample" --chance 0.5)" 770
equal "$(field .water dewdrop forest odds "$sample" --chance 0.95)" 2914
equal "$(field '[.water,(.reason|type)]' dewdrop forest odds "$sample" --chance 1)" \
    '[null,"string"]'
says '^5,0.4375,' dewdrop forest odds road.txt --water 5 --curve
says 'walk FILE --runs' dewdrop forest odds "$sample"

dewdrop forest new --size 401x401 --style woods --seed 1 >large.csv
timeout --preserve-status -s INT 1 dewdrop forest odds large.csv --water 1000000000
equal $? 130
refuses 1 'cannot write' to_full_disk dewdrop forest new
refuses 2 'one cell' dewdrop forest new --size 1x1

dewdrop forest new --level 6 --seed 1 >level.csv
equal "$(field .found dewdrop forest walk level.csv --walker scent --seed 1)" true
