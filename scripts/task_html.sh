#!/bin/sh
# Usage: task_html.sh EXERCISE RUBRIC TITLE DUE   Prints the task as HTML, with its picture inside.
# The last three may be empty. Needs dewdrop on the PATH.
set -eu
scripts=$(dirname "$0")
task=$scripts/../course/$1/task.md
as_text() { printf '%s' "$1" | sed 's/&/\&amp;/g; s/</\&lt;/g'; }
as_html() { cmark-gfm --extension table; }

tables=$("$scripts/marks_table.sh" "$1" ${2:+--rubric "$2"})
picture=$(base64 <"${task%/*}/picture.svg" | tr -d '\n')
head -n 1 "$task" | as_html
[ -z "$3" ] || printf '<p><b>%s</b></p>\n' "$(as_text "$3")"
[ -z "$4" ] || printf '<p><b>Due: %s</b></p>\n' "$(as_text "$4")"
{
    sed '1d; /^| The check |/,$d' "$task"
    echo "$tables"
} | as_html | sed "s|src=\"picture.svg\"|src=\"data:image/svg+xml;base64,$picture\"|"
