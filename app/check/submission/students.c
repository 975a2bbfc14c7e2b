#include "check/submission/students.h"

#include "check/submission/file_walk.h"

#include <string.h>

typedef struct {
    student_list students;
    const char *source_name;
    int32_t download; /* that is being read */
} search;

/* ---- One student ---- */

static site_name read_plain_name(const folder_entry *e) {
    site_name who = {NO_SITE, .student = ""};
    const bool has_no_ending = e->is_folder && !has_archive_ending(e->name);
    char *const stem = has_no_ending ? need(strdup(e->name)) : stem_of(e->name);
    snprintf(who.student, sizeof who.student, "%s", stem);
    snprintf(who.name, sizeof who.name, "%s", stem);
    if (!e->is_folder) snprintf(who.own_name, sizeof who.own_name, "%s", e->name);
    free(stem);
    return who;
}

/* Moodle numbers its groups and its students apart, so there the name must agree too. */
static bool is_same_student(const site_name *a, const site_name *b) {
    if (a->site != b->site) return false;
    if (a->site == CANVAS || a->site == BRIGHTSPACE) return strcmp(a->id, b->id) == 0;
    return strcmp(a->student, b->student) == 0;
}

static student_files *find_student(const student_list *all, const site_name *who) {
    for (int32_t i = all->count - 1; i >= 0; i--) {
        student_files *const student = &all->items[i];
        if (student->is_in_class && is_same_student(&student->who, who)) return student;
    }
    return NULL;
}

static void add_files(student_files *student, const folder_entry *e, const site_name *who) {
    naming named = e->is_folder ? NAMED_WITHIN : NAMED_BY_OTHERS;
    if (who->site != NO_SITE) named = NAMED_WHOLLY;
    for (listed_file *file = e->first; file < e->end; file++) {
        const char *below = file->path + e->path_length;
        if (*who->own_name == '\0' && *below == '/') below++;
        char *const own_path = format_text("%s%s", who->own_name, below);
        student->files =
            grow(student->files, &student->capacity, student->count + 1, sizeof(owned_file));
        student->files[student->count++] = (owned_file){file, own_path, named, who->upload};
    }
    student->who.is_late |= who->is_late;
}

static void clear_files(student_files *student) {
    FOR_EACH_FILE (f, student) free(f->own_path);
    free(student->files);
}

static bool is_later(attempt a, attempt b) {
    return a.date != b.date ? a.date > b.date : a.download > b.download;
}

static void add_entry(search *s, const folder_entry *e, site_name who, bool is_in_class) {
    student_list *const all = &s->students;
    const attempt made = {who.attempt, s->download};
    const student_files fresh = {who, e->first, e->path_length, is_in_class, .attempt = made};
    student_files *student = is_in_class ? find_student(all, &who) : NULL;
    if (!student) {
        all->items = grow(all->items, &all->capacity, all->count + 1, sizeof(student_files));
        student = &all->items[all->count++];
        *student = fresh;
    } else if (is_later(made, student->attempt)) {
        clear_files(student);
        *student = fresh;
        student->has_earlier_attempt = true;
    } else if (is_later(student->attempt, made)) {
        student->has_earlier_attempt = true;
        return;
    }
    add_files(student, e, &who);
}

/* ---- A class ---- */

static void leave_out(search *s, const folder_entry *e) {
    append(&s->students.left_out, "%s%s", s->students.left_out.length > 0 ? ", " : "", e->name);
}

/* Nothing says whose a loose header is, so any loose source beside it may include it. */
static void share_header(search *s, const entry_list *entries, const folder_entry *header) {
    const site_name name = read_plain_name(header);
    FOR_EACH_ENTRY (e, entries) {
        if (e->is_folder || !e->has_work) continue;
        const site_name who = read_plain_name(e);
        student_files *const student = find_student(&s->students, &who);
        if (student) add_files(student, header, &name);
    }
}

static void read_folder(search *s, const folder_entry *folder, layout_choice choice);

static void read_class(search *s, const entry_list *entries, bool is_from_site) {
    FOR_EACH_ENTRY (e, entries) {
        const site_name who = read_site_name(e->name);
        if (is_from_site && who.site != NO_SITE) {
            add_entry(s, e, who, true);
        } else if (is_paperwork(e)) {
            leave_out(s, e);
        } else if (is_site_download(e)) {
            read_folder(s, e, BY_CONTENTS);
        } else {
            add_entry(s, e, read_plain_name(e), true);
        }
    }
    FOR_EACH_ENTRY (e, entries) {
        if (!is_from_site && !e->is_folder && has_ending(e->name, ".h"))
            share_header(s, entries, e);
    }
}

static void read_folder(search *s, const folder_entry *folder, layout_choice choice) {
    const folder_kind kind = classify_folder(folder, s->source_name, choice);
    const entry_list entries = list_entries(folder);
    if (kind == AMBIGUOUS) {
        s->students.ambiguous = folder->first;
    } else if (kind == ONE_STUDENT) {
        /* By itself, a name such as Canvas's may be chance. */
        const site_name who = read_site_name(folder->name);
        const bool is_from_site = who.site != NO_SITE && who.site != CANVAS;
        add_entry(s, folder, is_from_site ? who : read_plain_name(folder), false);
    } else if (kind == WRAPPER) {
        FOR_EACH_ENTRY (e, &entries) {
            if (e->is_folder) read_folder(s, e, choice);
            if (!e->is_folder) leave_out(s, e);
        }
    } else {
        read_class(s, &entries, kind == SITE_CLASS);
    }
    free(entries.items);
}

/* Blackboard puts the assignment's title before the user name, and both may have underscores. The
 * title is what all the students share. */
static void find_user_names(student_files *first, const student_files *end) {
    const student_files *model = NULL;
    size_t shared = MOST_NAME;
    for (const student_files *s = first; s < end; s++) {
        if (s->who.site != BLACKBOARD) continue;
        if (!model) model = s;
        size_t title = 0;
        for (size_t i = 0; s->who.student[i] != '\0' && s->who.student[i] == model->who.student[i];
             i++) {
            if (s->who.student[i] == '_') title = i + 1;
        }
        shared = MIN(shared, title);
    }
    for (student_files *s = first; s < end; s++) {
        if (s->who.site == BLACKBOARD)
            memmove(s->who.id, s->who.student + shared, strlen(s->who.student + shared) + 1);
    }
}

static int by_place(const void *one, const void *other) {
    return compare_files(((const student_files *)one)->first,
                         ((const student_files *)other)->first);
}

student_list find_students(const file_list *all, const char *source_name, layout_choice choice) {
    search s = {.source_name = source_name};
    const entry_list operands = list_operands(all);
    /* As from `dewdrop check bubbles *` in an unpacked download. Those files are one download. */
    const bool is_unpacked = operands.count > 1 && choice != AS_ONE && has_site_names(&operands);
    FOR_EACH_ENTRY (e, &operands) {
        const site_name who = read_site_name(e->name);
        if (is_unpacked && who.site != NO_SITE && !is_site_download(e)) {
            add_entry(&s, e, who, true);
            continue;
        }
        const bool is_download = e->is_folder;
        s.download += is_download;
        read_folder(&s, e, choice);
        s.download += is_download;
    }
    free(operands.items);
    if (s.students.count == 0) return s.students;
    find_user_names(s.students.items, s.students.items + s.students.count);
    qsort(s.students.items, (size_t)s.students.count, sizeof(student_files), by_place);
    return s.students;
}

void clear_students(student_list *students) {
    for (int32_t i = 0; i < students->count; i++) clear_files(&students->items[i]);
    free(students->items);
    free(students->left_out.text);
}
