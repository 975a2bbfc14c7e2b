#!/usr/bin/env bash
# Right solutions with one slip in each: the findings name it and nothing else, at its cost.
source "$(dirname "$0")/checking.sh"
slips() { tail -n +2 "$CASES/solutions/slips.tsv" | tr '\t' '\037'; }
mkdir bubbles botanist

while IFS=$'\037' read -r base name old new _; do
    if [[ $base == */* ]]; then right=$(<"$ROOT/course/$base"); else right=$(<"$CASES/solutions/$base"); fi
    if [[ $base == bubbles* ]]; then exercise=bubbles; else exercise=botanist; fi
    printf '%s\n' "${right//"$old"/"${new//¶/$'\n'}"}" >"$exercise/${base%%[./]*}-$name.c"
done < <(slips)
for exercise in bubbles botanist; do
    marks $exercise $exercise/*.c
    cat marks.json >>all.json
done
mv all.json marks.json
while IFS=$'\037' read -r base name _ _ costs finding _; do
    name=${base%%[./]*}-$name
    equal "$name $(of "$name" "100 - .mark | . >= ${costs%-*} and . <= ${costs#*-}")" "$name true"
    equal "$name $(of "$name" '[.findings[] | select(.points > 0).id] | join(" ")')" "$name $finding"
done < <(slips)
