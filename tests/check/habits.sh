#!/usr/bin/env bash
# Each habit of real students gets its finding, no other, and a mark in its range.
source "$(dirname "$0")/checking.sh"
habits() { tail -n +2 "$CASES/solutions/habits.tsv" | tr '\t' '|' | sed 's/||/| |/'; }

while IFS='|' read -r exercise finding old new _; do
    right=$(cat "$CASES/solutions/$exercise.c")
    mkdir -p "$exercise" && printf '%s\n' "${right//"$old"/"$new"}" >"$exercise/$finding.c"
done < <(habits)

for exercise in bubbles botanist; do
    cp "$CASES/solutions/$exercise.c" "$exercise/right.c"
    echo 'int main(void) { return 0; }' >"$exercise/empty.c"
    marks "$exercise" "$exercise"/*.c
    equal "$(of right .mark) $(of empty .mark) $(grep -c 'bubblewrap' marks.err)" '100 0 1'
    while IFS='|' read -r _ finding _ _ range _; do
        equal "$finding $(of "$finding" ".mark | . >= ${range%-*} and . <= ${range#*-}")" "$finding true"
        equal "$(of "$finding" "[.findings[] | select(.points > 0 or .id == \"$finding\").id]")" "[\"$finding\"]"
    done < <(habits | grep "^$exercise")
done

# Each case has dice of its own, and the same dice each time.
equal "$(of off-the-map '[.cases[] | select(.name | startswith("last-cell")).result] | unique')" '["failed","passed"]'
first=$(of off-the-map .cases | cksum)
marks botanist botanist/off-the-map.c
equal "$(of off-the-map .cases | cksum)" "$first"
