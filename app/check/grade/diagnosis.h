/* One program under examination: its runs, and the evidence from them.
 * It lives in a worker, and ends with it, so nothing in it is freed. */
#ifndef DIAGNOSIS_H
#define DIAGNOSIS_H

#include "check/grade/findings.h"
#include "check/run/compiler.h"
#include "check/run/runtime_error.h"
#include "check/submission/c_tokens.h"

/* What is the same for every hand-in. */
typedef struct {
    const exercise *task;
    case_list cases;
    rubric rubric;
    compiler compiler;
    uint64_t seed;
    double seconds;
    bool is_strict;
} test_plan;

struct case_run {
    const test_case *c;
    uint32_t variant;
    int32_t water;
    program_input input;
    run_result result;
    char *plain_output; /* without a terminal's codes */
    runtime_errors errors;
    bool is_answered;      /* whatever came after */
    bool is_far_from_edge; /* No right step or group touches the edge of the grid. */
};

struct diagnosis {
    const test_plan *plan;
    build build;       /* all 0 for an executable */
    char *source_name; /* NULL likewise */
    token_list tokens;
    program program;
    uint32_t variant; /* of the input that it reads best */
    bool is_repeatable;
    case_run **runs; /* those that count, case by case */
    int32_t run_count, run_capacity;
    evidence_list evidence;
    const char *note; /* on its output, at no cost; or NULL */
};

/* `number` picks the dice. The run does not count until it is kept. */
case_run *run_case(diagnosis *d, const test_case *c, uint32_t variant, int32_t water,
                   int32_t number);
void keep_run(diagnosis *d, case_run *run);
bool is_planned(const test_plan *plan, const test_case *c);
/* The form in which a program that reads everything gets the case, and --keep writes it. */
uint32_t usual_variant(const exercise *task, const test_case *c);
/* The form in which this program gets it. */
uint32_t variant_for(const diagnosis *d, const test_case *c);
/* The result is good until the next is noted. */
evidence *note(diagnosis *d, const case_run *run, observation what);

/* ---- input_variant.c ---- */

/* Finds the form of input that it reads best, and charges it for the forms that it misreads. All
 * else is then judged in that form, so that a slip in the reading hides nothing. */
void choose_variant(diagnosis *d);

/* ---- memory.c ---- */

void diagnose_stray_accesses(diagnosis *d);
void diagnose_unset_variables(diagnosis *d);
/* Gives the evidence of a crash its line. */
void locate_crashes(diagnosis *d);

/* ---- source_rules.c ---- */

void inspect_bubbles_source(diagnosis *d);
void inspect_botanist_source(diagnosis *d);

#endif
