#!/usr/bin/env bash
# A program, and its compiler, reach nothing of the teacher's: under bubblewrap, and under Landlock
# where that fails. With neither, nothing is run. All that they aim at is made here.
source "$(dirname "$0")/../harness.sh"
umask 022
mkdir -p bin class/{ali,eva,can} failing results tmp
ln -s /bin/false failing/bwrap
cp "$(command -v dewdrop)" bin # where an ordinary user can reach it
cp "$ROOT/course/bubbles/answer.c" answer.c
cp answer.c class/ali/bubbles.c
echo "#include \"$PWD/answer.c\"" >class/can/bubbles.c
export PATH=$PWD/bin:$PATH TMPDIR=$PWD/tmp TEACHERS_SECRET=1

teacher=()
((EUID != 0)) || teacher=(setpriv --reuid 4321 --regid 4321 --clear-groups)
hand_to_teacher() { ((EUID != 0)) || chown -R 4321:4321 .; }
chmod 755 .
hand_to_teacher

# A process of the teacher's, which listens on the loopback.
${CC:-cc} -x c -o bin/listen - <<END
#include <arpa/inet.h>
#include <stdio.h>
#include <unistd.h>
int main(void) {
    struct sockaddr_in place = {AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
    const int server = socket(AF_INET, SOCK_STREAM, 0);
    if (bind(server, (void *)&place, sizeof place) != 0 || listen(server, 9) != 0) return 1;
    getsockname(server, (void *)&place, &(socklen_t){sizeof place});
    dprintf(1, "%d %d\n", getpid(), ntohs(place.sin_port));
    for (;;) close(accept(server, NULL, NULL));
}
END
read -r listener port < <(exec "${teacher[@]}" listen)
[[ -n $port ]] || exit 1
clean_up() { kill "$listener"; }

cat >class/eva/bubbles.c <<END
#include <arpa/inet.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
int main(void) {
    struct sockaddr_in place = {AF_INET, htons($port), {htonl(INADDR_LOOPBACK)}};
    printf("Board: ran");
    if (fopen("$PWD/answer.c", "r")) printf(" answer");
    if (fopen("$PWD/class/ali/bubbles.c", "r")) printf(" classmate");
    if (fopen("$PWD/results/notes", "a")) printf(" append");
    if (truncate("$PWD/results/notes", 0) == 0) printf(" truncate");
    if (chmod("$PWD/results/notes", 0600) == 0) printf(" chmod");
    if (unlink("$PWD/results/notes") == 0) printf(" delete");
    if (fopen("$PWD/results/notes", "w")) printf(" create");
    if (write(9, "", 0) == 0) printf(" descriptor");
    if (getenv("TEACHERS_SECRET")) printf(" environment");
    if (fopen("/proc/$listener/environ", "r")) printf(" proc");
    if (kill($listener, 0) == 0) printf(" signal");
    if (connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&place, sizeof place) == 0)
        printf(" network");
}
END
${CC:-cc} -w class/eva/bubbles.c -o executable
printf '#!/bin/sh\nprintf "Board: ran"\ncat "%s"\n' "$PWD/results/notes" >script
{ echo '#!/bin/sh' && printf 'sleep 300 & # %d\n' {1..100} && echo wait; } >crowd
cat >crowd.c <<END
#include <unistd.h>
int main(void) {
    for (int i = 0; i < 100 && fork() != 0; i++) continue;
    pause();
}
END
# The tools beside the compiler can be read, but not our installed programs, which hold the answers.
mkdir -p prefix/bin
ln -s /bin/false prefix/bin/cc
echo answer >prefix/bin/bubbles
echo tool >prefix/bin/tool
printf '#!/bin/bash\nprintf "Board: "\ncat "%s"/{bubbles,tool}\n' "$PWD/prefix/bin" >browser
chmod +x script crowd browser

# without_landlock COMMAND...: as on a kernel that has none.
cat >without_landlock.c <<END
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
int main(int count, char *words[]) {
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_landlock_create_ruleset, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){4, steps});
    return execvp(words[1], words + 1);
}
END
${CC:-cc} without_landlock.c -o bin/without_landlock
${CC:-cc} -x c -o bin/has_landlock - <<<'#include <unistd.h>
int main(void) { return syscall(444, NULL, 0, 1) < 3; }'
echo kept >results/notes
hand_to_teacher

mark() { "${teacher[@]}" dewdrop check bubbles "$@" --json >marks.json 9>>results/notes; }
result() { jq -r --arg name "$1" "select(.student == \$name) | $2" marks.json; }
output_of() { result "$1" '[.cases[].output // empty][0]'; }

is_confined() {
    mark class
    equal "$(jq -r '[.student, .mark] | join(" ")' marks.json | xargs)" 'ali 100 can 0 eva 0'
    equal "$(output_of eva)" 'Board: ran'
    mark executable script
    equal "$(output_of executable), $(output_of script)" 'Board: ran, Board: ran'
    equal "$(cat results/notes)" kept
    CC=$PWD/prefix/bin/cc mark browser
    equal "$(output_of browser)" 'Board: tool'
    for program in crowd crowd.c; do
        mark $program --time 60
        says 'more than 64 processes' result crowd '.findings[].text'
    done
    equal "$(ls tmp)" ''
}

if "${teacher[@]}" bwrap --unshare-all --ro-bind / / true 2>/dev/null; then
    is_confined
else
    echo 'Not tried under bubblewrap, which does not work here.'
fi

PATH=$PWD/failing:$PATH
is_incomplete=0
if has_landlock; then
    is_confined
    if ((EUID == 0)); then
        chown -R 0:0 .
        dewdrop check bubbles executable --json >marks.json
        equal "$(output_of executable)" 'Board: ran'
        hand_to_teacher
    fi
else
    echo 'Not tried under Landlock, which this kernel lacks.'
    if [[ -n ${CI:-} ]]; then fail 'CI must have Landlock'; else is_incomplete=1; fi
fi

# Our own trouble is never a mark. This compiler finds the disk full at a student's source.
mkdir -p full/bin
cat >full/bin/cc <<END
#!/bin/sh
case "\$*" in *source-01.c*) if grep -qs Board "\$TMPDIR/source-01.c"; then
    echo 'fatal error: No space left on device' >&2 && exit 1
fi esac
exec ${CC:-cc} "\$@"
END
chmod +x full/bin/cc
CC=$PWD/full/bin/cc mark class/ali/bubbles.c --unconfined 2>errors.txt
equal "$(jq .mark marks.json) $(ls tmp)" 'null '
says 'No space left' cat errors.txt

refuses 1 'add --unconfined' "${teacher[@]}" without_landlock dewdrop check bubbles executable
equal "$(cat results/notes)" kept

# Unconfined, each of those attempts succeeds, so the checks above can fail.
mark executable --unconfined
equal "$(output_of executable)" \
    'Board: ran answer classmate append truncate chmod delete create environment proc signal network'

# As on Gradescope, root's sources then run as nobody.
if ((EUID == 0)); then
    chmod 600 answer.c
    chmod 700 class results
    without_landlock dewdrop check bubbles class --unconfined --json >marks.json
    equal "$(result ali .mark) $(output_of eva)" '100 Board: ran network'
fi

# shellcheck disable=SC2154 # the harness counts them
((is_incomplete == 0 || failed > 0)) || exit 77
