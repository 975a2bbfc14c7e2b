#!/usr/bin/env bash
# Marks a class of 60 and one of 600 in Moodle's layout, and compares their time and memory.
set -euo pipefail
cd "$(dirname "$0")/.."
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

printf '%8s %9s %18s %22s\n' students seconds 'seconds a student' 'KB of the main process'
for size in 60 600; do
    for ((i = 1; i <= size; i++)); do
        student=$folder/$size/Student_${i}_assignsubmission_file
        mkdir -p "$student"
        sed "s/deleted = 1;/deleted = 1 + $((i % 2));/" course/bubbles/answer.c >"$student/bubbles.c"
    done
    (cd "$folder/$size" && zip -qr ../$size.zip .)
    start=$EPOCHREALTIME
    build/bin/dewdrop check bubbles "$folder/$size.zip" --csv >/dev/null 2>&1 &
    # The compiler takes far more than we do, so the peak of all the processes would hide ours.
    while now=$(awk '/VmHWM/ { print $2 }' /proc/$!/status 2>/dev/null) && [[ -n $now ]]; do
        peak=$now
        sleep 0.1
    done
    awk -v size=$size -v peak="$peak" "BEGIN { s = $EPOCHREALTIME - $start
        printf \"%8d %9.1f %18.3f %22d\\n\", size, s, s / size, peak }"
done
