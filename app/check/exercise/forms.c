#include "check/exercise/forms.h"

#include <string.h>

typedef struct {
    uint32_t form;
    int32_t rating;
} rated_form;

/* Returns whether it read the keyboard in any of them. */
static bool try_file_forms(judging *j, const form_probe *probe, uint32_t source, rated_form *best) {
    bool has_read_keys = false;
    const uint32_t all = probe->file_forms;
    for (int32_t changes = 0; changes <= __builtin_popcount(all); changes++) {
        for (uint32_t form = 0; form <= all && best->rating < probe->best_rating; form++) {
            if (form & ~all || __builtin_popcount(form) != changes) continue;
            const trial *first;
            const int32_t rating = probe->rate(j, source | form, &first);
            if (rating > best->rating) *best = (rated_form){source | form, rating};
            has_read_keys |= first->run->has_read_keys;
        }
    }
    return has_read_keys;
}

/* It may get as far as the keyboard only once it can read the file. */
static void try_typings(judging *j, const form_probe *probe, uint32_t source, rated_form *best) {
    static const uint32_t TYPINGS[] = {TYPED_LAST_LINE, TYPED_NAME, TYPED_FILE};
    if (!try_file_forms(j, probe, source, best)) return;
    for (int32_t i = 0; i < COUNT(TYPINGS); i++)
        try_file_forms(j, probe, source | TYPINGS[i], best);
}

/* A pause for Enter is harmless, and so is looking for a file that is not needed. The keyboard or
 * another name is chosen only if it makes the answers better. */
uint32_t choose_form(judging *j, const form_probe *probe) {
    const trial *usual;
    rated_form best = {0, probe->rate(j, 0, &usual)};
    try_typings(j, probe, 0, &best);
    if (*usual->run->missing_file) try_typings(j, probe, ANY_FILE_NAME, &best);
    return best.form;
}

static const char *last_line_of(const char *file) {
    const char *last = file;
    for (span line; take_line(&file, &line);) last = line.text;
    return last;
}

run_input input_in_form(judging *j, const char *file, uint32_t form) {
    run_input input = {file, .typed = "", .substitutes_file = form & ANY_FILE_NAME};
    if (form & TYPED_NAME) input.typed = pool_text(j->memory, "%s\n", j->task->files[0]);
    if (form & TYPED_FILE) input.typed = file;
    if (form & TYPED_LAST_LINE) input.typed = last_line_of(file);
    return input;
}

phrase name_form(uint32_t form, const char *const own_names[]) {
    phrase ending =
        say("%s%s", form & CRLF ? "-crlf" : "", form & NO_LAST_LINE_END ? "-no-last-line-end" : "");
    for (int32_t i = 0; own_names[i]; i++) {
        if (form & (uint32_t)FIRST_OWN_FORM << i) ending = say("%s-%s", ending.text, own_names[i]);
    }
    return ending;
}

const char *line_end_in(uint32_t form) {
    return form & CRLF ? "\r\n" : "\n";
}
