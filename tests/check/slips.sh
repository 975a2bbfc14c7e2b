#!/usr/bin/env bash
# Right solutions with one slip in each: just the checks in slips.tsv fail, at their cost. A
# failed check's cost includes the points of those that wait for it.
source "$(dirname "$0")/checking.sh"

note_failures() {
    jq -r '(.program | split("/")[0]) + " " + .findings[].id' marks.json >>seen.txt
}

while IFS=$'\037' read -r base name old new _; do
    bend "$(right_source "$base")" "$old" "$new" >"$(file_for "$base" "$name")"
done < <(slips)
# The answer, with a loop where it calls itself.
looping=$(bend "$(right_source botanist/answer.c)" '        search(forest, botanist);' 'goto again;')
bend "$looping" '    const int x = botanist' 'again:;¶const int x = botanist' >botanist/loops.c
mark_all --time 0.5 --seed "${SEED:-1}"
while IFS=$'\037' read -r base name _ _ costs finding _; do
    file=$(file_for "$base" "$name")
    equal "$file $(verdict "$file")" "$file $costs${finding:+ $finding}"
done < <(slips)
equal "$(verdict botanist/loops.c)" '8 not-recursive:8'
note_failures

# A solution as it grows. Each stage earns more than the one before.
rm bubbles/* botanist/*
cp -r "$CASES"/solutions/stages/* .
mark_all --seed "${SEED:-1}"
equal "$(jq .mark marks.json | xargs)" '0 15 28 43 65 8 24 56'

# The extra cases. One solution takes every map for square, and another spins when it is walled in.
rm bubbles/* botanist/*
answer=$(right_source botanist/answer.c)
answer=$(bend "$answer" ' || exits == 0' '')
bend "$answer" '    botanist->Coord_X = -1;' 'forest->Height = forest->Width;' >botanist/square.c
bend "$(right_source backtracker.c)" '    cry(start_row, start_col);' '' >botanist/quiet.c
bend "$(right_source bubbles/answer.c)" '" %c", &board[r][c]) != 1' '"%c%*c", &board[r][c]) != 1' \
    >bubbles/lf.c
mark_all --strict
equal "$(verdict botanist/square.c)" '9 large-bottle:3/stops not-square:3/stops walled-in:3/hang'
equal "$(verdict botanist/quiet.c)" '9 large-bottle:3 out-of-reach:3 walled-in:3'
equal "$(verdict bubbles/lf.c)" '3 needs-lf:3'
note_failures

rm bubbles/* botanist/quiet.c
printf '5\n2,4\nB, , ,F\n#,#,#,#\n' >wide.csv
mark_all --case wide.csv
equal "$(verdict botanist/square.c)" '10 teacher-case:10/stops'
note_failures
rm botanist/*
cp "$CASES/bubbles/exact/spiral.txt" .
sed -i '$s/.*/6 1/' spiral.txt
bend "$(right_source bubbles/answer.c)" '    fclose(file);' 'if (row == 6 && col == 1) return 0;' \
    >bubbles/one-cell.c
mark_all --case spiral.txt
equal "$(verdict bubbles/one-cell.c)" '10 teacher-case:10'
note_failures

# Every check of each exercise fails for some slip. cli/check.sh has the two about a hand-in.
for exercise in bubbles botanist; do
    printf '%s\n' $exercise\ {id,unusable,naming} >>seen.txt
    equal "$(dewdrop check $exercise --print-rubric | sed "s/,.*//; s/^/$exercise /" |
        grep -vxFf seen.txt)" ''
done
