#include "check/examination.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_HANGS = 3, MOST_BYTES_KEPT = 8192 };

static bool is_source(const char *program) {
    const char *const dot = strrchr(program, '.');
    return dot && strcmp(dot, ".c") == 0;
}

void expect_program(const char *program) {
    struct stat facts;
    if (stat(program, &facts) != 0) fail(program, "cannot read: %s", strerror(errno));
    if (!S_ISREG(facts.st_mode) || access(program, is_source(program) ? R_OK : X_OK) != 0) {
        fail(program, "cannot be run; expected an executable or a .c file");
    }
}

/* NULL for a run that has an answer to judge. */
static char *describe_ending(const run_result *run, double seconds) {
    switch (run->ending) {
    case CRASHED: return format_text("a crash: %s", strsignal(run->code));
    case TIMED_OUT: return format_text("a hang: still running after %g s", seconds);
    case USED_TOO_MUCH_MEMORY:
        return format_text("it takes more than %d MB of memory", MOST_MEGABYTES);
    case PRINTED_TOO_MUCH:
        return format_text("it prints without end: more than %d MB", MOST_OUTPUT_MEGABYTES);
    default:
        if (run->code == 0 || run->output.size > 0) return NULL;
        if (strstr(run->errors.bytes, CANNOT_START) == run->errors.bytes)
            return format_text("it cannot start; a script needs a #! line that ends in LF");
        return format_text("it stops with status %d before it prints anything", run->code);
    }
}

static void shorten(file_content *content, size_t most) {
    content->size = DEW_MIN(content->size, most);
    content->bytes = need(realloc(content->bytes, content->size + 1));
    content->bytes[content->size] = '\0';
}

static void record(examination *exam, case_result result) {
    if (result.fault) result.grade = FAILED;
    shorten(&result.run.output, result.fault ? MOST_BYTES_KEPT : 0);
    shorten(&result.run.errors, result.fault ? MOST_BYTES_KEPT : 0);
    exam->totals[result.is_robustness][result.grade]++;
    exam->results[exam->count++] = result;
}

static bool build(const exercise *task, const char *executable, examination *exam) {
    char *const source = format_text("%s%s", *exam->program == '-' ? "./" : "", exam->program);
    const run_result run = run_compiler(source, executable);
    const bool is_built = run.ending == EXITED && run.code == 0;
    if (run.ending == EXITED && run.code == 127)
        fail("dewdrop", "cannot run the C compiler; set CC to one");
    record(exam,
           (case_result){"compiles", .fault = is_built ? NULL : format_text("it does not compile"),
                         .run = run});
    if (task->inspect) {
        const file_content content = read_file(source);
        record(exam, (case_result){"source-rules", .fault = task->inspect(content.bytes)});
        free(content.bytes);
    }
    free(source);
    return is_built;
}

void examine(const exercise *task, const case_list *cases, const char *program, double seconds,
             examination *exam) {
    const char *const workshop = open_workshop();
    char *const executable =
        is_source(program) ? format_text("%s/program", workshop) : realpath(program, NULL);
    if (!executable) fail(program, "cannot read: %s", strerror(errno));
    *exam = (examination){.program = program};
    const bool is_built = !is_source(program) || build(task, executable, exam);
    int32_t hangs = 0;
    uint32_t fits = UINT32_MAX;
    uint32_t signs = 0;
    for (const test_case *c = cases->items; c < cases->items + cases->count; c++) {
        case_result result = {c->name, c->is_robustness, c->input, .grade = SKIPPED};
        if (is_built && hangs < MOST_HANGS) {
            result.run = run_program(executable, task->files, c->input, seconds);
            result.grade = PASSED;
            result.fault = describe_ending(&result.run, seconds);
            hangs += result.run.ending == TIMED_OUT;
            if (result.fault && !c->is_robustness) fits = 0;
        }
        if (result.grade == PASSED && !result.fault) {
            const judgement found = task->judge(c->input, &result.run.output);
            result.fault = found.fault ? format_text("%s", found.fault) : NULL;
            result.note = found.note             ? found.note
                          : result.run.code != 0 ? "the exit status is not 0"
                                                 : NULL;
            if (!c->is_robustness) fits &= found.fits;
            if (!c->is_robustness) signs |= found.fits & ~found.fits_loosely;
        }
        record(exam, result);
    }
    /* The right reading comes first, and has no name. */
    if (fits & signs) exam->misreading = task->misreadings[__builtin_ctz(fits & signs)];
    free(executable);
    close_workshop();
}

void clear_examination(examination *exam) {
    for (case_result *result = exam->results; result < exam->results + exam->count; result++) {
        free(result->fault);
        free(result->run.output.bytes);
        free(result->run.errors.bytes);
    }
}

const case_result *smallest_failure(const examination *exam, bool is_robustness) {
    const case_result *smallest = NULL;
    size_t least = SIZE_MAX;
    for (const case_result *result = exam->results; result < exam->results + exam->count;
         result++) {
        const size_t size = result->input ? strlen(result->input) : 0;
        if (result->grade != FAILED || result->is_robustness != is_robustness || size >= least)
            continue;
        smallest = result;
        least = size;
    }
    return smallest;
}

const char *likely_cause(const examination *exam) {
    const case_result *const stated = smallest_failure(exam, false);
    const case_result *const failure = stated ? stated : smallest_failure(exam, true);
    return exam->misreading ? exam->misreading : failure ? failure->fault : NULL;
}
