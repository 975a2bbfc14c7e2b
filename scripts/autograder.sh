#!/bin/sh
# Usage: autograder.sh FOLDER EXERCISE [RUBRIC]   Leaves the zip that Gradescope takes in FOLDER.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
case ${2:-} in
bubbles | botanist) ;;
*) echo "Expected an exercise, as in: make autograder EXERCISE=botanist" >&2 && exit 2 ;;
esac
command -v zip >/dev/null || "$root/scripts/deps.sh" handin

parts=$(mktemp -d)
trap 'rm -rf "$parts"' EXIT
mkdir "$parts/dewdrop"
(cd "$root" && cp -R CMakeLists.txt README.md app bench classic course include packaging src tests tools "$parts/dewdrop")
cp "$root"/packaging/autograder/* "$parts"
echo "$2" >"$parts/exercise"
[ -z "${3:-}" ] || cp -- "$3" "$parts/rubric.csv"
(cd "$parts" && zip -qrX autograder.zip ./*)
mkdir -p "$1"
mv "$parts/autograder.zip" "$1/autograder-$2.zip"
echo "Made $1/autograder-$2.zip."
