#!/usr/bin/env bash
source "$(dirname "$0")/../harness.sh"
export ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0 # fontconfig keeps its caches
MAP=$CASES/forest/sample.csv

# reads GAME ARGUMENT...: the words of the picture.
reads() { dewdrop "$1" draw "${@:2}" -o words.pdf && pdftotext -layout words.pdf -; }

printf 'dewdrop bubbles 1\nrules samegame\nboard 3x3\nrgr\nrgr\nrgr\nmoves\n0,1 0,0\nend\n' \
    >game.txt
for format in png svg PDF; do
    holds dewdrop bubbles draw game.txt -o game.$format
    holds dewdrop forest draw "$MAP" --route --walker wall -o map.$format
done
equal "$(head -c 4 game.png | tail -c 3) $(head -c 4 map.PDF)" 'PNG %PDF'
holds grep -q '</svg>' map.svg

says '1017 points in 2 moves' reads bubbles game.txt
says '1\. \(0,1\) \+1 = 1 +2\. \(0,0\) \+1016 = 1017' reads bubbles game.txt
says "shortest way: $(field .length dewdrop forest route "$MAP") steps" reads forest "$MAP" --route
says "found it after $(field .steps dewdrop forest walk "$MAP" --seed 5 --water 999) steps" \
    reads forest "$MAP" --walker backtrack --seed 5 --water 999
says 'the bottle, [0-9]+ ml: 0.145%' reads forest "$MAP" --odds
printf '5\n1,3\nB,#,F\n' >walled.csv
says 'no way' reads forest walled.csv --route
says '5 ml: 0%' reads forest walled.csv --odds
says 'no way' reads forest walled.csv --odds

# One red bubble: its pixels are red on the left of the mark, and the margin is white.
echo r >one.txt
dewdrop bubbles draw one.txt -o one.pdf
pixel() { pdftoppm -r 72 -x "$1" -y "$2" -W 1 -H 1 one.pdf | tail -c 3 | od -An -tx1 | tr -d ' '; }
equal "$(pixel 25 40) $(pixel 5 5)" 'e8574b ffffff'

refuses 2 'expected -o' dewdrop bubbles draw game.txt
refuses 2 '\.png, \.svg or \.pdf' dewdrop forest draw "$MAP" -o map.gif
refuses 2 'odds' dewdrop forest draw "$MAP" --odds --route -o map.png
refuses 1 '^no/map.png: cannot write' dewdrop forest draw "$MAP" -o no/map.png
dewdrop bubbles new --size 1100x1100 >huge.txt
refuses 1 '^huge.svg: .*1210000 cells' dewdrop bubbles draw huge.txt -o huge.svg
cp map.png before.png
past_the_size_limit() { (ulimit -f 1 && "$@"); }
refuses 1 '^map.png: cannot write' past_the_size_limit dewdrop forest draw "$MAP" -o map.png
holds cmp -s map.png before.png
equal "$(echo huge.* map.png*)" 'huge.txt map.png'
