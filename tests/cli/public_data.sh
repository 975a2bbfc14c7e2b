#!/usr/bin/env bash
# Holds dewdrop against other people's results.
# shellcheck source=../harness.sh
source "$(dirname "$0")/../harness.sh"
data=${DEWDROP_DATA:-}
if [[ ! -d $data ]]; then
    echo "Skipped: no public data. Give its folder as 'make test DATA=FOLDER'." && exit 77
fi

while IFS=$'\t' read -r board score moves; do
    equal "$(field .score dewdrop bubbles replay "$data/samegame/standard/$board.txt" --moves "$moves")" "$score"
done < <(tail -n +2 "$data/samegame/games.tsv")

for board in {1..12}; do
    says '^Rules: tatham[12]$' dewdrop bubbles replay "$data/samegame/tatham-ids.txt" --board "$board"
done
