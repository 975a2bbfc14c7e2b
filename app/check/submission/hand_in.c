#include "check/submission/hand_in.h"

#include "check/run/tempdir.h"
#include "check/submission/file_walk.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

enum { MOST_HEADERS = 100, MOST_NAMED = 3 };

/* The files of the latest attempt. */
typedef struct {
    const student_files *student;
    const char *source_name;
    int64_t attempt;
} choice;

static bool counts(const choice *c, const owned_file *f) {
    return f->attempt == c->attempt;
}

static bool is_source(const owned_file *f) {
    return has_ending(f->own_path, ".c") && !f->file->is_folder && !f->file->trouble;
}

bool has_cpp_ending(const char *path) {
    return has_ending(path, ".cpp") || has_ending(path, ".cc") || has_ending(path, ".cxx");
}

/* ---- The naming rule ---- */

static bool is_student_number(const char *stem) {
    size_t digits = 0;
    for (const char *at = stem; *at != '\0'; at++) digits += isdigit((uint8_t)*at) != 0;
    return 2 * digits > strlen(stem) && !strpbrk(stem, " _-");
}

/* A browser adds " (1)" to a file that it downloads twice. */
static bool has_prescribed_name(const choice *c, const owned_file *source) {
    char *const stem = stem_of(name_of(source->own_path));
    if (fnmatch("?*([0-9])", stem, 0) == 0) stem[strcspn(stem, " (")] = '\0';
    const bool has_it =
        c->source_name ? strcmp(stem, c->source_name) == 0 : is_student_number(stem);
    free(stem);
    return has_it;
}

static bool is_in_own_zip(const owned_file *source) {
    char *const number = stem_of(name_of(source->own_path));
    bool is_in = false;
    for (const char *at = source->own_path; at && !is_in; at = strchr(at, '/')) {
        at += *at == '/';
        const char *const rest = at + strlen(number);
        is_in = strncmp(at, number, strlen(number)) == 0 &&
                (fnmatch(".zip/*", rest, FNM_CASEFOLD) == 0 ||
                 fnmatch("*([0-9]).zip/*", rest, FNM_CASEFOLD) == 0);
    }
    free(number);
    return is_in;
}

static char *describe_misnaming(const choice *c, const owned_file *source) {
    const student_files *const student = c->student;
    const char *const name = name_of(source->own_path);
    if (student->naming == NAMED_BY_OTHERS) return NULL;
    if (c->source_name)
        return has_prescribed_name(c, source)
                   ? NULL
                   : format_text("the source is named %s, but the exercise asks for %s.c", name,
                                 c->source_name);
    if (!has_prescribed_name(c, source) ||
        (student->naming == NAMED_WHOLLY && !is_in_own_zip(source)))
        return format_text(
            "it is %s, but the exercise asks for NUMBER.c and init.txt in NUMBER.zip",
            source->own_path);
    for (const owned_file *f = student->files; f < student->files + student->count; f++) {
        if (counts(c, f) && strcasecmp(name_of(f->own_path), "init.txt") == 0) return NULL;
    }
    return format_text("init.txt is missing");
}

/* ---- Which source ---- */

static bool has_word(const char *path, const char *const words[]) {
    for (; *words; words++) {
        for (const char *at = path; (at = strcasestr(at, *words)); at++) {
            if (at == path || !isalpha((uint8_t)at[-1])) return true;
        }
    }
    return false;
}

/* What speaks for a source, the weightiest first. */
enum { MERITS = 6 };

static void list_merits(const choice *c, const owned_file *f, int64_t merits[MERITS]) {
    int64_t depth = 0;
    for (const char *at = f->own_path; *at != '\0'; at++) depth += *at == '/';
    merits[0] = f->file->has_main;
    merits[1] = has_prescribed_name(c, f);
    merits[2] = f->upload;
    merits[3] = !has_word(f->own_path, (const char *const[]){"backup", "bak", "old", "copy",
                                                             "draft", "starter", "test", NULL});
    merits[4] = has_word(
        f->own_path, (const char *const[]){"final", "last", "resubmi", "solution", "fixed", NULL});
    merits[5] = -depth;
}

static bool is_likelier(const choice *c, const owned_file *one, const owned_file *other) {
    int64_t a[MERITS];
    int64_t b[MERITS];
    list_merits(c, one, a);
    list_merits(c, other, b);
    for (int32_t i = 0; i < MERITS; i++) {
        if (a[i] != b[i]) return a[i] > b[i];
    }
    return strverscmp(one->own_path, other->own_path) > 0; /* v2 after v1 */
}

/* Canvas's files may differ only in what it has added, so they go by their names in the download.
 */
static const char *shown_path(const owned_file *f) {
    if (f->upload == 0) return f->own_path;
    int32_t slashes = 0;
    for (const char *at = f->own_path; *at != '\0'; at++) slashes += *at == '/';
    const char *start = f->file->path + strlen(f->file->path);
    while (start > f->file->path && (start[-1] != '/' || slashes-- > 0)) start--;
    return start;
}

/* The paths of those files, as in "a, b, c and 4 more"; or NULL. */
static char *name_files(const choice *c, const owned_file *except, bool only_programs) {
    text_buffer names = {0};
    int32_t count = 0;
    for (const owned_file *f = c->student->files; f < c->student->files + c->student->count; f++) {
        if (f == except || !counts(c, f) || !*f->own_path) continue;
        if (!f->file->trouble && (only_programs ? !f->file->has_main : f->file->is_folder))
            continue;
        if (count++ < MOST_NAMED)
            append(&names, "%s%s", count > 1 ? ", " : "",
                   only_programs ? shown_path(f) : f->own_path);
        if (count <= MOST_NAMED && f->file->trouble)
            append(&names, " (which %s)", f->file->trouble);
    }
    if (count > MOST_NAMED) append(&names, " and %d more", count - MOST_NAMED);
    return names.text;
}

static char *explain_absence(const choice *c) {
    for (const owned_file *f = c->student->files; f < c->student->files + c->student->count; f++) {
        if (!counts(c, f)) continue;
        if (has_cpp_ending(f->own_path))
            return format_text("%s is a C++ file, and not C; the exercise asks for a .c file",
                               f->own_path);
        if (f->file->has_main)
            return format_text("%s has a program, but its name does not end in .c", f->own_path);
        if (f->file->trouble)
            return format_text("%s %s", *f->own_path ? f->own_path : "it", f->file->trouble);
    }
    char *const names = name_files(c, NULL, false);
    char *const text = names ? format_text("it holds no .c file, only %s", names)
                             : format_text("it holds no .c file");
    free(names);
    return text;
}

static char *write_remark(const choice *c, const owned_file *source) {
    int32_t attempts = 0;
    const owned_file *const files = c->student->files;
    for (int32_t i = 0; i < c->student->count; i++)
        attempts += i == 0 || files[i].attempt != files[i - 1].attempt;
    char *const passed_over = source ? name_files(c, source, true) : NULL;
    text_buffer remark = {0};
    if (attempts > 1)
        append(&remark, "this is the latest of %d attempts%s", attempts, passed_over ? "; " : "");
    if (passed_over) append(&remark, "%s was marked, and not %s", shown_path(source), passed_over);
    free(passed_over);
    return remark.text;
}

/* ---- What marking needs ---- */

/* Returns where it will be, as a text that the file owns. */
static const char *ask_for_copy(const owned_file *f, const char *folder) {
    listed_file *const file = f->file;
    file->copies = grow(file->copies, &file->copy_capacity, file->copy_count + 1, sizeof(char *));
    file->copies[file->copy_count] = format_text("%s/%s", folder, f->own_path);
    return file->copies[file->copy_count++];
}

/* Canvas's helper.h and helper-1.h have one name to the student. */
static bool is_replaced(const choice *c, const owned_file *f) {
    for (const owned_file *other = c->student->files;
         f->upload > 0 && other < c->student->files + c->student->count; other++) {
        if (other->upload > f->upload && strcmp(other->own_path, f->own_path) == 0) return true;
    }
    return false;
}

static void ask_for_sources(const choice *c, const owned_file *source, hand_in *work) {
    const size_t home = (size_t)(name_of(source->own_path) - source->own_path);
    int32_t headers = 0;
    work->folder = make_temp_folder();
    work->path = need(strdup(ask_for_copy(source, work->folder)));
    work->others = need(calloc(MOST_OTHER_SOURCES, sizeof(char *)));
    for (const owned_file *f = c->student->files; f < c->student->files + c->student->count; f++) {
        if (f == source || !counts(c, f) || f->file->is_folder || is_replaced(c, f)) continue;
        const bool is_near = strncmp(f->own_path, source->own_path, home) == 0;
        if (is_source(f) && is_near && !f->file->has_main &&
            work->other_count < MOST_OTHER_SOURCES) {
            work->others[work->other_count++] = need(strdup(ask_for_copy(f, work->folder)));
        } else if (has_ending(f->own_path, ".h") && headers++ < MOST_HEADERS) {
            ask_for_copy(f, work->folder);
        }
    }
}

void choose_source(const student_files *student, const char *source_name, hand_in *work) {
    choice c = {student, source_name, .attempt = 0};
    const owned_file *const end = student->files + student->count;
    for (const owned_file *f = student->files; f < end; f++) c.attempt = MAX(c.attempt, f->attempt);
    const owned_file *source = NULL;
    for (const owned_file *f = student->files; f < end; f++) {
        if (counts(&c, f) && is_source(f) && (!source || is_likelier(&c, f, source))) source = f;
    }
    work->trouble = source ? describe_misnaming(&c, source) : explain_absence(&c);
    work->remark = write_remark(&c, source);
    if (source) ask_for_sources(&c, source, work);
}
