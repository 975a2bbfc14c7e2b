#include "stored_transcript.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    span *items;
    int32_t count, capacity;
} line_list;

static void add_line(line_list *lines, span line) {
    lines->items = grow(lines->items, &lines->capacity, lines->count + 1, sizeof line);
    lines->items[lines->count++] = line;
}

/* Unlike take_line, it keeps trailing spaces, and gives the empty piece after a last line end. */
static bool take_piece(const char **text, span *piece) {
    if (!*text) return false;
    *piece = (span){*text, strcspn(*text, "\n")};
    *text = (*text)[piece->length] == '\n' ? *text + piece->length + 1 : NULL;
    return true;
}

/* "run" and the FNV-1a hash of the input. */
static phrase key_of(const run_input *input) {
    char *const all =
        format_text("%s|%s|%" PRId64 " %d %d %d", input->file, input->typed, input->clock,
                    input->substitutes_file, input->has_garbage, input->repeat);
    uint32_t hash = 2166136261U;
    for (const char *c = all; *c != '\0'; c++) hash = (hash ^ (uint8_t)*c) * 16777619U;
    free(all);
    return say("run %08" PRIx32, hash);
}

result *grade_stored(const stored_transcript *stored, transcript *t) {
    const test_plan plan = {standard_rubric(stored->task), .options = {.seed = 1}};
    return grade(&plan, &(hand_in_facts){.student = "stored"}, t);
}

/* ---- Writing ---- */

static int32_t number_line(text_buffer *out, line_list *known, span line) {
    for (int32_t i = 0; i < known->count; i++) {
        if (are_same(known->items[i], line)) return i;
    }
    append(out, "| %.*s\n", (int)line.length, line.text);
    add_line(known, line);
    return known->count - 1;
}

static void write_error(text_buffer *out, const char *kind, const runtime_error *error) {
    if (error->id) append(out, "%s %s %d %s\n", kind, error->id, error->line, error->text.text);
}

static void write_run(text_buffer *out, line_list *known, const run_record *run) {
    text_buffer numbers = {0};
    const char *rest = run->output;
    for (span line; take_piece(&rest, &line);)
        append(&numbers, " %d", number_line(out, known, line));
    char *const output = finish_text(&numbers);
    append(out, "%s %d %d %" PRId64 " %d %d :%s\n", key_of(&run->input).text, (int)run->ending,
           run->has_read_keys, run->rolls, run->seedings, run->repeated_seeds, output);
    free(output);
    write_error(out, "fatal", &run->fatal);
    for (int32_t i = 0; i < run->stray_count; i++) write_error(out, "stray", &run->strays[i]);
    if (*run->missing_file) append(out, "missing %s\n", run->missing_file);
}

char *write_stored(const stored_transcript *stored, const transcript *t) {
    text_buffer out = {0};
    line_list known = {0};
    append(&out, "%s %s\n", stored->task->name, stored->source_path.text);
    for (int32_t i = 0; i < t->run_count; i++) write_run(&out, &known, t->runs[i]);
    free(known.items);
    return finish_text(&out);
}

/* ---- Reading ---- */

typedef struct {
    const stored_transcript *stored;
    pool *memory;
    line_list lines;
} replay;

/* If the line starts with those words and a space, takes them off. */
static bool take_words(span *line, const char *words) {
    const size_t length = strlen(words);
    if (strncmp(line->text, words, length) != 0 || line->text[length] != ' ') return false;
    *line = (span){line->text + length + 1, line->length - length - 1};
    return true;
}

static int32_t take_number(const char **text) {
    char *rest;
    const int32_t number = (int32_t)strtol(*text, &rest, 10);
    *text = rest;
    return number;
}

static runtime_error read_error(pool *memory, span line) {
    const char *at = line.text + strcspn(line.text, " ");
    runtime_error error = {.id = pool_text(memory, "%.*s", (int)(at - line.text), line.text)};
    error.line = take_number(&at);
    error.text = say("%.*s", (int)strcspn(at + 1, "\n"), at + 1);
    return error;
}

static run_record read_run(const replay *r, const char *at) {
    run_record run = {0};
    run.ending = (run_ending)take_number(&at);
    run.has_read_keys = take_number(&at);
    run.rolls = take_number(&at);
    run.seedings = take_number(&at);
    run.repeated_seeds = take_number(&at);
    text_buffer output = {0};
    for (at += strlen(" :"); *at == ' ';) {
        const span line = r->lines.items[take_number(&at)];
        append(&output, "%.*s%s", (int)line.length, line.text, *at == ' ' ? "\n" : "");
    }
    run.output = finish_text(&output);
    at++;
    for (span line; take_piece(&at, &line);) {
        if (take_words(&line, "fatal")) {
            run.fatal = read_error(r->memory, line);
        } else if (take_words(&line, "stray")) {
            run.strays[run.stray_count++] = read_error(r->memory, line);
        } else if (take_words(&line, "missing")) {
            snprintf(run.missing_file, sizeof run.missing_file, "%.*s", (int)line.length,
                     line.text);
        } else {
            break;
        }
    }
    return run;
}

static run_record replay_run(void *runner, const run_input *input, int64_t most_steps) {
    (void)most_steps;
    const replay *const r = runner;
    const phrase key = say("\n%s", key_of(input).text);
    const char *const found = strstr(r->stored->text, key.text);
    if (!found)
        fail(r->stored->source_path.text,
             "no run is stored for this input; 'make transcripts' records them again:\n%s",
             input->file);
    return read_run(r, found + strlen(key.text));
}

static const char *read_text(pool *memory, const char *path) {
    file_content file;
    if (try_read_file(path, &file) != 0) fail(path, "cannot read it");
    return pool_adopt(memory, file.bytes);
}

stored_transcript read_stored(pool *memory, const char *path) {
    stored_transcript stored = {.text = read_text(memory, path)};
    span head = {stored.text, strcspn(stored.text, "\n")};
    if (take_words(&head, BUBBLES_EXERCISE.name)) {
        stored.task = &BUBBLES_EXERCISE;
    } else if (take_words(&head, BOTANIST_EXERCISE.name)) {
        stored.task = &BOTANIST_EXERCISE;
    } else {
        fail(path, "its first line must have an exercise and a source");
    }
    stored.source_path = say("%.*s", (int)head.length, head.text);
    return stored;
}

void open_stored(transcript *t, const stored_transcript *stored) {
    replay *const r = pool_alloc(&t->memory, sizeof *r);
    *r = (replay){stored, .memory = &t->memory};
    const char *rest = stored->text;
    for (span line; take_piece(&rest, &line);) {
        if (take_words(&line, "|")) add_line(&r->lines, line);
    }
    pool_adopt(&t->memory, r->lines.items);
    t->source =
        read_text(&t->memory, pool_text(&t->memory, "%s/%s", PROJECT, stored->source_path.text));
    t->source_name = name_of(stored->source_path.text);
    t->tokens = split_source(t->source);
    pool_adopt(&t->memory, t->tokens.items);
    t->is_built = true;
    t->seconds = DEFAULT_SECONDS;
    t->run = replay_run;
    t->runner = r;
}
