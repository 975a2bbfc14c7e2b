#include "check/run/call_filter.h"

#include <errno.h>

#if defined(__linux__) && defined(__LP64__) && (defined(__x86_64__) || defined(__AARCH64EL__))
#include "system/system.h"

#include <assert.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/fs.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifdef __x86_64__
#define ARCHITECTURE AUDIT_ARCH_X86_64
#else
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#endif

#define REFUSE (SECCOMP_RET_ERRNO | EPERM)

/* Later calls, such as fchmodat2, seem not to exist. The C library then uses the older ones. */
enum { LAST_KNOWN_CALL = 450 };

typedef struct {
    struct sock_filter steps[256];
    uint16_t count;
} filter;

/* ---- Writing a filter ---- */

static void add_step(filter *f, struct sock_filter step) {
    assert(f->count < COUNT(f->steps));
    f->steps[f->count++] = step;
}

static void load(filter *f, size_t offset) {
    add_step(f, (struct sock_filter)BPF_STMT(BPF_LD | BPF_W | BPF_ABS, (uint32_t)offset));
}

static void answer(filter *f, uint32_t verdict) {
    add_step(f, (struct sock_filter)BPF_STMT(BPF_RET | BPF_K, verdict));
}

static void skip_unless(filter *f, uint16_t comparison, uint32_t value, uint8_t steps) {
    add_step(f, (struct sock_filter)BPF_JUMP(BPF_JMP | comparison | BPF_K, value, 0, steps));
}

static void refuse(filter *f, const uint32_t calls[], int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        skip_unless(f, BPF_JEQ, calls[i], 1);
        answer(f, REFUSE);
    }
}

/* Only the argument's lower half is compared, which is all that the kernel reads of an int. */
static void answer_if(filter *f, uint32_t call, size_t argument, uint32_t value, uint32_t verdict) {
    skip_unless(f, BPF_JEQ, call, 4);
    load(f, offsetof(struct seccomp_data, args) + argument * sizeof(uint64_t));
    skip_unless(f, BPF_JEQ, value, 1);
    answer(f, verdict);
    load(f, offsetof(struct seccomp_data, nr));
}

/* ---- The rules. The first that fits is taken. ---- */

static void refuse_unknown_calls(filter *f) {
    load(f, offsetof(struct seccomp_data, arch));
    add_step(f, (struct sock_filter)BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, ARCHITECTURE, 1, 0));
    answer(f, SECCOMP_RET_ERRNO | ENOSYS);
    load(f, offsetof(struct seccomp_data, nr));
    skip_unless(f, BPF_JGT, LAST_KNOWN_CALL, 1);
    answer(f, SECCOMP_RET_ERRNO | ENOSYS);
}

/* An io_uring can open a socket too. With a session of its own, a process would not be counted. */
static void refuse_ways_out(filter *f) {
    static const uint32_t CALLS[] = {
        SYS_socket,      SYS_socketpair,  SYS_io_uring_setup, SYS_setsid, SYS_unshare,
        SYS_shmget,      SYS_shmat,       SYS_shmctl,         SYS_msgget, SYS_msgsnd,
        SYS_msgrcv,      SYS_msgctl,      SYS_semget,         SYS_semop,  SYS_semtimedop,
        SYS_semctl,      SYS_mq_open,     SYS_mq_unlink,      SYS_keyctl, SYS_add_key,
        SYS_request_key, SYS_setpriority, SYS_ioprio_set};
    /* These take a process's id first, and 0 is the caller. */
    static const uint32_t ONLY_ON_ITSELF[] = {SYS_prlimit64, SYS_sched_setaffinity,
                                              SYS_sched_setscheduler, SYS_sched_setparam,
                                              SYS_sched_setattr};
    refuse(f, CALLS, COUNT(CALLS));
    for (int32_t i = 0; i < COUNT(ONLY_ON_ITSELF); i++)
        answer_if(f, ONLY_ON_ITSELF[i], 0, 0, SECCOMP_RET_ALLOW);
    refuse(f, ONLY_ON_ITSELF, COUNT(ONLY_ON_ITSELF));
}

static void refuse_attributes(filter *f) {
    static const uint32_t CALLS[] = {SYS_fchmod,       SYS_fchmodat,    SYS_fchown,
                                     SYS_fchownat,     SYS_utimensat,   SYS_setxattr,
                                     SYS_lsetxattr,    SYS_fsetxattr,   SYS_removexattr,
                                     SYS_lremovexattr, SYS_fremovexattr};
    refuse(f, CALLS, COUNT(CALLS));
#ifdef __x86_64__
    static const uint32_t OLDER_CALLS[] = {SYS_chmod, SYS_chown,  SYS_lchown,
                                           SYS_utime, SYS_utimes, SYS_futimesat};
    refuse(f, OLDER_CALLS, COUNT(OLDER_CALLS));
#endif
    answer_if(f, SYS_ioctl, 1, FS_IOC_SETFLAGS, REFUSE);
    answer_if(f, SYS_ioctl, 1, FS_IOC_FSSETXATTR, REFUSE);
}

/* A filter cannot tell whose an id is, so only the first process can be signalled. */
static void refuse_signals(filter *f) {
    static const uint32_t CALLS[] = {SYS_kill,
                                     SYS_tkill,
                                     SYS_tgkill,
                                     SYS_rt_sigqueueinfo,
                                     SYS_rt_tgsigqueueinfo,
                                     SYS_pidfd_send_signal};
    answer_if(f, SYS_kill, 0, (uint32_t)getpid(), SECCOMP_RET_ALLOW);
    answer_if(f, SYS_tgkill, 0, (uint32_t)getpid(), SECCOMP_RET_ALLOW);
    /* abort() must still end any other. The caller gets SIGSYS, which we read as SIGABRT. */
    answer_if(f, SYS_tgkill, 2, SIGABRT, SECCOMP_RET_TRAP);
    refuse(f, CALLS, COUNT(CALLS));
    /* A descriptor's owner is sent a signal when it is ready. */
    answer_if(f, SYS_fcntl, 1, F_SETOWN, REFUSE);
    answer_if(f, SYS_fcntl, 1, F_SETOWN_EX, REFUSE);
}

bool filter_calls(call_rights rights) {
    filter f = {.count = 0};
    refuse_unknown_calls(&f);
    refuse_ways_out(&f);
    if (!rights.may_change_attributes) refuse_attributes(&f);
    if (!rights.may_signal) refuse_signals(&f);
    answer(&f, SECCOMP_RET_ALLOW);
    const struct sock_fprog program = {f.count, f.steps};
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

#else

bool filter_calls(call_rights rights) {
    (void)rights;
    errno = ENOSYS;
    return false;
}

#endif
