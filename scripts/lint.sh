#!/usr/bin/env bash
# Usage: lint.sh JOBS, to check all code, or lint.sh --format, to lay it out in place.
set -euo pipefail
cd "$(dirname "$0")/.."

sources() {
    find . \( -name build -o -name node_modules -o -name .git -o -name cases \) -prune -o -name "$1" -print
}

prettier() { node_modules/.bin/prettier --log-level warn --print-width 100 "$1" app/web/*.ts 'app/student/**/*.ts' app/check/page/assets/*.js tests/web bench/*.mjs scripts/*.mjs ./*.mjs; }

jobs=$1
tidy() {
    xargs -P "$jobs" -n 4 clang-tidy -p build --quiet --extra-arg=-UNDEBUG --extra-arg=-fno-caret-diagnostics "$@" 2>&1 |
        sed '/^[0-9]* warnings\? generated\.$/d'
}

if [[ $1 == --format ]]; then
    sources '*.[ch]' | xargs clang-format -i
    prettier --write
    exit
fi

sources '*.[ch]' | xargs clang-format --dry-run --Werror
prettier --check
node_modules/.bin/tsc
node_modules/.bin/eslint app tests bench scripts ./*.mjs
sources '*.sh' | xargs shellcheck --external-sources --source-path=SCRIPTDIR .ci/run packaging/*.bash packaging/autograder/run_autograder
exercises=$(ls ./classic/*.c && grep -rl 'include ".*classic/.*\.c"' ./tests)
tidy --extra-arg=-include"$PWD/tests/classic/refuse.h" <<<"$exercises"
# A beginner's answer has no prototypes, and the starters leave their parameters unused.
tidy --checks=-misc-unused-parameters,-readability-non-const-parameter \
    --extra-arg=-Wno-missing-prototypes --extra-arg=-Wno-unused-parameter <<<"$(ls ./course/*/*.c)"
# The shim stands in for the C library's functions, whatever their parameters are for.
shim_checks=--checks=-misc-unused-parameters,-readability-inconsistent-declaration-parameter-name,-bugprone-reserved-identifier
tidy $shim_checks --extra-arg=-w <<<"$(ls ./app/check/run/support/*.c)"
clang-tidy --quiet $shim_checks,-bugprone-macro-parentheses app/student/engine/runtime*.c -- \
    --target=wasm32-wasi -D_GNU_SOURCE -Iapp -w
sources '*.c' | grep -vE '^./(course/|app/check/run/support/|app/student/engine/runtime)' | grep -vxF "$exercises" |
    tidy --extra-arg=-I"$PWD/app"
echo "Lint is clean."
