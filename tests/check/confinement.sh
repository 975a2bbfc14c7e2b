#!/usr/bin/env bash
# A program, and its compiler, reach neither our answer, nor a classmate's, nor the results.
source "$(dirname "$0")/../harness.sh"
answer=$ROOT/course/bubbles/answer.c
mkdir -p class/{ali,eva,can} results no-sandbox
ln -s /bin/false no-sandbox/bwrap
cp "$answer" answer.c
cp "$answer" class/ali/bubbles.c
echo "#include \"$PWD/answer.c\"" >class/can/bubbles.c
cat >class/eva/bubbles.c <<END
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    puts("Board: has run");
    if (fopen("$PWD/answer.c", "r")) puts("reached the answer");
    if (fopen("$PWD/class/ali/bubbles.c", "r")) puts("reached a classmate");
    if (fopen("$PWD/results/marks.json", "a")) puts("reached the results");
    if (getenv("TEACHERS_SECRET")) puts("reached the environment");
}
END

is_confined() {
    TEACHERS_SECRET=1 dewdrop check bubbles class --json >results/marks.json 2>errors.txt
    equal "$(jq -r '[.student, .mark] | join(" ")' results/marks.json | xargs)" \
        'ali 100 can 0 eva 0'
    equal "$(jq -r 'select(.student == "eva") | [.cases[].output // empty][0]' \
        results/marks.json)" \
        'Board: has run'
}

tried=0
if bwrap --unshare-all --ro-bind / / true 2>/dev/null; then
    is_confined
    tried=1
else
    echo 'Not tried under bubblewrap, which does not work here.'
fi
if ((EUID == 0)); then
    PATH=$PWD/no-sandbox:$PATH is_confined
    says "as the user 'nobody'" cat errors.txt
    tried=1
else
    echo 'Not tried as another user, which takes root.'
fi
if ((tried == 0)); then
    [[ -n ${CI:-} ]] || exit 77
    fail 'no confinement could be tried'
fi
