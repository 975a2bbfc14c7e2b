#!/bin/sh
# Usage: course.sh FOLDER   Leaves a zip for the students of each exercise there. Needs dewdrop on the PATH.
set -eu
course=$(cd "$(dirname "$0")/../course" && pwd)
mkdir -p "$1"
cd "$1"
for exercise in bubbles botanist; do
    source=$course/$exercise
    rm -rf "$exercise" "$exercise.zip"
    dewdrop check "$exercise" --keep "$exercise/cases"
    cp "$source/starter.c" "$source/picture.png" "$exercise"
    find "$source" \( -name '*.txt' -o -name '*.csv' \) -exec cp {} "$exercise" \;
    {
        cat "$course/page.html"
        sed -n '1s|^# \(.*\)|<title>\1</title>|p' "$source/task.md"
        cmark-gfm --extension table "$source/task.md"
    } >"$exercise/task.html"
    zip -qrX "$exercise.zip" "$exercise"
    rm -r "$exercise"
    echo "Made $1/$exercise.zip."
done
