#!/usr/bin/env bash
source "$(dirname "$0")/../terminal.sh"

modes() {
    tmux display -p -t "$window" \
        '#{alternate_on} #{cursor_flag} #{mouse_any_flag} #{keypad_cursor_flag}'
}
is_given_back() { [[ $(modes) == '0 1 0 0' ]]; }
is_gone() { ! grep -qs '^State:.[^Z]' "/proc/$(<pid)/status"; }

# Under a shell that would not mend the line settings itself.
cat >play.sh <<'END'
trap : INT
stty -g >before
sh -c 'echo $$ >pid; exec dewdrop "$0" play --seed 1' "$1"
status=$?
stty -g >after
exit $status
END
play() {
    rm -f after
    run sh play.sh "$1" && sees 'q quit'
    equal "$(modes)" '1 0 1 1'
}
left_with() {
    sees "status $1"
    holds is_given_back
    holds cmp -s before after
}

for game in bubbles forest; do
    play $game && keys s q && left_with 0
    play $game && keys '?' C-c && left_with 130
    play $game && kill "$(<pid)" && left_with 143
    play $game && keys C-d && left_with 0
    refuses 2 'terminal' dewdrop $game play
done

run dewdrop bubbles play --seed 1 && sees 'q quit'
keys C-z && sees Stopped
holds is_given_back
run fg && sees 'q quit'
equal "$(modes)" '1 0 1 1'
quit

# The terminal goes away, and no signal says so.
open_window doomed
run "setsid -w sh -c 'echo \$\$ >pid; exec dewdrop forest play --seed 1'" && sees 'q quit'
tmux kill-session -t doomed
window=first
eventually is_gone

run TERM=dumb dewdrop bubbles play && sees 'status 2'

run TERM=no-such-terminal dewdrop bubbles play && sees 'no terminfo entry'
