#include "check/submission/hand_in.h"

#include "check/run/tempdir.h"
#include "check/submission/file_walk.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

enum { MOST_HEADERS = 100, MOST_NAMED = 3 };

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
static bool has_prescribed_name(const owned_file *source, const char *source_name) {
    char *const stem = stem_of(name_of(source->own_path));
    if (fnmatch("?*([0-9])", stem, 0) == 0) stem[strcspn(stem, " (")] = '\0';
    const bool has_it = source_name ? strcmp(stem, source_name) == 0 : is_student_number(stem);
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

static char *describe_misnaming(const student_files *student, const owned_file *source,
                                const char *source_name) {
    if (source->naming == NAMED_BY_OTHERS) return NULL;
    const bool has_name = has_prescribed_name(source, source_name);
    if (source_name && has_name) return NULL;
    if (source_name)
        return format_text("the source is named %s, but the exercise asks for %s.c",
                           name_of(source->own_path), source_name);
    if (!has_name || (source->naming == NAMED_WHOLLY && !is_in_own_zip(source)))
        return format_text(
            "it is %s, but the exercise asks for NUMBER.c and init.txt in NUMBER.zip",
            source->own_path);
    FOR_EACH_FILE (f, student) {
        if (strcasecmp(name_of(f->own_path), "init.txt") == 0) return NULL;
    }
    return format_text("init.txt is missing");
}

/* ---- What to say ---- */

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

/* Adds the next of a list such as "a, b, c and 4 more". */
static void append_name(text_buffer *list, const char *name, int32_t place, int32_t count) {
    if (place < MOST_NAMED) append(list, "%s%s", place > 0 ? ", " : "", name);
    if (place == MOST_NAMED) append(list, " and %d more", count - MOST_NAMED);
}

static char *describe_trouble(const owned_file *f) {
    return format_text("%s %s", *f->own_path ? f->own_path : "it", f->file->trouble);
}

static bool is_named_file(const owned_file *f) {
    return *f->own_path != '\0' && !f->file->is_folder;
}

static char *explain_absence(const student_files *student) {
    FOR_EACH_FILE (f, student) {
        if (has_cpp_ending(f->own_path))
            return format_text("%s is a C++ file, and not C; the exercise asks for a .c file",
                               f->own_path);
        if (f->file->has_main)
            return format_text("%s has a program, but its name does not end in .c", f->own_path);
        if (f->file->trouble) return describe_trouble(f);
    }
    int32_t count = 0;
    FOR_EACH_FILE (f, student) count += is_named_file(f);
    text_buffer text = {0};
    append(&text, "it holds no .c file%s", count > 0 ? ", only " : "");
    int32_t place = 0;
    FOR_EACH_FILE (f, student) {
        if (is_named_file(f)) append_name(&text, f->own_path, place++, count);
    }
    return finish_text(&text);
}

static void begin_clause(text_buffer *remark) {
    if (remark->length > 0) append(remark, "; ");
}

/* Of what is passed over before any program is marked. */
static char *write_remark(const student_files *student, const hand_in *work) {
    text_buffer remark = {0};
    if (student->has_earlier_attempt) append(&remark, "this is the latest of several attempts");
    if (work->trouble) return remark.text;
    int32_t programs = 0;
    int32_t named = 0;
    FOR_EACH_FILE (f, student) {
        programs += is_source(f) && f->file->has_main;
        const bool is_misnamed = f->file->has_main && !is_source(f);
        if (!is_misnamed && !f->file->trouble) continue;
        if (named++ >= MOST_NAMED) continue;
        begin_clause(&remark);
        append(&remark, "%s %s", *f->own_path ? f->own_path : "it",
               is_misnamed ? "was not marked, as its name does not end in .c" : f->file->trouble);
    }
    if (programs > MOST_PROGRAMS) {
        begin_clause(&remark);
        append(&remark, "only %d of its %d programs were considered", MOST_PROGRAMS, programs);
    }
    return remark.text;
}

char *complete_remark(const hand_in *work, int32_t marked) {
    text_buffer remark = {0};
    if (work->remark) append(&remark, "%s", work->remark);
    if (work->trouble || work->program_count < 2) return remark.text;
    begin_clause(&remark);
    append(&remark, "%s was marked, and not ", work->programs[marked].name);
    int32_t place = 0;
    for (int32_t i = 0; i < work->program_count; i++) {
        if (i != marked)
            append_name(&remark, work->programs[i].name, place++, work->program_count - 1);
    }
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

/* Canvas's helper.h and helper-1.h have one name to the student, as have those in ali/ and ali.zip.
 */
static bool is_replaced(const student_files *student, const owned_file *f) {
    FOR_EACH_FILE (other, student) {
        const bool is_later = other->upload == f->upload ? other > f : other->upload > f->upload;
        if (is_later && strcmp(other->own_path, f->own_path) == 0) return true;
    }
    return false;
}

static void ask_for_sources(const student_files *student, const owned_file *source, candidate *c) {
    const size_t home = (size_t)(name_of(source->own_path) - source->own_path);
    int32_t headers = 0;
    c->folder = make_temp_folder();
    c->path = need(strdup(ask_for_copy(source, c->folder)));
    c->others = need(calloc(MOST_OTHER_SOURCES, sizeof(char *)));
    FOR_EACH_FILE (f, student) {
        if (f->file->is_folder || strcmp(f->own_path, source->own_path) == 0) continue;
        const bool is_near = strncmp(f->own_path, source->own_path, home) == 0;
        if (is_source(f) && is_near && !f->file->has_main && c->other_count < MOST_OTHER_SOURCES) {
            if (!is_replaced(student, f))
                c->others[c->other_count++] = need(strdup(ask_for_copy(f, c->folder)));
        } else if (has_ending(f->own_path, ".h") && headers++ < MOST_HEADERS) {
            if (!is_replaced(student, f)) ask_for_copy(f, c->folder);
        }
    }
}

/* Where no source has a main, each is tried, so that the compiler can say what is wrong. */
static void add_programs(const student_files *student, const char *source_name, bool with_task_name,
                         hand_in *work) {
    bool has_main = false;
    FOR_EACH_FILE (f, student) has_main |= is_source(f) && f->file->has_main;
    FOR_EACH_FILE (f, student) {
        if (!is_source(f) || f->file->has_main != has_main) continue;
        if (has_prescribed_name(f, source_name) != with_task_name) continue;
        if (work->program_count == MOST_PROGRAMS) return;
        candidate *const added = &work->programs[work->program_count++];
        added->name = need(strdup(shown_path(f)));
        added->has_task_name = with_task_name;
        added->misnaming = describe_misnaming(student, f, source_name);
        ask_for_sources(student, f, added);
    }
}

/* One such as bubbles.c.txt gets 0, but the teacher is told what it would have had. */
static void add_misnamed_program(const student_files *student, hand_in *work) {
    FOR_EACH_FILE (f, student) {
        if (!f->file->has_main || has_cpp_ending(f->own_path) || work->program_count > 0) continue;
        candidate *const added = &work->programs[work->program_count++];
        added->name = need(strdup(shown_path(f)));
        ask_for_sources(student, f, added);
    }
}

/* A file that we could not read, and that the mark may depend on; or NULL. */
static const owned_file *find_unread(const student_files *student, const hand_in *work) {
    const bool has_task_program = work->program_count > 0 && work->programs[0].has_task_name;
    FOR_EACH_FILE (f, student) {
        if (!is_our_trouble(f->file->trouble)) continue;
        if (has_ending(f->file->path, ".c") || has_ending(f->file->path, ".h")) return f;
        const bool may_hold_one = f->file->is_folder || has_archive_ending(f->file->path);
        if (may_hold_one && !has_task_program) return f;
    }
    return NULL;
}

void find_programs(const student_files *student, const char *source_name, hand_in *work) {
    add_programs(student, source_name, true, work);
    add_programs(student, source_name, false, work);
    const owned_file *const unread = find_unread(student, work);
    work->is_our_trouble = unread != NULL;
    if (unread) {
        work->trouble = describe_trouble(unread);
    } else if (work->program_count == 0) {
        work->trouble = explain_absence(student);
        add_misnamed_program(student, work);
    }
    work->remark = write_remark(student, work);
}
