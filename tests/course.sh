#!/usr/bin/env bash
# The lesson: its answers, its starters, and the task for the students.
source "$(dirname "$0")/harness.sh"
COURSE=$ROOT/course
compile() { "${CC:-cc}" -std=c99 -Wall -pedantic -Werror "$@"; }

for exercise in bubbles botanist; do
    holds compile -o $exercise "$COURSE/$exercise/answer.c"
    holds compile -o starter "$COURSE/$exercise/starter.c"
    equal "$(field .mark dewdrop check $exercise "$COURSE/$exercise/answer.c")" 100
    equal "$(field .mark dewdrop check $exercise "$COURSE/$exercise/starter.c")" 0
    equal "$(sed -n '/^## How it is marked/,/^## /p' "$COURSE/$exercise/task.md" | grep '^|')" \
        "$("$ROOT/scripts/marks_table.sh" $exercise | grep .)"
done
holds test "$(wc -l <"$COURSE/bubbles/answer.c")" -le 70
holds test "$(wc -l <"$COURSE/botanist/answer.c")" -le 120

refuses 1 '^bubbles.txt: ' ./bubbles
for file in "$CASES"/bubbles/exact/*.txt; do
    cp "$file" bubbles.txt
    prints "${file%.txt}.out" ./bubbles
done
for file in "$CASES"/bubbles/bad/*.txt; do
    cp "$file" bubbles.txt
    refuses 1 '^bubbles.txt: ' ./bubbles
done

refuses 1 '^init.csv: ' ./botanist
for forced in next-door no-water walled-in; do
    cp "$CASES/forest/exact/$forced.csv" init.csv
    equal "$(./botanist | tail -n 1)" "$(tail -n 1 "$CASES/forest/exact/$forced.out")"
done
for fault in empty huge-size missing-row negative-water no-botanist no-flower short-row \
    water-overflows; do
    cp "$CASES/forest/bad/$fault.csv" init.csv
    refuses 1 '^init.csv: ' ./botanist
done

echo wording,37 >points.csv
for exercise in bubbles botanist; do
    holds "$ROOT/scripts/task_html.sh" $exercise points.csv 'C & <b>' '1 May' >task.html
    says '>37</td>' cat task.html
    says 'C &amp; &lt;b>' cat task.html
    says 'Due: 1 May' cat task.html
    dewdrop check $exercise --keep kept/$exercise
done
for folder in kept/bubbles/*; do
    prints "$folder/expected.txt" bubbles "$folder/bubbles.txt"
done
holds cmp -s "$ROOT/classic/init.csv" kept/botanist/sample/init.csv
for sample in "$ROOT"/classic/*.{txt,csv}; do
    holds cmp -s "$sample" "$COURSE"/*/"${sample##*/}"
done
