#!/usr/bin/env bash
# Hand-ins, reports and sheets. tests/check has the judging itself.
source "$(dirname "$0")/../harness.sh"
mkdir tmp
export TMPDIR=$PWD/tmp
cp "$ROOT/course/bubbles/answer.c" bubbles.c
cp "$ROOT/course/botanist/answer.c" botanist.c
script() { printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"; }
shows() { holds grep -qE -- "$1" report.txt; }

# The report leads with the cause, and marks the place.
sed 's/deleted: %d\./deleted: %d/; s/int row, col;/int row, col, çöp;/' bubbles.c >Şule.c
dewdrop check bubbles Şule.c --keep kept >report.txt
equal "$? $(head -n 1 report.txt)" \
    "1 The wording or the spacing differs from the exercise's (wording, -5)."
equal "$(grep -A 1 'printed  |' report.txt)" \
    "$(printf '  printed  | Number of bubbles deleted: 8\n%42s' ^)"
shows "Şule.c:[0-9:]+ warning: unused variable '"
prints kept/ring/expected.txt bubbles kept/ring/bubbles.txt
holds cmp -s kept/sample-2/bubbles.txt "$ROOT/classic/bubbles2.txt"
sed 's/^    printf("\\nFinal.*/    printf("so far"); *(volatile char *)8 = 0;/' bubbles.c >@Ali.C
dewdrop check bubbles @Ali.C >report.txt
shows '^At line 67, it crashes'
shows '^  \| so far$'

# The teacher's own points and cases.
printf 'id;points\r\nwording;1\r\n' >mild.csv
dewdrop check bubbles Şule.c --rubric mild.csv --case "$CASES/bubbles/exact/sample-2.txt" --seed 7 \
    >report.txt
shows '^Checked for Şule by Dewdrop [0-9.]+, with seed 7 and the rubric mild.csv.$'
shows '^Mark: 99 of 100$'
# shellcheck disable=SC2016 # Markdown's backquotes
documented() {
    awk -F ' *[|] *' -v n="$1" \
        '/^[|] `[a-z-]+`/ && $n ~ /^[0-9]+$/ { split($2, id, "`"); print id[2] "," $n }' \
        "$ROOT/docs/checking.md"
}
equal "$(documented 3)" "$(dewdrop check bubbles --print-rubric | tail -n +2 | cut -d, -f1,2)"
equal "$(documented 4)" "$(dewdrop check botanist --print-rubric | tail -n +2 | cut -d, -f1,2)"
echo 'wordign,1' >>mild.csv
refuses 1 "^mild.csv:3: no finding has the id 'wordign'" dewdrop check bubbles bubbles.c \
    --rubric mild.csv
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
shows "^'=B_102,0,\"compile \(-100\): it does not compile. naming .*,\
\"A_101, the answer in course/\",'=B,102,$"
dewdrop check botanist site >report.txt
shows '^  =B_102 is like A_101 \(100\), '

pack named.zip bubbles.c main.c
dewdrop check bubbles named.zip --gradescope >report.txt
equal "$(jq -c '[.score, .tests[0].max_score, .output]' report.txt)" \
    '[0,100,"the source is named main.c, but the exercise asks for bubbles.c"]'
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

# Programs that misbehave. Each takes too much memory after the samples, which soon ends its cases.
stop='if ! grep -q "2 3" bubbles.txt; then exec tail /dev/zero; fi'
script escapes "$stop; printf 'b r g v y b r g\\nBoard:\\033[2J'"
script litter "$stop; mkdir -p a/b; chmod 0 a; echo x >'$PWD/outside'; setsid sleep 300.$$ &"
script flood 'exec yes'
dewdrop check bubbles escapes litter flood --time 30 --json --feedback reports >marks.json \
    2>marks.err
holds grep -qF '| Board:\x1b[2J' reports/escapes.txt
equal "$(jq -c 'select(.student == "litter") | [.findings[0].id, .cases[-2].result]' marks.json)" \
    '["out-of-memory","skipped"]'
says 'prints without end' cat reports/flood.txt
if ! grep -q bubblewrap marks.err; then holds test ! -e outside; fi
script quitter 'exit 3'
echo 'no such command' >bare && chmod +x bare
dewdrop check bubbles quitter bare >report.txt
shows '^quitter .* 0  it stops with status 3'
shows '^bare .* 0  it cannot start'

# Nothing is left behind, even after Ctrl-C. Our own trouble is never a mark.
script stuck "exec sleep 300.$$"
timeout -s INT 1 dewdrop check botanist stuck
equal "$(grep -lsa "^sleep.300\.$$" /proc/[0-9]*/cmdline) $(ls tmp)" ' '
refuses 1 '^marks.json: cannot be run' dewdrop check bubbles marks.json
refuses 1 'cannot run the C compiler' env CC=false dewdrop check bubbles bubbles.c
refuses 1 'cannot make a folder' env TMPDIR="$PWD/nowhere" dewdrop check bubbles bubbles.c
