#include "check/exercise/common_checks.h"

#include <ctype.h>
#include <string.h>

/* ---- The hand-in, and where its input comes from ---- */

static char *as_sentence(judging *j, const char *clause) {
    char *const sentence = pool_text(j->memory, "%s.", clause);
    const bool starts_with_name = sentence[strcspn(sentence, "_./ ")] != ' ';
    if (!starts_with_name) *sentence = (char)toupper((uint8_t)*sentence);
    return sentence;
}

void judge_unusable(judging *j, verdict *v) {
    EXPECT(j, v, NULL, !j->why_unusable, "%s", as_sentence(j, j->why_unusable));
}

void judge_compile(judging *j, verdict *v) {
    failure *const f = expect(j, v, NULL, j->why_unusable || j->program->is_built);
    if (!f) return;
    f->text = "It does not compile.";
    if (j->program->message_count == 0) return;
    const compiler_message *const first = j->program->messages;
    f->line = first->line;
    f->hint =
        first->advice ? first->advice : pool_text(j->memory, "The compiler says: %s.", first->text);
}

void judge_naming(judging *j, verdict *v) {
    EXPECT(j, v, NULL, !j->misnaming, "%s", as_sentence(j, j->misnaming));
}

void judge_keyboard(judging *j, verdict *v) {
    const char *const file = j->task->files[0];
    const char *const what = j->form & TYPED_NAME        ? "the file's name"
                             : j->form & TYPED_LAST_LINE ? "the file's last line"
                                                         : "the whole file";
    EXPECT(j, v, NULL, !(j->form & (TYPED_NAME | TYPED_FILE | TYPED_LAST_LINE)),
           "It needs %s to be typed at the keyboard, but it must take all its input from %s.", what,
           file);
}

void judge_file_name(judging *j, verdict *v) {
    EXPECT(j, v, NULL, !(j->form & ANY_FILE_NAME),
           "It opens \"%s\", but the task's file is %s, in the current folder.",
           j->program->runs[0]->missing_file, j->task->files[0]);
    if (v->failure_count == 0) return;
    const phrase name = say("\"%s\"", j->program->runs[0]->missing_file);
    const token *const literal = find_any(&j->program->tokens, (const char *[]){name.text, NULL});
    if (literal) v->failures->line = literal->line;
}

/* ---- Memory ---- */

static void expect_no_error(judging *j, verdict *v, const trial *t, const runtime_error *error) {
    failure *const f = expect(j, v, t, !error);
    if (!f) return;
    f->text = as_sentence(j, error->text.text);
    blame_error(j, f, error);
}

static bool has_stray(const run_record *run, const runtime_error *error) {
    for (const runtime_error *e = run->strays; e < run->strays + run->stray_count; e++) {
        if (e->line == error->line && strcmp(e->text.text, error->text.text) == 0) return true;
    }
    return false;
}

void expect_no_strays(judging *j, verdict *v, const trial *t, const trial *known) {
    for (const runtime_error *e = t->run->strays; e < t->run->strays + t->run->stray_count; e++) {
        if (!known || !has_stray(known->run, e)) expect_no_error(j, v, t, e);
    }
}

/* The answers are judged with zeros in all that the program does not set, which is what a student
 * mostly gets. If garbage there changes the output, the program depends on luck. */
static void expect_same_with_garbage(judging *j, verdict *v, const trial *t) {
    if (t->run->ending != RUN_ENDED && t->run->ending != RUN_ENDLESS) return;
    run_input input = t->run->input;
    input.has_garbage = true;
    const run_record *const again = run_on(j->program, &input);
    /* Runs without end are stopped at different places, so only their common start counts. */
    const char *const usual = t->run->output;
    const size_t common = MIN(strlen(usual), strlen(again->output));
    const int difference = t->run->ending == RUN_ENDED ? strcmp(again->output, usual)
                                                       : strncmp(again->output, usual, common);
    const bool is_same = again->ending == RUN_SKIPPED || difference == 0;
    failure *const f = expect(j, v, t, is_same);
    if (!f) return;
    f->text = "It uses a variable, or memory from malloc, before giving it a value. It prints "
              "something else when that does not happen to be 0.";
    f->hint_id = "uninitialised";
    f->output = again->output;
}

void judge_memory_in(judging *j, verdict *v, const trial *const trials[], int32_t count) {
    for (int32_t i = 0; i < count; i++) expect_no_strays(j, v, trials[i], NULL);
    for (int32_t i = 0; i < count; i++) {
        const run_record *const run = trials[i]->run;
        expect_no_error(j, v, trials[i], run->ending == RUN_CRASHED ? &run->fatal : NULL);
    }
    if (!j->program->source || !j->is_repeatable) return;
    for (int32_t i = 0; i < count && !v->is_spoilt; i++) expect_same_with_garbage(j, v, trials[i]);
}

/* ---- Hints ---- */

void give_hint(judging *j, failure *f, const char *id, int32_t line, const char *format, ...) {
    if (!f || f->hint) return;
    text_buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    dew_append_list(&text, format, arguments);
    va_end(arguments);
    f->hint = pool_adopt(j->memory, finish_text(&text));
    if (id) f->hint_id = id;
    if (line > 0) f->line = line;
}

int32_t find_reading_line(const judging *j) {
    static const char *const CALLS[] = {"fgets", "fscanf", "fscanf_s", "fgetc",
                                        "getc",  "fread",  NULL};
    const token *const call = find_any(&j->program->tokens, CALLS);
    return call ? call->line : 0;
}

failure *first_failure(judging *j) {
    for (int32_t i = FIRST_OWN_CHECK; i < j->task->check_count; i++) {
        if (j->verdicts[i].failure_count > 0) return j->verdicts[i].failures;
    }
    return NULL;
}

/* As in fopen("bubbles.txt", "w"). */
static void hint_at_emptied_file(judging *j) {
    const token_list *const source = &j->program->tokens;
    const phrase name = say("\"%s\"", j->task->files[0]);
    for (int32_t i = 0; i + 2 < source->count; i++) {
        if (is_at(source, i, name.text) && strncmp(source->items[i + 2].word.text, "\"w", 2) == 0)
            give_hint(j, first_failure(j), NULL, source->items[i].line,
                      "Opening the file with \"w\" empties it. Use \"r\" to read it.");
    }
}

static void hint_at_unset_variable(judging *j, failure *f) {
    const transcript *const program = j->program;
    if (!f->hint_id || strcmp(f->hint_id, "uninitialised") != 0 || !program->find_unset_variable)
        return;
    const compiler_message *const warning = program->find_unset_variable(program->runner);
    if (warning) give_hint(j, f, NULL, warning->line, "The compiler says: %s.", warning->text);
}

static void hint_at_run(judging *j, failure *f, const run_record *run, bool are_strays_told) {
    enum { MANY_SEEDINGS = 10 };
    if (run->ending == RUN_ENDLESS && run->repeated_seeds >= MANY_SEEDINGS)
        give_hint(j, f, NULL, 0,
                  "It calls srand again and again with the same seed, so rand keeps giving the "
                  "same number. Call srand once, at the start of main.");
    if (*run->missing_file && !run->input.substitutes_file)
        give_hint(j, f, NULL, 0, "It tries to open \"%s\", and there is no such file.",
                  run->missing_file);
    const bool is_about_stray = f->hint_id && strcmp(f->hint_id, "memory") == 0;
    if (run->stray_count == 0 || is_about_stray || are_strays_told) return;
    const runtime_error *const stray = run->strays;
    if (f->line == 0 || f->line == stray->line)
        give_hint(j, f, NULL, stray->line, "%s, %s.", f->error ? "Before that" : "In this run",
                  stray->text.text);
}

void add_common_hints(judging *j, int32_t memory) {
    if (!has_passed_in_part(j, FIRST_OWN_CHECK)) hint_at_emptied_file(j);
    const bool are_strays_told = j->verdicts[memory].failure_count > 0;
    hint_at_unset_variable(j, j->verdicts[memory].failures);
    for (verdict *v = j->verdicts; v < j->verdicts + j->task->check_count; v++) {
        for (int32_t i = 0; i < v->failure_count; i++) {
            if (v->failed_trials[i])
                hint_at_run(j, &v->failures[i], v->failed_trials[i]->run, are_strays_told);
        }
    }
}
