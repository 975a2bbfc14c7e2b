#!/usr/bin/env bash
# Usage: check_page.sh EXERCISE OUTPUT [RUBRIC [TITLE [DUE]]]   Builds the students' check.html.
# Needs dewdrop on the PATH, and what check_engine.sh builds.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
parts=$(mktemp -d)
trap 'rm -rf "$parts"' EXIT

"$root/scripts/task_html.sh" "$1" "${3:-}" "${4:-}" "${5:-}" >"$parts/task.html"
dewdrop check "$1" ${3:+--rubric "$3"} --print-rubric >"$parts/rubric.csv"
node "$root/scripts/check_page.mjs" "$1" "$parts/task.html" "$parts/rubric.csv" "${4:-}" >"$2"
