/* The clocks start at the time in the request, and move only when the program looks or waits. */
#include "shim.h"

#include <time.h>

static int64_t elapsed; /* microseconds */
static int64_t depth_at_last_look;

/* A number below `bound` that changes with the starting time, for whatever else seeds come from. */
static int64_t derive(int64_t bound) {
    const uint64_t mixed = (uint64_t)shim_asked.clock * UINT64_C(0x9E3779B97F4A7C15);
    return (int64_t)(mixed >> 33) % bound;
}

/* A loop that waits for the clock should soon end, so a look takes about 10 ms. But a recursion
 * that waits for it fills the student's stack long before the next second, so a look from deeper
 * than the last takes a microsecond. */
int64_t shim_read_clock(void) {
    char here;
    const int64_t depth = shim_depth_of((uintptr_t)&here);
    shim_charge(WAITING, 10);
    elapsed += depth > depth_at_last_look ? 1 : 10007;
    depth_at_last_look = depth;
    return shim_asked.clock * MILLION + derive(MILLION / 4) + elapsed;
}

void shim_pass_time(int64_t microseconds) {
    shim_charge(WAITING, 100);
    elapsed += microseconds;
}

time_t dewdrop_time(time_t *now) {
    const time_t seconds = (time_t)(shim_read_clock() / MILLION);
    if (now) *now = seconds;
    return seconds;
}

int dewdrop_timespec_get(struct timespec *now, int base) {
    const int64_t microseconds = shim_read_clock();
    now->tv_sec = (time_t)(microseconds / MILLION);
    now->tv_nsec = (long)(microseconds % MILLION * 1000);
    return base;
}

/* It starts low, since programs keep it in an int. */
clock_t dewdrop_clock(void) {
    const int64_t microseconds = shim_read_clock() - shim_asked.clock * MILLION;
    return (clock_t)(microseconds * (CLOCKS_PER_SEC / 1000) / 1000);
}

/* ---- POSIX ---- */

int dewdrop_getpid(void) {
    return (int)(1000 + derive(30011));
}

int dewdrop_clock_gettime(int which, struct timespec *now) {
    return dewdrop_timespec_get(now, 0);
}

unsigned dewdrop_sleep(unsigned seconds) {
    shim_pass_time(seconds * MILLION);
    return 0;
}

int dewdrop_usleep(unsigned microseconds) {
    shim_pass_time(microseconds);
    return 0;
}

int dewdrop_nanosleep(const struct timespec *wait, struct timespec *left) {
    shim_pass_time(wait->tv_sec * MILLION + wait->tv_nsec / 1000);
    return 0;
}

/* ---- Windows ---- */

unsigned dewdrop_GetTickCount(void) {
    return (unsigned)(shim_read_clock() / 1000);
}

unsigned dewdrop_GetCurrentProcessId(void) {
    return (unsigned)dewdrop_getpid();
}

void dewdrop_Sleep(unsigned milliseconds) {
    shim_pass_time(milliseconds * INT64_C(1000));
}

void dewdrop_delay(unsigned milliseconds) {
    dewdrop_Sleep(milliseconds);
}
