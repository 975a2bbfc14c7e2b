#include "check/run/runtime_error.h"

#include "check/text.h"

#include <string.h>

#define ADDRESS_REPORT "ERROR: AddressSanitizer: "
#define INDEX_REPORT "runtime error: index "

int32_t find_source_line(const char *text, const char *source_name) {
    for (const char *at = text; source_name && (at = strstr(at, source_name)); at++) {
        const char *const after = at + strlen(source_name);
        const int32_t line = *after == ':' ? (int32_t)strtol(after + 1, NULL, 10) : 0;
        if (line > 0 && (at == text || strchr("/ \n", at[-1]))) return line;
    }
    return 0;
}

/* ---- The sanitizers' reports ---- */

/* As in "a.c:13:45: runtime error: index 8 out of bounds for type 'char [8]'". */
static runtime_error read_index_report(const char *report, const char *source_name) {
    const int64_t index = strtoll(strstr(report, INDEX_REPORT) + strlen(INDEX_REPORT), NULL, 10);
    runtime_error error = {MEMORY, .line = find_source_line(report, source_name), .place = BY_INDEX,
                           .is_before = index < 0};
    error.text = say("it uses the index %lld, which is %s of the array", (long long)index,
                     error.is_before ? "before the start" : "past the end");
    return error;
}

/* Only the first stack in a report is that of the access. */
static void read_frames(const char *report, runtime_error *error) {
    int32_t count = 0;
    span line;
    for (const char *at = strstr(report, "#0 "); at && count < MOST_FRAMES;) {
        if (!take_line(&at, &line) || !find_in(line, "0x")) break;
        if (!find_in(line, ".so")) error->frames[count++] = strtoull(find_in(line, "0x"), NULL, 16);
    }
}

/* A local is named on a line with an arrow, and a global where the address "is located". One that
 * lies between two globals is taken to belong to the nearer. */
static void read_place(const char *report, runtime_error *error) {
    int64_t nearest = INT64_MAX;
    for (span line; take_line(&report, &line);) {
        if (!find_in(line, "<== Memory access") && !find_in(line, "is located")) continue;
        if (find_in(line, "in stack of thread")) continue;
        const char *const located = find_in(line, "is located ");
        const int64_t distance = located ? strtoll(located + strlen("is located "), NULL, 10) : 0;
        if (distance >= nearest) continue;
        nearest = distance;
        const char *const quote = find_in(line, "'");
        error->place = quote ? IN_VARIABLE : ON_HEAP;
        if (quote)
            snprintf(error->variable, sizeof error->variable, "%.*s",
                     (int)strcspn(quote + 1, "'\n"), quote + 1);
        error->is_before =
            find_in(line, "underflows") || find_in(line, "the left of") || find_in(line, "before");
    }
}

static phrase describe_overflow(const runtime_error *error) {
    const char *const verb = error->is_write ? "writes" : "reads";
    const char *const side = error->is_before ? "before the start" : "past the end";
    switch (error->place) {
    case IN_VARIABLE: return say("it %s %s of '%s'", verb, side, error->variable);
    case ON_HEAP: return say("it %s %s of a block from malloc", verb, side);
    default: return say("it %s outside an array", verb);
    }
}

static runtime_error read_address_report(const char *report) {
    /* The sanitizer's words, and ours. */
    static const struct {
        const char *sign;
        fault id;
        const char *text;
    } KINDS[] = {
        {"use-after-free", MEMORY, "it uses memory that it has freed"},
        {"stack-use-after", MEMORY, "it uses a local variable that is gone"},
        {"double-free", MEMORY, "it frees the same memory twice"},
        {"not malloc()-ed", MEMORY, "it frees what it did not allocate"},
        {"param-overlap", MEMORY, "it copies between two places that overlap"},
        {"stack-overflow", CRASH,
         "it crashes: the stack overflows, as when a recursion never ends"},
        {"FPE", CRASH, "it crashes: it divides by zero"},
        {"SEGV on unknown address 0x0000000000", CRASH,
         "it crashes: it uses a NULL pointer or a number for an address, as when a file did not "
         "open, strtok found no more, or scanf lacks an &"},
        {"SEGV", CRASH, "it crashes: it uses a bad pointer, or an index far out of range"},
    };
    const span heading = line_at(report, 1);
    runtime_error error = {MEMORY, .place = ELSEWHERE};
    error.is_write = strstr(report, "\nWRITE of size") != NULL;
    error.is_endless = find_in(heading, ": stack-overflow") != NULL;
    read_frames(report, &error);
    for (int32_t i = 0; i < COUNT(KINDS); i++) {
        if (!find_in(heading, KINDS[i].sign)) continue;
        error.id = KINDS[i].id;
        error.text = say("%s", KINDS[i].text);
        return error;
    }
    read_place(report, &error);
    error.text = describe_overflow(&error);
    return error;
}

static void read_reports(const char *errors, const char *source_name, runtime_errors *found) {
    if (!strstr(errors, ADDRESS_REPORT) && !strstr(errors, INDEX_REPORT)) return;
    for (span line; take_line(&errors, &line);) {
        const bool is_index = find_in(line, INDEX_REPORT) != NULL;
        if (!is_index && !find_in(line, ADDRESS_REPORT)) continue;
        const char *const summary = is_index ? NULL : strstr(errors, "SUMMARY");
        char *const report =
            need(strndup(line.text, summary ? (size_t)(summary - line.text) : line.length));
        const runtime_error error =
            is_index ? read_index_report(report, source_name) : read_address_report(report);
        free(report);
        if (error.id == CRASH) {
            found->fatal = error;
        } else if (found->stray_count < MOST_STRAYS) {
            found->strays[found->stray_count++] = error;
        }
    }
}

/* ---- The ending ---- */

static runtime_error read_ending(const run_result *run) {
    switch (run->ending) {
    case TIMED_OUT:
    case BLOCKED:
        return (runtime_error){HANG, true,
                               .text = say("it does not end in time, as when a loop never ends")};
    case STUCK:
        return (runtime_error){HANG, true,
                               .text = say("it does not end: it calls rand() on and on")};
    case PRINTED_TOO_MUCH:
        return (runtime_error){
            HANG, true,
            .text = say("it prints without end: more than %d MB", MOST_OUTPUT_MEGABYTES)};
    case CRASHED:
        return (runtime_error){CRASH, .text = say("it crashes: %s", strsignal(run->code))};
    case USED_TOO_MUCH_MEMORY:
        return (runtime_error){OUT_OF_MEMORY,
                               .text = say("it takes more than %d MB of memory", MOST_MEGABYTES)};
    case USED_TOO_MUCH_DISK:
        return (runtime_error){OUT_OF_MEMORY, .text = say("it fills the disk with files")};
    case NEVER_STARTED:
        return (runtime_error){
            STOPS, .text = say("it cannot start; a script needs a #! line that ends in LF")};
    case EXITED:
        if (strstr(run->errors, "==ABORTING"))
            return (runtime_error){CRASH, .text = say("it crashes: it misuses memory")};
        if (run->code != 0 && *run->output == '\0')
            return (runtime_error){
                STOPS, .text = say("it stops with status %d before it prints anything", run->code)};
        break;
    case NOT_RUN: break;
    }
    return (runtime_error){.id = NO_FAULT};
}

runtime_errors find_runtime_errors(const run_result *run, const char *source_name) {
    runtime_errors found = {.fatal = read_ending(run)};
    read_reports(run->errors, source_name, &found);
    return found;
}
