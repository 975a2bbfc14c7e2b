#!/usr/bin/env bash
# Files as people make them: each gives the result of its clean form, or is refused for its cause.
# shellcheck source=../harness.sh
source "$(dirname "$0")/../harness.sh"
cp -r "$CASES"/reading/* "$CASES"/{bubbles,forest} .

while IFS='|' read -r file command clean cause; do
    read -r game options <<<"$command"
    if [[ $game == bubbles ]]; then
        verbs=('replay --show' 'solve --effort 1 --seed 1')
    else
        verbs=(route 'walk --seed 1')
    fi
    for verb in "${verbs[@]}"; do
        read -ra words <<<"$game $verb $options"
        if [[ -n $cause ]]; then
            refuses 1 "^$file:$cause" dewdrop "${words[@]}" "$file"
        else
            prints <(dewdrop "${words[@]}" "${clean#../}") dewdrop "${words[@]}" "$file"
        fi
    done
done < <(tail -n +2 cases.tsv | tr '\t' '|')

printf '1 2 3 4\n2 2 1 3\n3 1 1 2\n1 1 4 4\n' >counting.txt
says '^1 2 3 4$' dewdrop bubbles replay --show counting.txt 2>note.txt
holds grep -q '^counting.txt:1: note: the first row is read as bubbles' note.txt

for title in HW2 'HW 2' 'by Gary'; do
    { echo "$title" && cat bubbles/exact/sample-2.txt; } >titled.txt
    { echo "$title" && cat forest/sample.csv; } >titled.csv
    prints bubbles/exact/sample-2.out bubbles titled.txt
    prints bubbles/exact/sample-2.out dewdrop bubbles pop titled.txt
    prints <(botanist --seed 1 forest/sample.csv) botanist --seed 1 titled.csv
    prints <(botanist --seed 1 forest/sample.csv) dewdrop forest walk --seed 1 titled.csv
done

# Several boards, each under its own header.
printf '2 4 3\n1 1 2 3\n2 3 3 1\n\n3 2 2\na b\nb b\na a\n1 5 1\n1 1 1 1 1\n' >headed.txt
printf 'a b\nb b\na a\n' >second.txt
prints <(dewdrop bubbles replay --show second.txt) dewdrop bubbles replay --show --board 2 headed.txt
says '^1 1 1 1 1$' dewdrop bubbles replay --show --board 3 headed.txt
sed 7d headed.txt >short.txt
refuses 1 '^short.txt:8: 3 bubbles where the header at line 5 says 3 rows of 2' dewdrop bubbles solve short.txt
sed '$d' headed.txt >cut.txt
refuses 1 '^cut.txt:9: the file ends after 0 of the 1 ' dewdrop bubbles solve cut.txt
