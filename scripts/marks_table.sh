#!/bin/sh
# Usage: marks_table.sh EXERCISE [OPTION...]   Prints the task's tables of checks and penalties.
# The options go to `dewdrop check`, which must be on the PATH.
set -eu
rubric=$(dewdrop check "$@" --print-rubric)
rows() { echo "$rubric" | sed -n "/,0,\"/d; s/^[a-z-]*,\([0-9]*\),\"\(.*\)\",$1\$/| \2 | \1 |/p"; }
printf '| The check | Points |\n|---|--:|\n'
rows check
printf '\n| The penalty | Points off |\n|---|--:|\n'
rows penalty
