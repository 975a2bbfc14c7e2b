#include "check/run/runtime_error.h"

#include <string.h>

static void end_with(run_record *run, run_ending how, const char *id, phrase text) {
    run->ending = how;
    run->fatal = (runtime_error){id, text, 0};
}

/* ---- Seen from outside ---- */

void record_ending(run_record *run, ending how, int32_t code) {
    switch (how) {
    case TIMED_OUT:
        end_with(run, RUN_ENDLESS, "hang",
                 say("it does not end in time, as when a loop never ends"));
        break;
    case PRINTED_TOO_MUCH: end_with(run, RUN_ENDLESS, "hang", say("it prints without end")); break;
    case USED_TOO_MUCH_MEMORY:
        end_with(run, RUN_ENDLESS, "out-of-memory",
                 say("it takes more than %d MB of memory", MOST_MEGABYTES));
        break;
    case USED_TOO_MUCH_DISK:
        end_with(run, RUN_ENDLESS, "out-of-memory", say("it fills the disk with files"));
        break;
    case CRASHED:
        end_with(run, RUN_CRASHED, "crash", say("it crashes: %s", strsignal(code)));
        break;
    case STARTED_TOO_MANY:
        end_with(run, RUN_ENDLESS, "out-of-memory",
                 say("it starts more than %d processes", MOST_PROCESSES));
        break;
    case NEVER_STARTED:
        end_with(run, RUN_SKIPPED, "stops",
                 say("it cannot start; a script needs a #! line that ends in LF, and what "
                     "needs more than the system's folders needs --unconfined"));
        break;
    case NOT_ENDED:
    case EXITED:
        run->ending = RUN_ENDED;
        if (code != 0 && *run->output == '\0')
            end_with(run, RUN_ENDED, "stops",
                     say("it stops with status %d before it prints anything", code));
        break;
    }
}

/* ---- What ended it ---- */

/* It is named for the part of the library that took most of the steps, if one did. */
static void record_endless_loop(run_record *run, const shim_report *report) {
    static const char *const DOINGS[ACTIVITIES] = {
        [ROLLING] = "it does not end: it calls rand() on and on",
        [PRINTING] = "it prints without end",
        [READING_INPUT] = "it does not end: it tries to read on and on",
        [OPENING] = "it does not end: it opens files on and on",
        [ALLOCATING] = "it asks for more and more memory",
        [WAITING] = "it does not end: it waits on and on"};
    end_with(run, RUN_ENDLESS, "hang", say("it does not end, as when a loop goes on for ever"));
    for (int32_t i = 0; i < ACTIVITIES; i++) {
        if (report->steps_for[i] <= report->steps / 2) continue;
        end_with(run, RUN_ENDLESS, i == ALLOCATING ? "out-of-memory" : "hang",
                 say("%s", DOINGS[i]));
    }
}

static const char *describe_crash(incident_kind kind) {
    switch (kind) {
    case DOUBLE_FREE: return "it frees the same memory twice";
    case BAD_FREE: return "it frees what it did not get from malloc";
    case DIVISION_BY_ZERO: return "it divides by zero";
    case NULL_POINTER: return "it uses a NULL pointer, or a number in place of an address";
    case BAD_POINTER: return "it uses a bad pointer, or an index far out of range";
    case ABORTED: return "it is aborted, as when an assert fails";
    default: return "it misuses memory";
    }
}

static void record_fatal(run_record *run, const shim_report *report) {
    switch (report->fatal.kind) {
    case NO_INCIDENT: return;
    case OUT_OF_STEPS: record_endless_loop(run, report); break;
    case OUT_OF_TIME: record_ending(run, TIMED_OUT, 0); break;
    case TOO_MUCH_OUTPUT: record_ending(run, PRINTED_TOO_MUCH, 0); break;
    case OUT_OF_STACK:
        end_with(run, RUN_ENDLESS, "crash",
                 say("it crashes: the stack overflows, as when a recursion never ends"));
        break;
    default:
        end_with(run, RUN_CRASHED, "crash",
                 say("it crashes: %s", describe_crash(report->fatal.kind)));
    }
    run->fatal.line = report->fatal.line;
}

/* ---- Stray accesses ---- */

static phrase describe_stray(const incident *stray) {
    const char *const verb = stray->is_write ? "writes" : "reads";
    const char *const side = stray->is_before ? "before the start" : "past the end";
    /* The compiler's own names, as for a string literal, mean nothing to the student. */
    const bool has_name = is_in_word(*stray->variable) && !strchr(stray->variable, '.');
    switch (stray->kind) {
    case BAD_INDEX:
        return say("it uses the index %lld, which is %s of the array", (long long)stray->index,
                   side);
    case OUTSIDE_VARIABLE:
        return has_name ? say("it %s %s of '%s'", verb, side, stray->variable)
                        : say("it %s %s of an array", verb, side);
    case OUTSIDE_BLOCK: return say("it %s %s of a block from malloc", verb, side);
    case USE_AFTER_FREE: return say("it uses memory that it has freed");
    case USE_AFTER_RETURN:
        return say("it uses an array or variable of a function that has returned");
    case USE_AFTER_SCOPE: return say("it uses a variable after the end of its { } block");
    case OVERLAPPING_COPY: return say("it copies between two places that overlap");
    default: return say("it reaches outside an array");
    }
}

/* One sanitizer sees the bad index, and then the other sees the address that it leads to. */
static bool follows_from_index(const shim_report *report, const incident *stray) {
    if (stray->kind == BAD_INDEX) return false;
    for (const incident *earlier = report->strays; earlier < stray; earlier++) {
        if (earlier->kind == BAD_INDEX && earlier->line == stray->line) return true;
    }
    return false;
}

static bool is_listed(const run_record *run, const runtime_error *error) {
    for (const runtime_error *other = run->strays; other < run->strays + run->stray_count;
         other++) {
        if (other->line == error->line && strcmp(other->text.text, error->text.text) == 0)
            return true;
    }
    return false;
}

static void record_strays(run_record *run, const shim_report *report) {
    for (int32_t i = 0; i < report->stray_count && run->stray_count < MOST_STRAYS; i++) {
        const incident *const stray = &report->strays[i];
        const runtime_error error = {"memory", describe_stray(stray), stray->line};
        if (!follows_from_index(report, stray) && !is_listed(run, &error))
            run->strays[run->stray_count++] = error;
    }
}

void record_report(run_record *run, const shim_report *report, int64_t most_steps) {
    if (run->ending == RUN_SKIPPED)
        run->fatal.text = say("it cannot start, as when its arrays are far too large");
    record_fatal(run, report);
    record_strays(run, report);
    /* Passing a limit counts as using all the steps, so that later runs get fewer. But those could
     * then run out before a recursion has filled the stack, which has a limit of its own. */
    const bool has_used_all = run->ending == RUN_ENDLESS && report->fatal.kind != OUT_OF_STACK;
    run->steps = has_used_all ? most_steps : MAX(0, MIN(report->steps, most_steps));
    run->rolls = report->rolls;
    run->seedings = report->seedings;
    run->repeated_seeds = report->repeated_seeds;
    snprintf(run->missing_file, sizeof run->missing_file, "%s", report->missing_file);
}
