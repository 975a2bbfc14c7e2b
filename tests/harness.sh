# shellcheck shell=bash
# Sourced by each test script, which then runs in an empty folder with $BIN on its PATH.
set -u
ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
CASES=$ROOT/tests/cases
PATH=${BIN:-$ROOT/build/bin}:$PATH
# A sanitizer's report must not pass for the status of a clean refusal.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99
START=$PWD
SCRATCH=$(mktemp -d)
cd "$SCRATCH" || exit 1
passed=0 failed=0

finish() {
    local status=$?
    if declare -F clean_up >/dev/null; then clean_up; fi
    rm -rf "$SCRATCH"
    ((status == 0)) || exit "$status"
    echo "$passed passed, $failed failed"
    ((failed == 0 && passed > 0)) || exit 1
}
trap finish EXIT

pass() { passed=$((passed + 1)); }
fail() { failed=$((failed + 1)) && echo "FAILED: $*"; }

# holds COMMAND...: it succeeds.
holds() { if "$@"; then pass; else fail "$*"; fi; }

# check_at DEPTH: the line of the test that made the call, with its number.
check_at() {
    local line=${BASH_LINENO[$1]} file=${BASH_SOURCE[$1 + 1]}
    [[ $file == /* ]] || file=$START/$file
    echo "line $line: $(sed -n "${line}s/^ *//p" "$file")"
}

# equal GOT WANTED
equal() {
    if [[ $1 == "$2" ]]; then pass; else fail "$(check_at 1)"$'\n'"  got '$1', wanted '$2'"; fi
}

# prints FILE COMMAND...: it succeeds, and its output is FILE.
prints() {
    local wanted=$1
    shift
    if "$@" >got.out && cmp -s got.out "$wanted"; then pass; else
        fail "$* differs from $wanted" && diff got.out "$wanted" | head
    fi
}

# says PATTERN COMMAND...: it succeeds, and a line of its output matches.
says() {
    local pattern=$1
    shift
    if "$@" >got.out && grep -qE -- "$pattern" got.out; then pass; else
        fail "$* does not say '$pattern'" && head -n 30 got.out
    fi
}

# refuses STATUS PATTERN COMMAND...: that status, no output, and an error that matches.
refuses() {
    local wanted=$1 pattern=$2
    shift 2
    "$@" >got.out 2>got.err
    local status=$?
    if ((status == wanted)) && [[ ! -s got.out ]] && grep -qE -- "$pattern" got.err; then pass; else
        fail "$*: wanted status $wanted and '$pattern', got $status and: $(head -n 5 got.err)"
    fi
}

to_full_disk() { "$@" >/dev/full; }
at_terminal() { TERM=xterm script -qec "$*" /dev/null </dev/null; }

# refuses_bad_cases GAME COMMAND...: each file in causes.tsv is refused at its line, for its cause.
refuses_bad_cases() {
    local folder=$CASES/$1/bad file line cause
    shift
    while IFS=$'\t' read -r file line cause; do
        if [[ $line == - ]]; then line=; else line=:$line; fi
        refuses 1 "^$folder/$file$line: .*$cause" "$@" "$folder/$file"
    done < <(tail -n +2 "$folder/causes.tsv")
}

# passes_bubble_cases COMMAND...
passes_bubble_cases() {
    local file
    for file in "$CASES"/bubbles/exact/*.txt; do prints "${file%.txt}.out" "$@" "$file"; done
    for file in "$CASES"/bubbles/same/*; do
        prints "$CASES/bubbles/exact/sample-2.out" "$@" "$file"
    done
    refuses_bad_cases bubbles "$@"
}

# passes_forest_cases COMMAND...
passes_forest_cases() {
    local file seed
    for seed in 1 2 3; do
        for file in "$CASES"/forest/exact/*.csv; do
            prints "${file%.csv}.out" "$@" --seed $seed "$file"
        done
        "$@" --seed $seed "$CASES/forest/sample.csv" >sample.out
        for file in "$CASES"/forest/same/*; do prints sample.out "$@" --seed $seed "$file"; done
    done
    refuses_bad_cases forest "$@"
}

# field FILTER COMMAND...: what jq makes of the command's --json output.
field() {
    local filter=$1
    shift
    "$@" --json | jq -rc "$filter"
}
