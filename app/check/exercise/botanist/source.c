/* What the botanist exercise asks of the source itself. It is read after the preprocessor, so that
 * code which is never compiled does not count. An executable has none, and passes. */
#include "check/exercise/botanist/checks.h"

#include <ctype.h>
#include <string.h>

/* ---- The names ---- */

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

void judge_required_names(judging *j, verdict *v) {
    static const char *const REQUIRED[] = {"init_game", "print_map", "search"};
    if (waits_for_steps(j, v) || !j->program->source) return;
    const token_list *const source = &j->program->tokens;
    const function_list all = list_functions(source);
    for (int32_t i = 0; i < COUNT(REQUIRED); i++) {
        const function *const found = find_like(&all, REQUIRED[i]);
        failure *const f = expect(j, v, NULL, found && is_at(source, found->head, REQUIRED[i]));
        if (f && found) {
            f->text = pool_text(j->memory, "It has %.*s, which the task spells %s.",
                                (int)found->name.length, found->name.text, REQUIRED[i]);
            f->line = source->items[found->head].line;
            f->hint_id = "name-spelling";
        } else if (f) {
            f->text = pool_text(j->memory, "It has no function named %s.", REQUIRED[i]);
        }
    }
    free(all.items);
}

/* ---- Recursion ---- */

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

void judge_recursion(judging *j, verdict *v) {
    if (waits_for_steps(j, v) || !j->program->source) return;
    const token_list *const source = &j->program->tokens;
    const function_list all = list_functions(source);
    const function *const search = find_like(&all, "search");
    const function *const start = search ? search : find_like(&all, "main");
    call_state *const states = pool_alloc(j->memory, (size_t)all.count * sizeof *states);
    failure *const f = expect(j, v, NULL, !start || leads_to_cycle(source, &all, start, states));
    if (f) f->text = "The search is not recursive: it never calls itself.";
    if (f && search) f->line = source->items[search->head].line;
    free(all.items);
}

/* ---- A structure that is passed as a copy ---- */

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

const token *find_copy_in_init_game(const token_list *source) {
    const function_list all = list_functions(source);
    const function *const init = find_like(&all, "init_game");
    const token *copy = init ? find_filled_copy(source, init) : NULL;
    /* Such a copy is harmless if the function goes on to do the rest. */
    for (int32_t i = copy ? init->body : 0; copy && i < init->end; i++) {
        if (is_spelt_like(source->items[i].word, "search")) copy = NULL;
    }
    free(all.items);
    return copy;
}
