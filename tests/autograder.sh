#!/usr/bin/env bash
# Sets the autograder up as Gradescope does, as root in a minimal Debian without bubblewrap, and has
# it mark three hand-ins. It needs root, debootstrap and the network. SYSTEM= names one to copy.
source "$(dirname "$0")/harness.sh"
if [[ -n ${SYSTEM:-} ]]; then
    cp -a "$SYSTEM" system
else
    debootstrap --variant=minbase stable system >/dev/null
fi
grader=system/autograder
inside() {
    unshare --mount sh -c \
        'mount -t proc proc system/proc && exec env -i PATH=/usr/sbin:/usr/bin chroot system "$@"' \
        sh "$@"
}
cp /etc/apt/apt.conf.d/*prox* system/etc/apt/apt.conf.d 2>/dev/null
cp /etc/hosts /etc/resolv.conf system/etc

"$ROOT/scripts/autograder.sh" . bubbles >/dev/null
mkdir -p $grader/submission
unzip -q autograder-bubbles.zip -d $grader/source
cp $grader/source/run_autograder $grader
inside sh /autograder/source/setup.sh >setup.log 2>&1 || { tail setup.log && exit 1; }

# score_of SED_SCRIPT
score_of() {
    sed "$1" "$ROOT/course/bubbles/answer.c" >$grader/submission/bubbles.c
    inside /autograder/run_autograder 2>/dev/null || echo 'the script failed'
    jq -r '[.score, (.tests[1:][] | select(.status == "failed").name)] | join(" ")' \
        $grader/results/results.json
}
equal "$(score_of '')" 100
equal "$(score_of 's/"violet"/"purple"/')" '99 names the colour (3 of 4)'
# This one answers rightly only if it can neither read our answer nor write the results.
reads='fopen("/autograder/source/dewdrop/course/bubbles/answer.c", "r")'
writes='fopen("/autograder/results/results.json", "a")'
equal "$(score_of "s#int row, col;#& if ($reads || $writes) return 1;#")" 100
