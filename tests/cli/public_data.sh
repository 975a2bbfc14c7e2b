#!/usr/bin/env bash
# Holds dewdrop against other people's results.
# shellcheck source=../harness.sh
source "$(dirname "$0")/../harness.sh"
data=${DEWDROP_DATA:-}
if [[ ! -d $data ]]; then
    echo "Skipped: no public data. Give its folder as 'make test DATA=FOLDER'." && exit 77
fi

while IFS=$'\t' read -r board score moves; do
    equal "$(field .score dewdrop bubbles replay "$data/samegame/standard/$board.txt" \
        --moves "$moves")" "$score"
done < <(tail -n +2 "$data/samegame/games.tsv")

for board in {1..12}; do
    says '^Rules: tatham[12]$' dewdrop bubbles replay "$data/samegame/tatham-ids.txt" \
        --board "$board"
done

for lengths in "$data"/movingai/*.lengths; do
    prints "$lengths" dewdrop forest route "${lengths%.*}.map" --scen "${lengths%.*}.map.scen"
done

for known in 2000:0.0784100523323 100000:0.454055045497; do
    equal "$(field "(.probability - ${known#*:} | fabs) < 1e-9" dewdrop forest odds \
        "$data/movingai/random512-10-0.map" --from 380,13 --to 415,9 --water "${known%:*}")" true
done
