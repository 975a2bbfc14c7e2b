#!/bin/sh
# Usage: course.sh FOLDER [RUBRIC [TITLE [DUE]]]   Leaves a zip for the students of each exercise there.
# Needs dewdrop on the PATH, and what check_engine.sh builds.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "$1"
for exercise in bubbles botanist; do
    source=$root/course/$exercise
    folder=$1/$exercise
    rm -rf "$folder" "$folder.zip"
    mkdir "$folder"
    "$root/scripts/check_page.sh" "$exercise" "$folder/check.html" "${2:-}" "${3:-}" "${4:-}"
    cp "$source/starter.c" "$folder"
    find "$source" \( -name '*.txt' -o -name '*.csv' \) -exec cp {} "$folder" \;
    {
        cat "$root/course/page.html"
        sed -n '1s|^# \(.*\)|<title>\1</title>|p' "$source/task.md"
        "$root/scripts/task_html.sh" "$exercise" "${2:-}" "${3:-}" "${4:-}"
    } >"$folder/task.html"
    (cd "$1" && zip -qrX "$exercise.zip" "$exercise")
    rm -r "$folder"
    echo "Made $folder.zip."
done
