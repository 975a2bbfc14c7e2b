#!/bin/sh
# Usage: handin.sh ID   Makes ID.zip in this folder: the botanist exercise as ID.c, and init.txt.
set -eu
root=$(dirname "$0")/..
case ${1:-} in
'' | -* | *[!A-Za-z0-9_-]*) echo "Expected letters or digits, as in: make handin ID=123" >&2 && exit 2 ;;
esac
command -v zip >/dev/null || "$root/scripts/deps.sh" handin

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cp "$root/classic/botanist.c" "$folder/$1.c"
cp "$root/classic/init.csv" "$folder/init.txt"
zip -qjX "$folder/$1.zip" "$folder/$1.c" "$folder/init.txt"
mv "$folder/$1.zip" .
echo "Made $1.zip, with $1.c and init.txt."
