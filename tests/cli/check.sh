#!/usr/bin/env bash
# Hand-ins, reports and sheets. tests/check has the judging itself.
source "$(dirname "$0")/../harness.sh"
mkdir tmp
export TMPDIR=$PWD/tmp
cp "$ROOT/course/bubbles/answer.c" bubbles.c
cp "$ROOT/course/botanist/answer.c" botanist.c
script() { printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"; }
shows() { holds grep -qE -- "$1" report.txt; }

# The report lists what works first, and marks the place of what does not.
sed 's/deleted: %d\./deleted: %d/; s/int row, col;/int row, col, çöp;/' bubbles.c >Şule.c
dewdrop check bubbles Şule.c --keep kept >report.txt
equal "$? $(grep -oE '^(ok|FAIL)' report.txt | uniq | xargs)" '1 ok FAIL'
shows "^FAIL +prints the task's exact text +0 of 5  wording$"
equal "$(grep -A 1 'printed  |' report.txt)" \
    "$(printf '         printed  | Number of bubbles deleted: 1\n%49s' ^)"
shows "Şule.c:[0-9:]+ warning: unused variable '"
prints kept/ring/expected.txt bubbles kept/ring/bubbles.txt
holds cmp -s kept/sample-2/bubbles.txt "$ROOT/classic/bubbles2.txt"
sed 's/^    printf("\\nFinal.*/    printf("so far"); *(volatile char *)8 = 0;/' bubbles.c >@Ali.C
dewdrop check bubbles @Ali.C >report.txt
shows 'for it crashes'
shows '^ +67 \| printf\("so far"\)'
shows ' so far$'

# A right first stage fits a screen, and is told what to do next.
for stage in bubbles/1-first-board botanist/1-map; do
    dewdrop check "${stage%/*}" "$CASES/solutions/stages/$stage.c" >report.txt
    holds test "$(wc -l <report.txt)" -le 25
    shows '^Next: '
done

# Each input that is shown is kept under the name given, even with another bottle or line end.
sed "s/mark == '.n'/mark == '\\\\r'/; s/water--;/water -= 2;/; s/water == 0/water <= 0/" \
    "$CASES/solutions/backtracker.c" >thirsty.c
dewdrop check botanist thirsty.c --keep maps --json --feedback told >marks.json
shown=$(grep -oE 'This is the case [a-z0-9-]+' told/thirsty.txt | cut -d ' ' -f 5)
says 'ml-crlf$' echo "$shown"
for name in $shown; do
    holds cmp -s "maps/$name/init.csv" \
        <(jq -j --arg name "$name" '.cases[] | select(.name == $name).input' marks.json)
done

# The teacher's own points and cases.
printf 'id;points\r\nwording;1\r\n' >mild.csv
dewdrop check bubbles Şule.c --rubric mild.csv --case "$CASES/bubbles/exact/sample-2.txt" --seed 7 \
    >report.txt
shows '^Checked for Şule by Dewdrop [0-9.]+, with seed 7 and the rubric mild.csv.$'
shows '^Mark: 99 of 100$'
echo 'wordign;1' >>mild.csv
refuses 1 "^mild.csv:3: no check has the id 'wordign'" dewdrop check bubbles bubbles.c \
    --rubric mild.csv
printf 'id,points\nwraps,5\n' >old.csv
refuses 1 '^old.csv:2: wraps is a hint.* the check bound$' dewdrop check bubbles bubbles.c \
    --rubric old.csv
refuses 1 '^bubbles.c:' dewdrop check botanist botanist.c --case bubbles.c

# A course site's download, with a row for each hand-in whatever it is.
pack() { # pack ZIP SOURCE FILE...: the first FILE is a copy of SOURCE
    local zip=$PWD/$1 source=$2
    shift 2
    mkdir -p "parts/$(dirname "$1")" "$(dirname "$zip")" && (cd parts && touch "$@") &&
        cp "$source" "parts/$1"
    (cd parts && zip -q "$zip" "$@") && rm -r parts
}
site() { echo "site/$1_10$2_assignsubmission_file_"; }
sed 's/print_map/show_map/; s/return 0;/return 0/' botanist.c >broken.c
sed 's/\<way\>/yon/g; s/^    /\t/; s|^#include <time.h>|& // mine|' broken.c >copied.c
pack "$(site A 1)/111.zip" broken.c hw/111.c hw/init.txt
pack "$(site '=B' 2)/homework.zip" copied.c 222.c init.txt
pack site/c_1234_5678_333-1.zip /dev/null 333.c
touch site/c_1234_5679_report.pdf
mkdir "$(site D 4)" "$(site E 5)" && echo text >"$(site D 4)/444.zip" &&
    echo text >"$(site E 5)/report.pdf"
(cd site && zip -qr ../download.zip .)
dewdrop check botanist download.zip missing.zip --json --feedback reports >marks.json
equal "$(jq -rc '[.student, .findings[].id] + .same_as[:1] | join(" ")' marks.json)" \
    '=B_102 compile naming A_101
A_101 compile =B_102
D_104 unusable
E_105 unusable
c_1234 compile naming
missing unusable'
says 'error: ' cat reports/A_101.txt
dewdrop check botanist site --csv >report.txt
shows "^'=B_102,0,\"compile \(-100\): It does not compile.* naming .*,\
\"A_101, the answer in course/\",'=B,102,$"
dewdrop check botanist site >report.txt
shows '^  =B_102 and A_101 have 100% '

pack named.zip bubbles.c main.c
dewdrop check bubbles named.zip --gradescope >report.txt
equal "$(jq -c '[.score, .tests[0].max_score, .output]' report.txt)" \
    '[0,100,"The source is named main.c, but the exercise asks for bubbles.c."]'
"$ROOT/scripts/handin.sh" 123 botanist.c >/dev/null
equal "$(unzip -Z1 123.zip | xargs) $(field .mark dewdrop check botanist 123.zip --time 2)" \
    '123.c init.txt 100'
holds cmp -s botanist.c <(unzip -p 123.zip 123.c)
refuses 2 'ID=' "$ROOT/scripts/handin.sh" ../x

# An archive stays in its folder, and within its size.
mkdir -p deep/er && echo 'no C' >escaped.c &&
    (cd deep/er && zip -q ../../climber.zip ../../escaped.c) && rm escaped.c
says 'does not compile' field .cause dewdrop check botanist climber.zip
holds test ! -e escaped.c
truncate -s 257M large.c && zip -q1m large.zip large.c
says 'too large' field .cause dewdrop check botanist large.zip

# Programs that misbehave. With so much time, it is never the clock that stops one.
script escapes "printf 'Board:\\033[2J\\007'"
script litter "mkdir -p a/b; chmod 0 a; echo x >'$PWD/outside'; setsid sleep 300.$$ &"
script hog 'exec tail /dev/zero'
script flood 'exec yes'
dewdrop check bubbles escapes litter hog flood --time 60 --json --feedback wild >marks.json \
    2>marks.err
holds grep -qF 'Board:\x07' wild/escapes.txt
equal "$(jq -r 'select(.student == "hog").findings[0].hint' marks.json)" out-of-memory
says 'prints without end' cat wild/flood.txt
holds test ! -e outside
script quitter 'exit 3'
echo 'no such command' >bare && chmod +x bare
dewdrop check bubbles quitter bare >report.txt
shows '^quitter .* 0  .*it stops with status 3'
shows '^bare .* 0  .*it cannot start'

# start_stuck HAND_IN...: checks those and one that sleeps, and returns once that one is running.
script stuck "exec sleep 301.$$"
start_stuck() {
    set -m # Without job control, a command in the background ignores Ctrl-C.
    dewdrop check bubbles stuck "$@" --time 60 --json >marks.json 2>marks.err &
    checker=$!
    set +m
    until sleeper=$(grep -lsa "^sleep.301\.$$" /proc/[0-9]*/cmdline | cut -d/ -f3 | grep .); do
        kill -0 $checker || exit 1
        sleep 0.02
    done
}
parent_of() { awk '$1 == "PPid:" { print $2 }' "/proc/$1/status"; }

# Nothing is left behind, even after Ctrl-C.
start_stuck
kill -INT $checker
wait $checker
equal "$(grep -lsa "^sleep.30[01]\.$$" /proc/[0-9]*/cmdline) $(ls tmp)" ' '

# Our own trouble is never a mark, and a worker's crash costs no other row.
start_stuck bubbles.c
worker=$sleeper
while (($(parent_of "$worker") != checker)); do worker=$(parent_of "$worker") || exit 1; done
kill -KILL "$worker" "$sleeper"
wait $checker
equal "$(jq -c '[.student, .mark, .unmarked]' marks.json | sort)" '["bubbles",100,null]
["stuck",null,"the checker itself failed on this hand-in"]'
refuses 1 '^marks.json: cannot be run' dewdrop check bubbles marks.json
refuses 1 'cannot run the C compiler' env CC=false dewdrop check bubbles bubbles.c
refuses 1 'cannot make a folder' env TMPDIR="$PWD/nowhere" dewdrop check bubbles bubbles.c
