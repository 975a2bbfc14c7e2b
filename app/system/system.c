#include "system/system.h"

#include <dewdrop/random.h>

#include <errno.h>
#include <sched.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

void insist(dew_status status, const char *path, const dew_error *error) {
    if (status == DEW_OK) return;
    fail(error->line > 0 ? format_text("%s:%d", path, error->line) : path, "%s", error->message);
}

void flush_output(void) {
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fail("dewdrop", "cannot write the output: %s", strerror(errno));
    }
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

uint64_t fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t moment = (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
    return dew_mix(dew_mix(moment) + (uint64_t)getpid()) >> 11;
}

int32_t core_count(void) {
#ifdef CPU_COUNT
    /* A batch system grants a job only some of the machine's cores. */
    cpu_set_t granted;
    if (sched_getaffinity(0, sizeof granted, &granted) == 0) return CPU_COUNT(&granted);
#endif
    const int32_t online = (int32_t)sysconf(_SC_NPROCESSORS_ONLN);
    return MAX(online, 1);
}

bool is_colour_welcome(void) {
    const char *const no_colour = getenv("NO_COLOR");
    return !no_colour || *no_colour == '\0';
}
