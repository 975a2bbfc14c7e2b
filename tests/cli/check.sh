#!/usr/bin/env bash
source "$(dirname "$0")/../harness.sh"
mkdir tmp
export TMPDIR=$PWD/tmp

{ echo '#define RANDOM_WALK' && cat "$ROOT/tests/solutions/botanist.c"; } >walk.c
cp "$ROOT"/tests/solutions/*.c .

holds dewdrop check bubbles --strict "$ROOT/classic/bubbles.c" bubbles.c >table.txt
holds dewdrop check botanist --strict "$ROOT/classic/botanist.c" botanist.c walk.c >table.txt
holds grep -qE '^walk.c +60/60 +7/7$' table.txt
$CC -w -o walk walk.c
for seed in 1 2 3; do equal "$(field .failed dewdrop check botanist walk --strict --seed $seed)" 0; done

# catches SOLUTION EDIT CASE CAUSE: with that bug planted, the case fails, and the cause matches.
catches() {
    sed "$2" "$1.c" >bug.c
    dewdrop check "${1/walk/botanist}" bug.c --strict --time 2 --seed 1 --json >bug.json
    equal "$? $(jq -r --arg name "$3" '.cases[] | select(.name == $name).result' bug.json) $3" "1 failed $3"
    says "$4" jq -r .cause bug.json
}
catches bubbles 's/&row, &col/\&col, \&row/' row-then-column swapped
catches bubbles 's/return count/for (int i = 0; i < 9; i++) count += pop(r + i \/ 3 - 1, c + i % 3 - 1, colour); &/' diagonals diagonals
catches bubbles 's/if (r < 0 ||/r \&= 7; c \&= 7; &/' top-edge 'wrap around'
catches bubbles 's/if (r < 0 ||/if (c == 8) c = 0, r++; if (c < 0) c = 7, r--; &/' right-edge 'next row'
catches bubbles 's/int deleted = .*/char was = board[row][col]; & if (deleted == 1) board[row][col] = was;/' lone-bubble lone
catches bubbles 's/int deleted = .*/char was = board[row][col]; & for (int i = 0; i < 64; i++) deleted += pop(i \/ 8, i % 8, was);/' second-group 'whole colour'
catches bubbles 's/pop(row, col, board\[row\]\[col\])/row \&\& col ? pop(row - 1, col - 1, board[row - 1][col - 1]) : 0/' sample-1 'from 1'
catches bubbles 's/fopen("bubbles.txt", "r")/stdin/' sample-1 'initial board'
catches bubbles 's/"violet"/"purple"/' violet "colour's name"
catches bubbles 's/int count = 1 +/int count = 2 +/' whole-board 'number deleted'
catches bubbles 's/Final Board/Final board/' sample-1 wording
catches bubbles "s/board\[r\]\[c\] = '_';//" ring crash
catches bubbles 's/^static char board.*/& struct cell { int r; };/' source-rules 'line [0-9]+ .*no structures'
catches bubbles 's/int row = 0;/& void *malloc(unsigned long);/' source-rules 'no dynamic memory'
catches bubbles 's/return 0;/return 0/' compiles 'does not compile'
catches botanist 's/n", r, c)/n", c, r)/' last-drop swapped
catches botanist 's/n", r, c)/n", r + 1, c + 1)/' last-drop 'from 1'
catches botanist 's/fclose(file);/water++;/' no-water 'a step too many'
catches botanist "s/printf(map\[r\]\[c\] == 'F'/& \&\& water > 0/" last-drop 'last drop'
catches botanist 's/{0, 1, 0, -1}/{1, 0, 1, 0, -1}/; s/{1, 0, -1, 0}/{1, 1, 0, -1, 0}/; s/way < 4/way < 5/' diagonals diagonals
catches botanist 's/if (--water == 0) cry(r, c);//' dead-end-right '1 ml a step'
catches walk 's/water > 0 &&/water > 1 \&\&/' one-step 'a step too few'
catches botanist 's/exit(0);//' last-drop 'more than once'
catches botanist 's/r >= 0 && r < rows && c >= 0 && c < cols/r > 0 \&\& c > 0/' open-corner .
catches botanist 's/&rows, &cols/\&cols, \&rows/' wide-map .
catches walk 's/if (!is_open(r + 1, c)/if (0 \&\& !is_open(r + 1, c)/' walled-in hang
catches walk 's/water--;/search((water--, r), c);/; s/srand(.*/volatile char frame[99] = {0};/' large-bottle crash

# Robustness counts only with --strict, and the report shows the case.
says '^  \| 1000000$' dewdrop check botanist bug.c
sed 's/"%c\\n"/"%c \\n"/' bubbles.c >spaces.c
says '^Note: trailing spaces' dewdrop check bubbles spaces.c

script() { printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"; }
script escapes 'printf "\033[2J"'
dewdrop check bubbles escapes >report.txt
holds grep -qF '| \x1b[2J' report.txt
script nuls 'printf "\0"; exec botanist'
equal "$(field .failed dewdrop check botanist nuls)" 0
script quitter 'exit 3'
says 'status 3' field .cause dewdrop check bubbles quitter
echo true >bare && chmod +x bare
says 'cannot start' field .cause dewdrop check bubbles bare
script flood 'exec yes'
says 'prints without end' field .cause dewdrop check bubbles flood
script greedy 'if grep -qx "7 2" bubbles.txt && grep -q "^g g r r" bubbles.txt; then exec tail /dev/zero; fi'
says '512 MB' field '.cases[] | select(.name == "bottom-edge").fault' dewdrop check bubbles greedy --time 20 --seed 1

# Nothing is left behind, even after Ctrl-C.
script litter "mkdir -p a/b; chmod 0 a; setsid sleep 300 & echo \$! >>'$PWD/pids'"
dewdrop check botanist litter >/dev/null
script stuck "echo \$\$ >>'$PWD/pids'; exec sleep 300"
timeout -s INT 2 dewdrop check botanist stuck
equal "$(while read -r pid; do kill -0 "$pid" 2>/dev/null && echo alive; done <pids)" ''
equal "$(wc -l <pids) $(ls tmp)" '67 '

dewdrop check bubbles bubbles.c --keep kept >/dev/null
prints kept/ring/expected.txt bubbles kept/ring/bubbles.txt
holds cmp -s kept/sample-2/bubbles.txt "$ROOT/classic/bubbles2.txt"
refuses 1 '^pids: cannot be run' dewdrop check bubbles pids
says 'no sandbox' dewdrop check botanist --help

"$ROOT/scripts/handin.sh" 123 >/dev/null
equal "$(unzip -Z1 123.zip | xargs)" '123.c init.txt'
says '^(I have found it|Help!)' sh -c "unzip -q 123.zip -d unpacked && cd unpacked && $CC 123.c && ./a.out"
refuses 2 'ID=' "$ROOT/scripts/handin.sh" ../x
