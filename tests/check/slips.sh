#!/usr/bin/env bash
# Right solutions with a bug planted in each: the findings name it, and nothing else.
source "$(dirname "$0")/checking.sh"
cp "$ROOT"/tests/check/*.c .
{ echo '#define RANDOM_WALK' && cat botanist.c; } >walk.c
mkdir -p planted/bubbles planted/botanist
: >wanted

# plant SOLUTION EDIT IDS [WORDS]: an executable, which is quicker to mark, unless $as is .c
plant() {
    local name
    name=planted/${1/walk/botanist}/$(wc -l <wanted)
    sed "$2" "$1.c" >bug.c
    if [[ ${as:-} ]]; then mv bug.c "$name.c"; else $CC -w -o "$name" bug.c; fi
    echo "${name##*/}|$3|${4:-}" >>wanted
}
plant bubbles '' ''
plant bubbles 's/&row, &col/\&col, \&row/' swapped
plant bubbles 's/return count/for (int i = 0; i < 9; i++) count += pop(r + i \/ 3 - 1, c + i % 3 - 1, colour); &/' diagonals
plant bubbles 's/if (r < 0 ||/r \&= 7; c \&= 7; &/' wraps 'wrap around'
plant bubbles 's/if (r < 0 ||/if (c == 8) c = 0, r++; if (c < 0) c = 7, r--; &/' wraps 'next row'
plant bubbles 's/int deleted = .*/char was = board[row][col]; & if (deleted == 1) board[row][col] = was;/' lone-bubble
plant bubbles 's/int deleted = .*/char was = board[row][col]; & for (int i = 0; i < 64; i++) deleted += pop(i \/ 8, i % 8, was);/' whole-colour
plant bubbles 's/pop(row, col, board\[row\]\[col\])/row \&\& col ? pop(row - 1, col - 1, board[row - 1][col - 1]) : 0/; s/name_of(board\[row\]\[col\])/name_of(board[row - !!row][col - !!col])/' from-one
plant bubbles 's/c > 7/c >= 7/' bound 'column 7'
plant bubbles 's/pop(r, c - 1, colour)/(c - 1 > 0 ? & : 0)/' bound 'column 0'
plant bubbles 's/fopen("bubbles.txt", "r")/stdin/' keyboard
plant bubbles 's/"violet"/"purple"/' colour
plant bubbles 's/int count = 1 +/int count = 2 +/' count
plant bubbles 's/Final Board/Final board/; s/ + pop(r + 1, c, colour)//' 'missing-direction wording' down
plant botanist '' ''
plant botanist 's/n", r, c)/n", r + 1, c + 1)/' from-one
plant botanist 's/fclose(file);/water++;/' water 'a step too many'
plant botanist "s/printf(map\[r\]\[c\] == 'F'/& \&\& water > 0/" water 'last drop'
plant botanist 's/{0, 1, 0, -1}/{1, 0, 1, 0, -1}/; s/{1, 0, -1, 0}/{1, 1, 0, -1, 0}/; s/way < 4/way < 5/' diagonals
plant botanist 's/if (--water == 0) cry(r, c);//' free-return
plant botanist 's/^    print_map();//' no-map
plant botanist "s/if (mark == ',') c++;/if (mark == ',' || mark == '\\\\r') c++; if (mark == '\\\\r') return;/" needs-lf
plant botanist 's/fclose(file);/if (rows != 10) exit(1);/; s/n", r, c)/n", c, r)/; s/I am/Im/' 'fixed-size swapped wording'
plant botanist 's/fclose(file);/while (water > 9) water \/= 10;/' water 'first digit'
plant bubbles 's/for (int c = 0; c < 8; c++) printf(c/printf("%d | ", r); &/' wording
as=.c
plant walk '' ''
plant walk "s/^    if (water == 0 ||/    if (water == 1 || map[r + (r < 9)][c] == 'x') cry(r, c); &/" water
plant walk 's/^    search(r + DOWN.*/    r += DOWN[way], c += ACROSS[way]; goto again;/; s/^    if (water == 0 ||/again: &/; s/^        search(row, col);//' not-recursive
plant bubbles 's/bubbles.txt/input.txt/' file-name input.txt
plant bubbles 's/int count = 1 +/int count; count += 1 +/' uninitialised
plant bubbles "s/board\[r\]\[c\] = '_';//" 'crash final-board' 'line 1[3-7], a crash: the stack overflows'
plant bubbles 's/^static char board.*/& struct cell { int r; };/' structures 'line 5 '
plant bubbles 's/int row = 0;/& void *malloc(unsigned long);/' dynamic-memory
plant bubbles 's/return 0;/return 0/' compile

for exercise in bubbles botanist; do
    marks $exercise planted/$exercise/* && fail "$exercise: status 0"
    cat marks.json >>all.json
done
mv all.json marks.json
while IFS='|' read -r name ids words; do
    equal "$name $(of "$name" '[.findings[] | select(.points > 0).id] | sort | join(" ")')" "$name $ids"
    says "$words" of "$name" .cause
done <wanted

# Robustness costs points only with --strict, and our own answers have it.
marks botanist --strict --seed 7 "$ROOT/classic/botanist.c" walk.c
equal "$(of botanist '[.mark, .findings]') $(of walk '[.mark, .findings[].id]')" '[100,[]] [97,"large-bottle"]'
marks bubbles --strict --seed 7 "$ROOT/classic/bubbles.c"
equal "$? $(of bubbles .mark)" '0 100'
