# shellcheck shell=bash
# The harness, and a shell in a tmux of our own.
source "$(dirname "${BASH_SOURCE[0]}")/harness.sh"
export XDG_STATE_HOME=$SCRATCH/state LC_ALL=C.UTF-8
unset NO_COLOR
export STATE=$XDG_STATE_HOME/dewdrop

tmux() { command tmux -u -S "$SCRATCH/socket" -f /dev/null "$@"; }
clean_up() { tmux kill-server; }
open_window() {
    tmux new-session -d -s "$1" -x 80 -y 24 "PATH='$PATH' PS1='ready> ' HISTFILE= bash --norc" &&
        window=$1
}
screen() { tmux capture-pane -p -t "$window"; }
keys() { tmux send-keys -t "$window" "$@"; }
run() { keys -l "clear; $*; echo \"status \$?\"" && keys Enter; }

# eventually COMMAND...: it succeeds within half a minute.
eventually() {
    local deadline=$((SECONDS + 30))
    until "$@"; do
        if ((SECONDS > deadline)); then
            fail "$(check_at $((${#BASH_LINENO[@]} - 1))): $*" && screen && exit 1
        fi
        sleep 0.02
    done
    pass
}
shows() { screen | grep -qE -- "$1"; }
sees() { eventually shows "$1"; }
quit() { keys q && sees '^status 0'; }

# pointer BUTTON X Y, from 1: 0 presses the left button, and 35 only moves.
pointer() { keys -l "$(printf '\033[<%d;%d;%dM' "$@")"; }

open_window first
