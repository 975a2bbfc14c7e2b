/* Linked into each student's program, by the compiler that builds it. It does two things.
 *
 * It takes over chance and time, so that a run can be repeated: the dice in the request decide all
 * that rand() and the clocks give, and waiting only moves the clocks on.
 *
 * It is also a fork server, as in the fuzzer AFL. Starting a sanitized program in a sandbox takes
 * far longer than running it, so the program stops before main, and forks once for each request.
 *
 * All is weak, so that the student's own functions of these names win. */
#include "protocol.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define WEAK __attribute__((weak))
#define MILLION INT64_C(1000000)

static server_request request;
static library_use *use; /* shared with the server, so that it outlives a crash */
static uint64_t dice;
static int64_t microseconds;
static unsigned last_seed;
static int64_t rolls_when_seeded;

/* ---- Chance ---- */

static int roll(void) {
    use->seed = last_seed;
    if (++use->rolls > request.most_rolls) {
        use->is_stuck = true;
        fflush(stdout);
        _exit(1);
    }
    dice = dice * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int)(dice >> 33 & RAND_MAX);
}

/* A seed is only noted. So a program that seeds badly still walks, and is judged on the rest. */
static void note_seed(unsigned seed) {
    use->repeated_seeds += seed == last_seed && use->rolls > rolls_when_seeded;
    last_seed = seed;
    rolls_when_seeded = use->rolls;
}

WEAK int rand(void) {
    return roll();
}
WEAK long random(void) {
    return roll();
}
WEAK void srand(unsigned seed) {
    note_seed(seed);
}
WEAK void srandom(unsigned seed) {
    note_seed(seed);
}
WEAK pid_t getpid(void) {
    return (pid_t)(1000 + request.dice % 30000);
}

/* ---- Time ---- */

/* Each look at a clock moves it a little, so that a loop that waits for it soon ends. */
static int64_t read_clock(void) {
    microseconds += 1009;
    return microseconds;
}

static int pass_time(int64_t wait) {
    microseconds += wait;
    return 0;
}

WEAK time_t dewdrop_time(time_t *now) {
    const time_t seconds = read_clock() / MILLION;
    if (now) *now = seconds;
    return seconds;
}

WEAK int dewdrop_clock_gettime(clockid_t which, struct timespec *now) {
    *now = (struct timespec){read_clock() / MILLION, microseconds % MILLION * 1000};
    return 0;
}

WEAK int gettimeofday(struct timeval *now, void *zone) {
    *now = (struct timeval){read_clock() / MILLION, microseconds % MILLION};
    return 0;
}

WEAK int timespec_get(struct timespec *now, int base) {
    return base + dewdrop_clock_gettime(CLOCK_REALTIME, now);
}

/* It starts low, since programs keep it in an int. */
WEAK clock_t clock(void) {
    return read_clock() - (int64_t)(1000000000 + request.dice % 1000000000) * MILLION +
           (int64_t)(request.dice % 100000);
}

WEAK unsigned GetTickCount(void) {
    return (unsigned)(read_clock() / 1000);
}
WEAK unsigned sleep(unsigned seconds) {
    return (unsigned)pass_time(seconds * MILLION);
}
WEAK int usleep(useconds_t wait) {
    return pass_time(wait);
}
WEAK void Sleep(unsigned milliseconds) {
    pass_time(milliseconds * INT64_C(1000));
}
WEAK void delay(unsigned milliseconds) {
    pass_time(milliseconds * INT64_C(1000));
}

WEAK int nanosleep(const struct timespec *wait, struct timespec *left) {
    return pass_time(wait->tv_sec * MILLION + wait->tv_nsec / 1000);
}

/* ---- Files and the console ---- */

WEAK FILE *dewdrop_fopen(const char *name, const char *mode) {
    FILE *const file = fopen(name, mode);
    if (file || *mode != 'r') return file;
    if (!*use->missing_file) snprintf(use->missing_file, sizeof use->missing_file, "%s", name);
    return *request.substitute ? fopen(request.substitute, mode) : NULL;
}

WEAK int fopen_s(FILE **file, const char *name, const char *mode) {
    *file = dewdrop_fopen(name, mode);
    return *file == NULL;
}

WEAK int system(const char *command) {
    return 0;
}
WEAK int getch(void) {
    return '\r';
}
WEAK int getche(void) {
    return '\r';
}
WEAK int kbhit(void) {
    return 1;
}
WEAK void clrscr(void) {
}

/* ---- The server ---- */

/* What a program printed before it failed is part of its answer. */
void __asan_on_error(void) {
    fflush(stdout);
}

static void flush_and_die(int number) {
    fflush(stdout);
    raise(number);
}

static void prepare_run(void) {
    static const int FATAL[] = {SIGPROF, SIGABRT, SIGSEGV, SIGFPE, SIGBUS};
    for (size_t i = 0; i < sizeof FATAL / sizeof *FATAL; i++) {
        struct sigaction action;
        sigaction(FATAL[i], NULL, &action);
        if (action.sa_handler != SIG_DFL) continue; /* The sanitizer has it. */
        action = (struct sigaction){.sa_handler = flush_and_die, .sa_flags = (int)SA_RESETHAND};
        sigaction(FATAL[i], &action, NULL);
    }
    const struct timeval limit = {request.most_microseconds / MILLION,
                                  request.most_microseconds % MILLION};
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value = limit}, NULL);
    setpgid(0, 0);
    close(REQUEST_PIPE);
    close(REPLY_PIPE);
    dice = request.dice;
    microseconds = (int64_t)(1000000000 + dice % 1000000000) * MILLION;
}

/* Returns only in a child, which then goes on to main. The streams are used rather than read() and
 * write(), which are names that students give to functions of their own. */
__attribute__((constructor)) static void serve(void) {
    FILE *const requests = fdopen(REQUEST_PIPE, "r");
    FILE *const replies = fdopen(REPLY_PIPE, "w");
    use = mmap(NULL, sizeof *use, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    while (fread(&request, sizeof request, 1, requests) == 1) {
        *use = (library_use){0};
        const pid_t child = fork();
        if (child == 0) {
            prepare_run();
            return;
        }
        int status;
        struct rusage spent;
        if (child < 0 || wait4(child, &status, 0, &spent) != child) break;
        killpg(child, SIGKILL);
        const server_reply reply = {status,
                                    (spent.ru_utime.tv_sec + spent.ru_stime.tv_sec) * MILLION +
                                        spent.ru_utime.tv_usec + spent.ru_stime.tv_usec,
                                    *use};
        fwrite(&reply, sizeof reply, 1, replies);
        fflush(replies);
    }
    _exit(0);
}
