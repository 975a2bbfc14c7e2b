# shellcheck shell=bash
# Sourced by the tests of the judging, which run thousands of our own programs and need no sandbox.
source "$(dirname "${BASH_SOURCE[0]}")/../harness.sh"
mkdir no-sandbox && ln -s /bin/false no-sandbox/bwrap

# marks EXERCISE ARGUMENT...: leaves the results in marks.json.
marks() { PATH=$PWD/no-sandbox:$PATH dewdrop check "$@" --json >marks.json 2>marks.err; }

# of STUDENT FILTER
of() { jq -rc --arg name "$1" "select(.student == \$name) | $2" marks.json; }
