#!/bin/sh
# Usage: handin.sh ID [SOURCE]   Makes ID.zip in this folder: a botanist as ID.c, and init.txt.
set -eu
root=$(dirname "$0")/..
source=${2:-$root/classic/botanist.c}
case ${1:-} in
'' | -* | *[!A-Za-z0-9_-]*) echo "Expected letters or digits, as in: make handin ID=123 SOURCE=mine.c" >&2 && exit 2 ;;
esac
[ -f "$source" ] || { echo "$source: no such file" >&2 && exit 1; }
command -v zip >/dev/null || "$root/scripts/deps.sh" handin

# The student's own map, where there is one beside the source.
for map in "$(dirname -- "$source")/init.txt" "$(dirname -- "$source")/init.csv" "$root/classic/init.csv"; do
    [ -f "$map" ] && break
done

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cp -- "$source" "$folder/$1.c"
cp -- "$map" "$folder/init.txt"
zip -qjX "$folder/$1.zip" "$folder/$1.c" "$folder/init.txt"
mv "$folder/$1.zip" .
echo "Made $1.zip, with $source as $1.c and $map as init.txt."
