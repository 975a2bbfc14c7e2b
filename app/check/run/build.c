#include "check/run/build.h"

#include "check/run/gcc_edits.h"
#include "check/run/source_text.h"
#include "check/run/tempdir.h"

#include <string.h>

/* ---- The sources ---- */

/* The name must be safe within a #line directive. */
static source_unit read_unit(pool *memory, const char *path) {
    char *const name = pool_adopt(memory, escape(name_of(path)));
    for (char *at = name; (at = strpbrk(at, "\"\\"));) *at = '_';
    const file_content content = read_file(path);
    const char *const text = pool_adopt(memory, decode_source(content.bytes, content.size));
    free(content.bytes);
    return (source_unit){name, text};
}

/* The compiler gets copies, as it would take UP.C for C++ and @Ali.c for a list of options. */
static void write_units(const build *b) {
    char *const preamble = write_preamble(&b->dialect, b->preprocessed);
    empty_folder(b->place.folder);
    for (int32_t i = 0; i < b->unit_count; i++) {
        const source_unit *const unit = &b->units[i];
        char *const copy = format_text("%s#line 1 \"%s\"\n%s\n", preamble, unit->name, unit->text);
        put_file(b->place.folder, say("source-%02d.c", i + 1).text, copy, strlen(copy));
        free(copy);
    }
    free(preamble);
}

static bool has_missing_name(const source_unit *unit, const char *complaints) {
    const token_list tokens = split_source(unit->text);
    bool has_one = false;
    for (const token *t = tokens.items; t < tokens.items + tokens.count && !has_one; t++)
        has_one = t->depth == 0 && is_in_word(*t->word.text) && is_undefined(complaints, t->word);
    free(tokens.items);
    return has_one;
}

static bool is_linked(const build *b, const source_unit *unit) {
    for (int32_t i = 0; i < b->unit_count; i++) {
        if (strcmp(b->units[i].text, unit->text) == 0) return true;
    }
    return false;
}

/* Takes in those of the hand-in's other sources that have what the linker lacks. */
static bool add_needed_units(build *b, const char *complaints) {
    const source_files *const sources = b->place.sources;
    const int32_t before = b->unit_count;
    if (!strstr(complaints, "undefined ")) return false;
    for (int32_t i = 0; i < sources->other_count && b->unit_count < MOST_UNITS; i++) {
        const source_unit unit = read_unit(&b->t->memory, sources->others[i]);
        if (!is_linked(b, &unit) && has_missing_name(&unit, complaints))
            b->units[b->unit_count++] = unit;
    }
    return b->unit_count > before;
}

/* ---- Building ---- */

/* Returns what the tools said. */
static const char *try_building(build *b) {
    pool *const memory = &b->t->memory;
    const build_options options = {pool_text(memory, "%s/program", b->place.folder),
                                   pool_text(memory, "%s/preprocessed", b->place.folder),
                                   .is_sanitized = b->place.cc->has_sanitizers};
    write_units(b);
    const run_result run = compile_and_link(&b->place, &options);
    b->executable = has_succeeded(&run) ? options.executable : NULL;
    file_content content;
    const bool is_read = try_read_file(options.preprocessed, &content) == 0;
    b->preprocessed = is_read ? pool_adopt(memory, content.bytes) : "";
    free(run.output);
    return pool_adopt(memory, run.errors);
}

static message_list read_messages(const build *b, const char *text) {
    const compiler_output output = {text, b->t->source, b->t->source_name, !b->executable};
    return read_compiler_messages(&b->t->memory, &output);
}

/* The transcript keeps the messages and tokens of what the student wrote. */
static void rebuild_with_edits(build *b, const message_list *messages) {
    pool *const memory = &b->t->memory;
    const char *const original = b->units[0].text;
    const char *edited = pool_adopt(memory, fill_empty_loops(original));
    for (const compiler_message *m = messages->items; m < messages->items + messages->count; m++) {
        if (m->line > 0 && strstr(m->text, "function returns address of local"))
            edited = pool_adopt(memory, keep_returned_address(edited, m->line));
    }
    if (strcmp(edited, original) == 0) return;
    b->units[0].text = edited;
    try_building(b);
    if (b->executable) return;
    b->units[0].text = original;
    try_building(b);
}

build build_program(transcript *t, const compiler *cc, const source_files *sources) {
    build b = {t, {cc, sources, pool_adopt(&t->memory, make_temp_folder())}, .preprocessed = ""};
    b.units[b.unit_count++] = read_unit(&t->memory, sources->main_source);
    t->source = b.units[0].text;
    t->source_name = b.units[0].name;

    const char *said = try_building(&b);
    while (!b.executable && (add_needed_units(&b, said) || widen_dialect(&b.dialect, said)))
        said = try_building(&b);
    const message_list messages = read_messages(&b, said);
    t->messages = messages.items;
    t->message_count = messages.count;
    const bool is_preprocessed = b.executable && *b.preprocessed != '\0';
    t->tokens = is_preprocessed ? split_preprocessed(b.preprocessed) : split_source(t->source);
    pool_adopt(&t->memory, t->tokens.items);

    if (b.executable && !cc->is_clang) rebuild_with_edits(&b, &messages);
    t->is_built = b.executable != NULL;
    return b;
}

const char *build_with_garbage(const build *b, bool is_sanitized) {
    const build_options options = {pool_text(&b->t->memory, "%s/garbage", b->place.folder),
                                   .has_garbage = true, .is_sanitized = is_sanitized};
    run_result run = compile_and_link(&b->place, &options);
    const bool is_built = has_succeeded(&run);
    clear_run(&run);
    return is_built ? options.executable : NULL;
}

const compiler_message *warn_of_unset_variable(const build *b) {
    run_result run = analyse_flow(&b->place);
    const message_list messages = read_messages(b, run.errors);
    clear_run(&run);
    return find_unset_warning(&messages);
}
