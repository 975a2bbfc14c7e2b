# shellcheck shell=bash
# Sourced by the tests of the judging, which run hundreds of our own programs and need no sandbox.
source "$(dirname "${BASH_SOURCE[0]}")/../harness.sh"
mkdir bubbles botanist
shopt -s nullglob

# The rows of slips.tsv, with a separator that `read` does not merge.
slips() { tail -n +2 "$CASES/solutions/slips.tsv" | tr '\t' '\037'; }

# right_source BASE
right_source() { cat "$ROOT/course/$1" 2>/dev/null || cat "$CASES/solutions/$1"; }

# file_for BASE NAME
file_for() {
    if [[ $1 == bubbles* ]]; then
        echo "bubbles/${1%%[./]*}-$2.c"
    else
        echo "botanist/${1%%[./]*}-$2.c"
    fi
}

# bend SOURCE OLD NEW
bend() { printf '%s\n' "${1//"$2"/"${3//¶/$'\n'}"}"; }

# mark_all OPTION...: checks the programs in bubbles/ and botanist/, into marks.json.
mark_all() {
    local exercise files
    for exercise in bubbles botanist; do
        files=("$exercise"/*.c)
        ((${#files[@]} == 0)) ||
            dewdrop check $exercise "${files[@]}" "$@" --unconfined --json 2>marks.err
    done >marks.json
}

# verdict FILE: what it lost, and each of its findings as ID:POINTS or ID:POINTS/HINT.
verdict() {
    jq -r --arg file "$1" 'select(.program == $file) |
        [100 - .mark] + ([.findings[] | "\(.id):\(.points)\(if .hint then "/" + .hint else "" end)"]
        | sort) | join(" ")' marks.json
}
