/* What the exercises ask of the source itself. It is read after the preprocessor, so that code
 * which is never compiled does not count. */
#include "check/grade/diagnosis.h"

#include <ctype.h>
#include <string.h>

static void note_at(diagnosis *d, fault id, int32_t line, phrase text) {
    note(d, NULL, (observation){id, .text = text})->source_line = line;
}

/* Where the file is misread, the first call that reads it is the place to look. */
static void point_at_reading(diagnosis *d) {
    const token *const call =
        find_any(&d->tokens, (const char *[]){"fgets", "fscanf", "fgetc", "getc", "fread", NULL});
    for (evidence *e = d->evidence.items; call && e < d->evidence.items + d->evidence.count; e++) {
        if (e->what.id == READING && e->what.extent > A_LITTLE && e->source_line == 0)
            e->source_line = call->line;
    }
}

/* ---- Bubble Breaker ---- */

static void forbid(diagnosis *d, fault id, const char *what, const char *const words[]) {
    const token *const found = find_any(&d->tokens, words);
    if (!found) return;
    note_at(d, id, found->line,
            say("it has '%.*s', but the exercise allows no %s", (int)found->word.length,
                found->word.text, what));
}

void inspect_bubbles_source(diagnosis *d) {
    forbid(d, STRUCTURES, "structures", (const char *[]){"struct", "union", NULL});
    forbid(d, DYNAMIC_MEMORY, "dynamic memory",
           (const char *[]){"malloc", "calloc", "realloc", "reallocarray", "alloca",
                            "__builtin_alloca", "aligned_alloc", "posix_memalign", "strdup",
                            "strndup", "getline", "getdelim", "asprintf", "mmap", "sbrk", NULL});
    point_at_reading(d);
}

/* ---- The botanist: his functions ---- */

static bool is_spelt_like(span name, const char *wanted) {
    for (size_t i = 0; i < name.length; i++) {
        wanted += *wanted == '_';
        if (name.text[i] == '_') continue;
        if (tolower((uint8_t)name.text[i]) != *wanted) return false;
        wanted++;
    }
    return *wanted == '\0';
}

/* Under that name, or else with other capitals or underscores; or NULL. */
static const function *find_like(const function_list *all, const char *name) {
    const function *found = find_function(all, (span){name, strlen(name)});
    for (int32_t i = 0; !found && i < all->count; i++) {
        if (is_spelt_like(all->items[i].name, name)) found = &all->items[i];
    }
    return found;
}

static void inspect_names(diagnosis *d, const function_list *all) {
    static const char *const REQUIRED[] = {"init_game", "print_map", "search"};
    phrase missing = {""};
    for (int32_t i = 0; i < COUNT(REQUIRED); i++) {
        const function *const f = find_like(all, REQUIRED[i]);
        if (!f) {
            missing = say("%s%s%s", missing.text, *missing.text ? " or " : "", REQUIRED[i]);
        } else if (!is_at(&d->tokens, f->head, REQUIRED[i])) {
            note_at(d, NAME_SPELLING, d->tokens.items[f->head].line,
                    say("it has %.*s, which the exercise spells %s", (int)f->name.length,
                        f->name.text, REQUIRED[i]));
        }
    }
    if (*missing.text)
        note_at(d, REQUIRED_NAMES, 0,
                say("it has no function %s, which the exercise names", missing.text));
}

typedef enum { UNSEEN, CALLING, DONE } call_state;

/* A depth-first search of the calls, for one that comes back to a function on its path. */
static bool leads_to_cycle(const token_list *source, const function_list *all,
                           const function *caller, call_state states[]) {
    call_state *const state = &states[caller - all->items];
    if (*state != UNSEEN) return *state == CALLING;
    *state = CALLING;
    for (int32_t i = caller->body; i < caller->end; i++) {
        const function *const callee =
            is_at(source, i + 1, "(") ? find_function(all, source->items[i].word) : NULL;
        if (callee && leads_to_cycle(source, all, callee, states)) return true;
    }
    *state = DONE;
    return false;
}

static void inspect_recursion(diagnosis *d, const function_list *all) {
    const function *const search = find_like(all, "search");
    const function *const start = search ? search : find_like(all, "main");
    if (!start) return;
    call_state *const states = need(calloc((size_t)all->count, sizeof *states));
    if (!leads_to_cycle(&d->tokens, all, start, states))
        note_at(d, NOT_RECURSIVE, search ? d->tokens.items[search->head].line : 0,
                say("the search is not recursive: it never calls itself"));
    free(states);
}

/* ---- The botanist: a structure that is passed as a copy ---- */

/* As in "&name.field", "name.field = " or "name.field[i][j] = ". */
static bool sets_field(const token_list *source, const function *f, span name) {
    for (int32_t i = f->body; i < f->end; i++) {
        if (!are_same(source->items[i].word, name) || !is_at(source, i + 1, ".")) continue;
        int32_t after = i + 3;
        for (int32_t brackets = 0; after < f->end && (brackets > 0 || is_at(source, after, "["));
             after++)
            brackets += is_at(source, after, "[") - is_at(source, after, "]");
        const bool is_assigned = is_at(source, after, "=") && !is_at(source, after + 1, "=");
        const bool is_address = is_at(source, i - 1, "&") && !is_at(source, i - 2, "&");
        if (is_assigned || is_address) return true;
    }
    return false;
}

/* A parameter that is no pointer, whose fields it sets, and which it does not return; or NULL. */
static const token *find_filled_copy(const token_list *source, const function *f) {
    for (int32_t i = f->head + 3; i < f->body; i++) {
        const bool ends_parameter = is_at(source, i + 1, ",") || is_at(source, i + 1, ")");
        const span type = source->items[i - 1].word;
        const bool is_returned = f->head > 0 && are_same(source->items[f->head - 1].word, type);
        if (ends_parameter && is_in_word(*type.text) && !is_returned &&
            sets_field(source, f, source->items[i].word))
            return &source->items[i];
    }
    return NULL;
}

/* Such a copy is harmless if the function also does the rest, so the runs must show the harm. What
 * they showed then follows from it, but for the wording. */
static void inspect_copies(diagnosis *d, const function_list *all) {
    static const fault HARMS[] = {NOTHING, READING, MISSES_FLOWER, WRONG_PLACE, NO_CRY,
                                  CRASH,   HANG,    STOPS,         TOO_FAR};
    const function *const init = find_like(all, "init_game");
    const token *const copy = init ? find_filled_copy(&d->tokens, init) : NULL;
    const case_run *harmed = NULL;
    for (const evidence *e = d->evidence.items; e < d->evidence.items + d->evidence.count; e++) {
        for (int32_t i = 0; i < COUNT(HARMS); i++) {
            if (!harmed && e->what.id == HARMS[i] && e->c && e->c->purpose == SAMPLE)
                harmed = e->run;
        }
    }
    if (!harmed && is_proved(&d->evidence, MISSES_FLOWER)) harmed = d->runs[0];
    if (!copy || !harmed) return;
    int32_t kept = 0;
    for (int32_t i = 0; i < d->evidence.count; i++) {
        const evidence e = d->evidence.items[i];
        if (!e.c || e.what.id == WORDING || e.what.id == PUNCTUATION) d->evidence.items[kept++] = e;
    }
    d->evidence.count = kept;
    const phrase text = say("init_game fills a copy: C passes '%.*s' by value, so the caller's "
                            "structure stays as it was; pass a pointer",
                            (int)MIN(copy->word.length, 40), copy->word.text);
    note(d, harmed, (observation){FILLS_COPY, .text = text})->source_line = copy->line;
}

void inspect_botanist_source(diagnosis *d) {
    const function_list all = list_functions(&d->tokens);
    inspect_copies(d, &all);
    inspect_names(d, &all);
    inspect_recursion(d, &all);
    free(all.items);
}
