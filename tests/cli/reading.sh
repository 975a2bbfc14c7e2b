#!/usr/bin/env bash
# Files as people make them: each gives the result of its clean form, or is refused for its cause.
# shellcheck source=../harness.sh
source "$(dirname "$0")/../harness.sh"
cp -r "$CASES"/reading/* "$CASES"/{bubbles,forest} .

while IFS='|' read -r file command clean cause; do
    read -r game options <<<"$command"
    if [[ $game == bubbles ]]; then verbs=('replay --show' 'solve --effort 1 --seed 1'); else verbs=(route 'walk --seed 1'); fi
    for verb in "${verbs[@]}"; do
        read -ra words <<<"$game $verb $options"
        if [[ -n $cause ]]; then
            refuses 1 "^$file:$cause" dewdrop "${words[@]}" "$file"
        else
            prints <(dewdrop "${words[@]}" "${clean#../}") dewdrop "${words[@]}" "$file"
        fi
    done
done < <(tail -n +2 cases.tsv | tr '\t' '|')
