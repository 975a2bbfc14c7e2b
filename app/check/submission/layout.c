#include "check/submission/layout.h"

#include "check/submission/file_walk.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

/* ---- The tree ---- */

/* A file, or a folder with all that is in it. */
typedef struct {
    listed_file *first, *end;
    int32_t start, length; /* of its name, in each of their paths */
    char name[MOST_NAME];
    bool is_folder;
    bool has_work; /* a program, or an archive that may have held one */
} node;

typedef struct {
    node *items; /* the caller's */
    int32_t count, capacity;
} node_list;

int compare_files(const void *one, const void *other) {
    const listed_file *const a = one;
    const listed_file *const b = other;
    if (a->operand != b->operand) return a->operand - b->operand;
    size_t i = 0;
    while (a->path[i] == b->path[i] && a->path[i] != '\0') i++;
    /* A slash sorts first, so that a folder's files stay together. */
    return (a->path[i] == '/' ? 1 : (uint8_t)a->path[i]) -
           (b->path[i] == '/' ? 1 : (uint8_t)b->path[i]);
}

static bool is_in(const node *n, const listed_file *file) {
    const int32_t end = n->start + n->length;
    return file->operand == n->first->operand &&
           strncmp(file->path, n->first->path, (size_t)end) == 0 &&
           (file->path[end] == '\0' || file->path[end] == '/');
}

static node_list list_nodes(listed_file *first, const listed_file *end, int32_t start) {
    node_list all = {0};
    for (listed_file *file = first; file < end; file++) {
        if ((int32_t)strlen(file->path) < start) continue; /* the folder itself */
        if (all.count == 0 || !is_in(&all.items[all.count - 1], file)) {
            all.items = grow(all.items, &all.capacity, all.count + 1, sizeof(node));
            node *const added = &all.items[all.count++];
            *added =
                (node){file, .start = start, .length = (int32_t)strcspn(file->path + start, "/")};
            snprintf(added->name, sizeof added->name, "%.*s", added->length, file->path + start);
        }
        node *const n = &all.items[all.count - 1];
        n->end = file + 1;
        n->is_folder |= file->is_folder || file->path[start + n->length] == '/';
        n->has_work |=
            file->has_main ||
            (file->trouble && (has_archive_ending(file->path) || has_ending(file->path, ".c")));
    }
    return all;
}

static node_list list_children(const node *parent) {
    return list_nodes(parent->first, parent->end, parent->start + parent->length + 1);
}

/* ---- Names ---- */

char *stem_of(const char *name) {
    const char *const dot = strrchr(name, '.');
    /* A folder such as ali.example has no ending. */
    const bool has_one =
        dot && dot != name && (strlen(dot) <= strlen(".html") || has_archive_ending(name));
    char *const stem = need(strndup(name, has_one ? (size_t)(dot - name) : strlen(name)));
    if (has_one && (has_ending(stem, ".tar") || has_ending(stem, ".c"))) *strrchr(stem, '.') = '\0';
    return stem;
}

static bool matches_any(const char *name, const char *const patterns[]) {
    for (; *patterns; patterns++) {
        if (fnmatch(*patterns, name, FNM_CASEFOLD) == 0) return true;
    }
    return false;
}

/* What sites and teachers keep beside the hand-ins. */
static bool is_paperwork(const node *n) {
    static const char *const PATTERNS[] = {
        "index.htm*", "readme*", "task.*", "init.*", "bubbles*.txt", "makefile", "desktop.ini",
        "thumbs.db",  "*.h",     "*.csv",  "*.xls*", "*.yml",        "*.json",   NULL};
    return !n->has_work && !n->is_folder && matches_any(n->name, PATTERNS);
}

/* Each word in it names a part or a version of a project, and so it names no person. */
static bool is_project_name(const node *n) {
    static const char *const WORDS[] = {
        "src",     "source",   "code",    "include", "lib",     "bin",    "obj",         "build",
        "cmake",   "debug",    "release", "doc",     "docs",    "report", "screenshots", "images",
        "test",    "tests",    "cases",   "main",    "starter", "final",  "last",        "new",
        "old",     "backup",   "bak",     "copy",    "of",      "draft",  "try",         "temp",
        "tmp",     "fixed",    "v",       "version", "part",    "hw",     "homework",    "bubble",
        "bubbles", "botanist", NULL};
    char *const stem = stem_of(n->name);
    int32_t words = 0;
    int32_t known = 0;
    for (const char *at = stem; *at != '\0'; at++) {
        size_t length = 0;
        while (isalpha((uint8_t)at[length]) || (uint8_t)at[length] > 0x7F) length++;
        /* A long number is a student's. */
        words += length > 0 || strspn(at, "0123456789") > 2;
        for (const char *const *word = WORDS; length > 0 && *word; word++)
            known += strlen(*word) == length && strncasecmp(at, *word, length) == 0;
        at += MAX(length, 1) - 1;
    }
    free(stem);
    return words > 0 && known == words;
}

/* bubbles(1).c, as a shared drive names the second upload of one name. */
static bool is_numbered_copy(const node *n) {
    return matches_any(n->name, (const char *const[]){"*([0-9])*", "*([0-9][0-9])*", NULL});
}

/* ---- What a folder is ---- */

typedef enum { ONE_STUDENT, PLAIN_CLASS, SITE_CLASS, EITHER } folder_kind;

/* Canvas's names count only if most are such, and no two have one file's number. */
static course_site find_site(const node_list *nodes) {
    int32_t canvas = 0;
    int32_t others = 0;
    int64_t last_upload = 0;
    for (const node *n = nodes->items; n < nodes->items + nodes->count; n++) {
        const site_name who = read_site_name(n->name);
        if (who.site != NO_SITE && who.site != CANVAS) return who.site;
        const bool is_canvas = who.site == CANVAS && (who.upload == 0 || who.upload != last_upload);
        canvas += is_canvas;
        others += !is_canvas && !is_paperwork(n);
        last_upload = who.upload;
    }
    const bool is_lone_file =
        canvas == 1 && others == 0 && nodes->count == 1 && !nodes->items->is_folder;
    return (canvas >= 2 && canvas > others) || is_lone_file ? CANVAS : NO_SITE;
}

typedef struct {
    int32_t works, personal_works, personal_archives, copies;
    int32_t personal_folders, personal_files; /* with work or without */
    bool has_loose_work, has_own_source, has_input;
} census;

static census take_census(const node_list *nodes, const char *source_name) {
    census c = {0};
    for (const node *n = nodes->items; n < nodes->items + nodes->count; n++) {
        const bool is_personal = !is_project_name(n) && !is_paperwork(n);
        char *const stem = stem_of(n->name);
        c.works += n->has_work;
        c.personal_works += n->has_work && is_personal;
        c.personal_archives += is_personal && has_archive_ending(n->name);
        c.personal_folders += is_personal && n->is_folder;
        c.personal_files += is_personal && !n->is_folder;
        c.copies += n->has_work && is_numbered_copy(n);
        c.has_loose_work |= n->has_work && !n->is_folder;
        c.has_own_source |=
            source_name && !n->is_folder && n->has_work && strcmp(stem, source_name) == 0;
        c.has_input |= strcasecmp(n->name, "init.txt") == 0;
        free(stem);
    }
    return c;
}

static folder_kind classify(const node_list *nodes, const char *source_name) {
    if (find_site(nodes) != NO_SITE) return SITE_CLASS;
    const census c = take_census(nodes, source_name);
    if (c.copies >= 2 || c.personal_works >= 3) return PLAIN_CLASS;
    /* init.txt is what a student packs beside the source. */
    if (c.has_input && c.has_loose_work) return c.personal_works == 2 ? EITHER : ONE_STUDENT;
    if (c.personal_works == 2) return PLAIN_CLASS;
    if (c.works >= 2 && (c.copies == 1 || (c.personal_works == 1 && c.has_own_source)))
        return EITHER;
    if (c.works != c.personal_works || c.has_loose_work) return ONE_STUDENT;
    /* One sent a program, and the others something else. */
    if (c.personal_folders >= 2) return PLAIN_CLASS;
    return c.personal_archives == 1 && c.personal_files >= 1 ? EITHER : ONE_STUDENT;
}

/* The entries of a folder, past any lone folder around them that is not a site's. */
static node_list look_inside(const node *folder) {
    node_list nodes = list_children(folder);
    const node *lone = NULL;
    int32_t others = 0;
    int32_t count = 0;
    for (const node *n = nodes.items; n < nodes.items + nodes.count; n++) {
        if (n->is_folder || n->has_work) lone = n;
        count += n->is_folder || n->has_work;
        others += !n->is_folder && !n->has_work && !is_paperwork(n) && !is_project_name(n);
    }
    if (count != 1 || !lone->is_folder || find_site(&nodes) != NO_SITE) return nodes;
    const node_list inner = look_inside(lone);
    /* Beside ali.zip, eva.pdf may be a student. Beside a whole class, it is the teacher's. */
    const bool goes_in = others == 0 || classify(&inner, NULL) != ONE_STUDENT;
    free(goes_in ? nodes.items : inner.items);
    return goes_in ? inner : nodes;
}

/* ---- Students ---- */

typedef struct {
    student_list students;
    const char *source_name;
} search;

static student_files *add_student(search *s, const node *n, site_name who, bool is_in_class) {
    student_list *const all = &s->students;
    all->items = grow(all->items, &all->capacity, all->count + 1, sizeof(student_files));
    if (who.site == NO_SITE) {
        char *const stem =
            n->is_folder && !has_archive_ending(n->name) ? need(strdup(n->name)) : stem_of(n->name);
        snprintf(who.student, sizeof who.student, "%s", stem);
        snprintf(who.name, sizeof who.name, "%s", stem);
        free(stem);
    }
    const naming by = who.site != NO_SITE ? NAMED_WHOLLY
                      : n->is_folder      ? NAMED_WITHIN
                                          : NAMED_BY_OTHERS;
    all->items[all->count] =
        (student_files){who, n->first, n->start + n->length, is_in_class, .naming = by};
    return &all->items[all->count++];
}

/* `own_name` is what the student called the node, and is empty for a folder that others made. */
static void give(student_files *student, const node *n, const char *own_name,
                 const site_name *who) {
    for (listed_file *file = n->first; file < n->end; file++) {
        const char *const below = file->path + n->start + n->length;
        char *const own_path =
            format_text("%s%s", own_name, below + (*own_name == '\0' && *below == '/'));
        student->files =
            grow(student->files, &student->capacity, student->count + 1, sizeof(owned_file));
        student->files[student->count++] = (owned_file){file, own_path, who->attempt, who->upload};
    }
    student->who.is_late |= who->is_late;
}

static void leave_out(search *s, const node *n) {
    append(&s->students.left_out, "%s%s", s->students.left_out.length > 0 ? ", " : "", n->name);
}

static void split(search *s, const node *folder, layout_choice choice, bool is_in_class);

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

static void split_by_site(search *s, const node_list *nodes, bool are_operands) {
    const int32_t first = s->students.count;
    for (const node *n = nodes->items; n < nodes->items + nodes->count; n++) {
        const site_name who = read_site_name(n->name);
        if (who.site == NO_SITE) {
            if (are_operands || !is_paperwork(n)) split(s, n, BY_CONTENTS, !are_operands);
            if (!are_operands && is_paperwork(n)) leave_out(s, n);
            continue;
        }
        student_files *student = NULL;
        for (int32_t i = s->students.count - 1; i >= first && !student; i--) {
            const site_name *const other = &s->students.items[i].who;
            const bool goes_by_id = *who.id && who.site != BLACKBOARD;
            if (other->site == who.site && strcmp(goes_by_id ? other->id : other->student,
                                                  goes_by_id ? who.id : who.student) == 0)
                student = &s->students.items[i];
        }
        give(student ? student : add_student(s, n, who, true), n, who.own_name, &who);
    }
    find_user_names(s->students.items + first, s->students.items + s->students.count);
}

/* ali.pdf and ali_report.pdf belong with ali.c. */
static student_files *find_owner(search *s, int32_t first, const node *n) {
    for (int32_t i = first; i < s->students.count; i++) {
        const char *const student = s->students.items[i].who.student;
        const size_t length = strlen(student);
        if (strncasecmp(n->name, student, length) == 0 && strchr("._- ", n->name[length]))
            return &s->students.items[i];
    }
    return NULL;
}

/* A section of a class must be plainly one, since a student may have several folders too. */
static bool is_section(const search *s, const node *n) {
    static const char *const SECTIONS[] = {"late*",   "*section*",     "*group*",
                                           "*class*", "*submissions*", NULL};
    const node_list nodes = look_inside(n);
    const census c = take_census(&nodes, s->source_name);
    const bool has_people = c.personal_works >= (matches_any(n->name, SECTIONS) ? 2 : 3) &&
                            !c.has_own_source && !c.has_input;
    const bool is_one =
        has_people || c.personal_archives >= 2 || (nodes.count > 1 && find_site(&nodes) != NO_SITE);
    free(nodes.items);
    return is_one;
}

static void split_plainly(search *s, const node_list *nodes) {
    const int32_t first = s->students.count;
    const site_name nobody = {NO_SITE, .student = ""};
    for (const node *n = nodes->items; n < nodes->items + nodes->count; n++) {
        if (n->has_work) split(s, n, n->is_folder && is_section(s, n) ? AS_CLASS : AS_ONE, true);
    }
    const int32_t with_work = s->students.count;
    for (const node *n = nodes->items; n < nodes->items + nodes->count; n++) {
        if (n->has_work) continue;
        student_files *const owner = find_owner(s, first, n);
        if (owner) {
            give(owner, n, n->name, &nobody);
        } else if (has_ending(n->name, ".h") && !n->is_folder) {
            /* Nothing says whose it is, so any loose source may include it. */
            for (int32_t i = first; i < with_work; i++) {
                if (s->students.items[i].naming == NAMED_BY_OTHERS)
                    give(&s->students.items[i], n, n->name, &nobody);
            }
        } else if (is_paperwork(n)) {
            leave_out(s, n);
        } else {
            split(s, n, AS_ONE, true);
        }
    }
}

static void split(search *s, const node *folder, layout_choice choice, bool is_in_class) {
    const node_list nodes =
        folder->is_folder && choice != AS_ONE ? look_inside(folder) : (node_list){0};
    folder_kind kind = nodes.count > 0 ? classify(&nodes, s->source_name) : ONE_STUDENT;
    if (choice == AS_CLASS && nodes.count > 0 && kind != SITE_CLASS) kind = PLAIN_CLASS;
    if (kind == EITHER && !is_in_class && !s->students.ambiguous)
        s->students.ambiguous = folder->first;
    if (kind == SITE_CLASS) {
        split_by_site(s, &nodes, false);
    } else if (kind == PLAIN_CLASS) {
        split_plainly(s, &nodes);
    } else {
        site_name who = read_site_name(folder->name);
        if (who.site == CANVAS) who = (site_name){NO_SITE, .student = ""};
        const char *const own_name = who.site != NO_SITE ? who.own_name
                                     : folder->is_folder ? ""
                                                         : folder->name;
        give(add_student(s, folder, who, is_in_class), folder, own_name, &who);
    }
    free(nodes.items);
}

static int by_place(const void *one, const void *other) {
    return compare_files(((const student_files *)one)->first,
                         ((const student_files *)other)->first);
}

student_list find_students(const file_list *all, const char *source_name, layout_choice choice) {
    search s = {.source_name = source_name};
    const node_list operands = list_nodes(all->items, all->items + all->count, 0);
    /* As from `dewdrop check bubbles *` in an unpacked download. */
    if (operands.count > 1 && choice != AS_ONE && find_site(&operands) != NO_SITE) {
        split_by_site(&s, &operands, true);
    } else {
        for (int32_t i = 0; i < operands.count; i++) split(&s, &operands.items[i], choice, false);
    }
    free(operands.items);
    if (s.students.items)
        qsort(s.students.items, (size_t)s.students.count, sizeof(student_files), by_place);
    return s.students;
}

void clear_students(student_list *students) {
    for (student_files *s = students->items; s < students->items + students->count; s++) {
        for (int32_t i = 0; i < s->count; i++) free(s->files[i].own_path);
        free(s->files);
    }
    free(students->items);
    free(students->left_out.text);
}
