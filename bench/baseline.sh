#!/usr/bin/env bash
# Usage: baseline.sh PROGRAM [BOARDS SECONDS BASELINE_SECONDS RULES SIZE COLOURS]
# Compares the solver with that of another dewdrop program, on one thread and the same fresh boards.
set -euo pipefail
baseline=$1
dewdrop=$(dirname "$0")/../build/bin/dewdrop

score() { "$1" bubbles solve - --threads 1 --time "$2" --json | sed -E 's/.*"score":(-?[0-9]+).*/\1/'; }

compare() {
    local boards=$1 seconds=$2 baseline_seconds=$3 rules=$4 size=$5 colours=$6 record
    printf '%-16s %-5s %s colours: ' "$rules" "$size" "$colours"
    for ((i = 0; i < boards; i++)); do
        record=$("$dewdrop" bubbles new --rules "$rules" --size "$size" --colours "$colours")
        score "$dewdrop" "$seconds" <<<"$record"
        score "$baseline" "$baseline_seconds" <<<"$record"
    done | paste - - | awk -v seconds="$seconds" -v baseline="$baseline_seconds" '
        { ours += $1; theirs += $2; squares += ($1 - $2) ^ 2 }
        END {
            gain = (ours - theirs) / NR
            printf "%.0f at %g s, baseline %.0f at %g s, gain %+.0f +- %.0f on %d boards\n", ours / NR,
                seconds, theirs / NR, baseline, gain, sqrt((squares / NR - gain ^ 2) / (NR - 1)), NR
        }'
}

if (($# > 1)); then
    compare "${@:2}"
    exit
fi
compare 100 0.25 0.25 samegame 15x15 5
compare 100 2.5 2.5 samegame 15x15 5
for game in 'samegame 10x10 4' 'samegame 15x15 3' 'samegame 20x25 5' 'samegame-penalty 15x15 6' \
    'tatham1 10x15 3' 'tatham2 15x20 4' 'clickomania 16x10 5' 'breaker 12x11 5' 'shifter 12x11 5'; do
    # shellcheck disable=SC2086 # three words
    compare 40 0.25 0.25 $game
done
