#!/usr/bin/env bash
source "$(dirname "$0")/../terminal.sh"
printf 'rgr\nrgr\nrgr\n' | tee original.txt >stripes.txt

# A whole game by keyboard, finished twice and entered once.
run dewdrop bubbles play stripes.txt
sees '3 bubbles, 1 point'
keys l Enter && sees '6 left +Score 1$'
keys Left && sees '6 bubbles, 16 points'
keys Space && sees 'Cleared!  You: 1017  Solver: 1017, proved'
keys u u && sees '9 left +Score 0'
keys r r && sees 'Cleared!'
keys '?' && sees 'restart this board'
quit
equal "$(grep -c '^samegame 3 3 2 1017 .* 0$' "$STATE/scores.txt")" 1
holds cmp -s stripes.txt original.txt

# The mouse, on a board from a pipe.
run 'TERM=xterm-256color dewdrop bubbles play - <stripes.txt'
sees '9 left'
pointer 35 26 11 && sees '\[▲\]'
keys -l $'\e[<0;26;11M\e[<0;26;11m' && sees '6 left' # as from a touchpad
keys R && sees '9 left'
keys s && sees 'Cleared!'
sees '1017\* 20'
quit

# A hint, resizing, and resuming after kill -9.
run "sh -c 'echo \$\$ >pid; exec dewdrop bubbles play --seed 1'"
sees '225 left'
keys t && sees 'Hint: [0-9]+ bubbles'
left=$((225 - $(screen | grep -oP 'Hint: \K[0-9]+')))
keys Space && sees "$left left +Score [0-9]+\*"
tmux resize-window -x 30 -y 8 && sees 'Window too small'
tmux resize-window -x 60 -y 15 && sees '↑|↓'
tmux resize-window -x 80 -y 24 && sees 'High scores'
kill -9 "$(<pid)" && sees 'status 137'
open_window second
touch "$STATE/.scores.txt.dewdrop-draft" "$STATE/bubbles.save.0123abcd.tmp"
run dewdrop bubbles play
sees '3 games are kept'
sees 'SameGame, 15x15 +1 move, score [0-9]+, helped'
keys Enter && sees "$left left +Score [0-9]+\*"

equal "$(find "$STATE" -name '*draft' -o -name '*.tmp')" ''

# The menus.
keys g d y && sees '2 games are kept'
keys n Down Right Right Right && sees 'bubbles also slide'
keys Down Left Down Down Right Enter && sees 'Shifter  11x11, 6 colours'
quit

# Two games at once.
rm "$STATE/helped.txt"
run dewdrop bubbles play stripes.txt --rules tatham1 && sees '9 left'
open_window third
run dewdrop bubbles play stripes.txt --rules tatham1 && sees '9 left'
keys Space Space Space && sees 'You: 12 '
quit
window=second
keys l Space h Space && sees 'You: 29 '
sees '2\. +12 '
quit

# The review, and playing on from it.
run dewdrop bubbles play stripes.txt --rules tatham2 && sees '9 left'
keys Space Space Space && sees 'A good game'
keys s && sees 'will count as helped'
keys Escape && sees 'v review'
holds test ! -e "$STATE/helped.txt"
keys v && sees 'will count as helped'
keys v && sees '1 of 1: move 1 lost 14 points'
sees ' ╳ +\(▲\)'
keys Escape && sees 'You: 3 '
keys v Enter && sees 'helped +9 left'
sees 'Hint: 3 bubbles'
quit

run dewdrop bubbles play --seed 1 --rules clickomania && sees 'Klickety'
keys '?' && sees 'join up the lone bubbles'
quit

# Stored files: the released formats, a damaged one, a later one, and nowhere to write.
rm "$STATE"/*.save
cp "$ROOT/tests/formats/save-1.txt" "$STATE/bubbles.save"
cp "$ROOT/tests/formats/scores-1.txt" "$STATE/scores.txt"
run LC_ALL=C NO_COLOR=1 dewdrop bubbles play
sees 'Bubble Breaker, 3x4 +1 move, score 12'
keys Enter && sees '20  2026-12-24'
sees '\[g\]'
holds test -z "$(tmux capture-pane -pe -t second | grep -P '[^\x00-\x7f]|\[[34][0-8][m;]')"
quit
head -n 6 "$ROOT/tests/formats/save-1.txt" | tee broken.txt >"$STATE/bubbles.save"
echo 'dewdrop scores 2' | tee later.txt >"$STATE/scores.txt"
run dewdrop bubbles play stripes.txt
sees 'bubbles.save is damaged'
keys Space Space Space && sees 'scores.txt is left as it is' && sees '0 left'
quit
holds cmp -s broken.txt "$STATE/bubbles.save.damaged"
holds cmp -s later.txt "$STATE/scores.txt"
run XDG_STATE_HOME=/dev/null dewdrop bubbles play stripes.txt
sees 'Not saving'
keys Space
keys Space && sees '3 left'
sees 'Not saving'
keys q && sees 'quitting loses it'
keys Space && sees 'q quit'
sees '3 left'
keys q
quit
