#!/usr/bin/env bash
# Right solutions with one slip in each: the findings name it and nothing else, at its cost.
source "$(dirname "$0")/checking.sh"

while IFS=$'\037' read -r base name old new _; do
    bend "$(right_source "$base")" "$old" "$new" >"$(file_for "$base" "$name")"
done < <(slips)
cp "$CASES/solutions/by_value.c" botanist
mark_all --time 0.5 --seed "${SEED:-1}"
while IFS=$'\037' read -r base name _ _ costs finding _; do
    file=$(file_for "$base" "$name")
    equal "$file $(verdict "$file")" "$file $costs${finding:+ $finding}"
done < <(slips)
equal "$(verdict botanist/by_value.c)" '80 fills-copy not-recursive'
jq -r '.findings[].id' marks.json >seen.txt

# The extra cases. One solution takes every map for square, and another spins when it is walled in.
rm bubbles/* botanist/*
answer=$(right_source botanist/answer.c)
answer=$(bend "$answer" ' || exits == 0' '')
bend "$answer" '    botanist->Coord_X = -1;' 'forest->Height = forest->Width;' >botanist/square.c
bend "$(right_source backtracker.c)" '    cry(start_row, start_col);' '' >botanist/quiet.c
bend "$(right_source bubbles/answer.c)" '" %c", &board[r][c]) != 1' '"%c%*c", &board[r][c]) != 1' \
    >bubbles/lf.c
mark_all --strict
equal "$(verdict botanist/square.c)" '9 large-bottle not-square walled-in'
equal "$(verdict botanist/quiet.c)" '9 large-bottle out-of-reach walled-in'
equal "$(verdict bubbles/lf.c)" '3 needs-lf'
jq -r '.findings[].id' marks.json >>seen.txt

rm bubbles/* botanist/quiet.c
printf '5\n2,4\nB, , ,F\n#,#,#,#\n' >wide.csv
mark_all --case wide.csv
equal "$(verdict botanist/square.c)" '10 teacher-case'
jq -r '.findings[].id' marks.json >>seen.txt

# Every id is produced: these three by cli/check.sh.
printf '%s\n' unusable naming out-of-memory id >>seen.txt
for exercise in bubbles botanist; do
    equal "$(dewdrop check $exercise --print-rubric | cut -d, -f1 | grep -vxFf seen.txt)" ''
done
