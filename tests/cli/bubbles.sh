#!/usr/bin/env bash
# shellcheck source=../harness.sh
source "$(dirname "$0")/../harness.sh"
cp "$ROOT/classic/bubbles2.txt" sample.txt

passes_bubble_cases dewdrop bubbles pop
for seed in {1..60}; do
    dewdrop bubbles new --exercise --colors $((seed % 5 + 1)) --seed "$seed" >bubbles.txt
    bubbles >classic.out
    prints classic.out dewdrop bubbles pop bubbles.txt
done
equal "$(field '[.deleted, .colour]' dewdrop bubbles pop sample.txt)" '[19,"violet"]'
equal "$(echo 0013 | field '[.deleted, .colour]' dewdrop bubbles pop - 0 01)" '[2,"0"]'
refuses 1 '^sample.txt: \(8,0\) is off the board' dewdrop bubbles pop sample.txt 8 0

equal "$(dewdrop bubbles new --size 1x6 --seed 1)" 'r v y r r v'
equal "$(dewdrop bubbles new --rules breaker | field '[.rules, .left]' dewdrop bubbles replay -)" \
    '["breaker",132]'
equal "$(field '[.score, .left, .over]' dewdrop bubbles replay sample.txt --moves 2,3)" \
    '[289,45,false]'
says '^Move 1 at \(2,3\): 19 of colour violet, \+289' dewdrop bubbles replay sample.txt \
    --moves 2,3 --show
equal "$(field .move_count dewdrop bubbles replay sample.txt --moves 2,3 --moves 7,0)" 2
refuses 1 'move 2 is illegal' dewdrop bubbles replay sample.txt --moves '2,3 0,7' --show

printf '2x1c3s1:1,1\n3x1c3s2:2,2,2\n' >set.txt
refuses 1 'set of 2 boards.*--board N' dewdrop bubbles replay set.txt
refuses 1 'no board 3' dewdrop bubbles replay set.txt --board 3
equal "$(field '[.rules, .score]' dewdrop bubbles replay set.txt --board 2 --moves 0,0)" \
    '["tatham2",1]'

# Files of every released version stay readable.
record=$ROOT/tests/formats/bubbles-1.txt
equal "$(field '[.rules, .score, .left]' dewdrop bubbles replay "$record")" '["breaker",18,5]'
refuses 1 'played under breaker, not shifter' dewdrop bubbles replay "$record" --rules shifter

says '^dewdrop [0-9]+\.[0-9]+\.[0-9]+$' dewdrop --version
says '^Example:' dewdrop --help
says '^Example:' dewdrop bubbles --help
says '^Example:' dewdrop bubbles replay --help
refuses 2 'bubbles replay' dewdrop bubbles repaly
refuses 2 'bubbles pop' dewdrop
refuses 2 'one of samegame, .*shifter' dewdrop bubbles new --rules same
refuses 2 "--size is '0x5'" dewdrop bubbles new --size 0x5
refuses 2 "--seed is '1e3'" dewdrop bubbles new --seed 1e3
refuses 2 'cannot be cleared' dewdrop bubbles new --size 1x1 --clearable
refuses 1 'cannot write' to_full_disk dewdrop bubbles new
refuses 1 '^nowhere: cannot read' dewdrop bubbles pop nowhere

says $'\033\\[' at_terminal NO_COLOR= dewdrop bubbles new
equal "$(at_terminal NO_COLOR=1 dewdrop bubbles new | grep -c $'\033')" 0
says '--seed [0-9]+ repeats' at_terminal dewdrop bubbles new

# The seed of a record decides its new columns, for good.
equal "$(dewdrop bubbles replay "$ROOT/tests/formats/bubbles-2.txt" --show | tail -n 8 |
    head -n 3 | xargs)" '_ _ _ g _ _ _ y y b b v'
says '^dewdrop bubbles 1$' dewdrop bubbles new --rules shifter
