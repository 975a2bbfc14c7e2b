#!/usr/bin/env bash
# Usage: classes.sh [PROGRAM]
# Marks a mixed class of both exercises with this build and with another dewdrop program, by default
# one built from b72e6a4, and prints the ratio of their times. Then marks a class of 60 and one of
# 600 in Moodle's layout, and compares their time and memory. SIZES='' leaves those out.
set -euo pipefail
baseline=${1:+$(realpath "$1")}
cd "$(dirname "$0")/.."
dewdrop=${BIN:-$PWD/build/bin}/dewdrop
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

build_baseline() {
    mkdir "$folder/baseline"
    git archive b72e6a4 | tar -x -C "$folder/baseline"
    make -C "$folder/baseline" >/dev/null
    baseline=$folder/baseline/build/bin/dewdrop
}

# One student for each row of slips.tsv, whose separator `read` would merge.
write_mixed_class() {
    local base name old new source exercise
    mkdir "$folder/bubbles" "$folder/botanist"
    while IFS=$'\037' read -r base name old new _; do
        source=$(cat "course/$base" 2>/dev/null || cat "tests/cases/solutions/$base")
        if [[ $base == bubbles* ]]; then exercise=bubbles; else exercise=botanist; fi
        printf '%s\n' "${source//"${old//¶/$'\n'}"/"${new//¶/$'\n'}"}" \
            >"$folder/$exercise/${base%%[./]*}-$name.c"
    done < <(tail -n +2 tests/cases/solutions/slips.tsv | tr '\t' '\037')
}

# seconds_for PROGRAM EXERCISE. The status is 1 whenever a student loses points, so rows are counted.
seconds_for() {
    local start=$EPOCHREALTIME sources=("$folder/$2"/*.c) rows
    rows=$("$1" check "$2" "${sources[@]}" --json 2>/dev/null | wc -l) || true
    ((rows == ${#sources[@]})) || { echo "$1 marked $rows of ${#sources[@]}" >&2 && exit 1; }
    awk "BEGIN { print $EPOCHREALTIME - $start }"
}

compare_with_baseline() {
    local exercise sources ours theirs
    printf '%-9s %8s %9s %9s %6s\n' exercise students seconds baseline ratio
    for exercise in bubbles botanist; do
        sources=("$folder/$exercise"/*.c)
        ours=$(seconds_for "$dewdrop" $exercise)
        theirs=$(seconds_for "$baseline" $exercise)
        echo "$exercise ${#sources[@]} $ours $theirs"
    done | awk '
        function row(name, n, a, b) { printf "%-9s %8d %9.1f %9.1f %6.2f\n", name, n, a, b, b / a }
        { row($1, $2, $3, $4); students += $2; ours += $3; theirs += $4 }
        END { if (NR == 2) row("both", students, ours, theirs) }'
}

# mark_download SIZE
mark_download() {
    local size=$1 student start now peak=0
    for ((i = 1; i <= size; i++)); do
        student=$folder/$size/Student_${i}_assignsubmission_file
        mkdir -p "$student"
        sed "s/deleted = 1;/deleted = 1 + $((i % 2));/" course/bubbles/answer.c >"$student/bubbles.c"
    done
    (cd "$folder/$size" && zip -qr "../$size.zip" .)
    start=$EPOCHREALTIME
    "$dewdrop" check bubbles "$folder/$size.zip" --csv >/dev/null 2>&1 &
    # The compiler takes far more than we do, so the peak of all the processes would hide ours.
    while now=$(awk '/VmHWM/ { print $2 }' /proc/$!/status 2>/dev/null) && [[ -n $now ]]; do
        peak=$now
        sleep 0.1
    done
    awk -v size="$size" -v peak="$peak" "BEGIN { s = $EPOCHREALTIME - $start
        printf \"%8d %9.1f %18.3f %22d\\n\", size, s, s / size, peak }"
}

[[ -n $baseline ]] || build_baseline
write_mixed_class
compare_with_baseline

sizes=${SIZES-60 600}
[[ -n $sizes ]] || exit 0
printf '\n%8s %9s %18s %22s\n' students seconds 'seconds a student' 'KB of the main process'
for size in $sizes; do mark_download "$size"; done
