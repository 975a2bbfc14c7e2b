#!/usr/bin/env bash
source "$(dirname "$0")/../harness.sh"
solve() { dewdrop bubbles solve "$@"; }
score_of() { field .score dewdrop bubbles replay "$1"; }

printf 'rgr\nrgr\nrgr\n' >stripes.txt
printf 'rg\ngr\n' >stuck.txt
dewdrop bubbles new --seed 3 >a.txt
dewdrop bubbles new --seed 2 --rules breaker >b.txt

# Green first joins the reds: 1 + 16 + 1000.
says '^Score: 1017 \(optimal\)$' solve stripes.txt
equal "$(field '[.file, .board, .rules, .score, .left, .optimal, (.moves | length)]' solve \
    stripes.txt)" \
    '["stripes.txt",1,"samegame",1017,0,true,2]'
equal "$(field '[.seconds, .nodes, .threads, .seed, .version | type]' solve stripes.txt)" \
    '["number","number","number","number","string"]'
says '^Moves: none$' solve stuck.txt
equal "$(field .score solve - --rules tatham1 <stripes.txt)" 29
equal "$(field '[.rules, .optimal]' solve b.txt --time 0.1)" '["breaker",false]'
equal "$(field .moves solve a.txt --effort 50 --seed 3 --threads 1)" \
    "$(field .moves solve a.txt --effort 50 --seed 3 --threads 3)"

# A record is finished from its last position.
printf 'dewdrop bubbles 1\nrules samegame\nboard 3x3\nrgr\nrgr\nrgr\nmoves\n0,0\nend\n' >begun.txt
equal "$(field '[.score, .moves[0], .moves_given]' solve begun.txt)" '[1003,[0,0],1]'

# The better record stays, and a file that is something else is never replaced.
good=$(field .score solve a.txt --effort 300 --seed 1 -o best.txt)
equal "$(score_of best.txt)" "$good"
solve a.txt --effort 1 --seed 1 -o best.txt >/dev/null 2>note.txt
equal "$(score_of best.txt)" "$good"
holds grep -q "kept, as it scores $good" note.txt
refuses 1 '^best.txt: is there already' solve b.txt -o best.txt
refuses 1 '^a.txt: is there already' solve a.txt -o a.txt
refuses 1 '^no/such.txt: cannot write' solve a.txt -o no/such.txt
says 1017 eval 'solve stripes.txt -o - | dewdrop bubbles replay -'

# Many processes share one folder.
for seed in 1 2 3 4; do
    solve a.txt b.txt --effort 30 --seed $seed -o farm --json >run-$seed.json 2>/dev/null &
done
wait
equal "$(score_of farm/a.record)" \
    "$(cat run-*.json | jq -s 'map(select(.file == "a.txt").score) | max')"
equal "$(echo farm/*)" 'farm/a.record farm/b.record'

printf '3x1c3s2:1,1,1\n2x2c3s1:1,1,2,2\n' >set.txt
refuses 1 'board' solve set.txt
says '^Total: 3 on 2 of 2 boards$' solve set.txt --board all -o sets
equal "$(score_of sets/set-2.record)" 2

# Ctrl-C gives the best game so far.
timeout --preserve-status -s INT 1 dewdrop bubbles solve a.txt --time 1000 -o stopped.txt >/dev/null
equal $? 0
equal "$(field .over dewdrop bubbles replay stopped.txt)" true

dewdrop bubbles new --size 33x5 >tall.txt
refuses 1 '^tall.txt: .*33x5; expected at most 32x32' solve a.txt tall.txt
refuses 2 'time' solve a.txt --time 1 --effort 1
refuses 2 'empty' solve a.txt -o ''
refuses 2 'memory' solve a.txt --memory 1

# A record waits for the lock on its draft, and a draft that kill -9 left is taken over.
printf 'rgr\nrgr\n' >locked.txt
echo 'half a record' >.locked.record.dewdrop-draft
exec {lock}>>.locked.record.dewdrop-draft && flock $lock
dewdrop bubbles solve locked.txt -o locked.record >solved.txt {lock}>&- &
until [[ -s solved.txt ]]; do sleep 0.02; done
sleep 0.2 && holds test ! -e locked.record
exec {lock}>&- && wait
says 'cleared' dewdrop bubbles replay locked.record
holds test ! -e .locked.record.dewdrop-draft

# A finished record is not called optimal, and --improve beats it.
printf 'dewdrop bubbles 1\nrules samegame\nboard 2x3\nrgr\nrgr\nmoves\n0,0 0,0 0,0\nend\n' \
    >poor.record
says '^Score: 1000 \(the game is over' dewdrop bubbles solve poor.record
says '^Score: 1004 \(optimal\)' dewdrop bubbles solve poor.record --improve

equal "$(field '[.gap, .proved, .moves[0]]' dewdrop bubbles review poor.record)" \
    '[4,true,{"move":[0,0],"best":1004,"loss":4,"better":[1,1],"proved":true}]'
refuses 1 'no moves to review' dewdrop bubbles review locked.txt
