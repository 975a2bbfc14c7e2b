#include "check/submission/hand_in.h"

#include "check/run/tempdir.h"
#include "check/submission/archive.h"
#include "check/submission/c_tokens.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_DEPTH = 12, MOST_SOURCE_BYTES = 4 << 20 };

/* ---- Names ---- */

/* Without its ending. The caller's. */
static char *stem_of(const char *name) {
    const bool has_kind = is_archive(name) || has_ending(name, ".c");
    const size_t length = has_kind ? (size_t)(strrchr(name, '.') - name) : strlen(name);
    return format_text("%.*s", (int)length - (has_ending(name, ".tar.gz") ? 4 : 0), name);
}

static bool is_student_number(const char *stem) {
    size_t digits = 0;
    for (const char *at = stem; *at != '\0'; at++) digits += isdigit((uint8_t)*at) != 0;
    return 2 * digits > strlen(stem) && !strpbrk(stem, " _-");
}

/* As Moodle, Blackboard, Canvas and Gradescope name one student's work. */
static bool is_named_by_site(const char *name) {
    static const char *const PATTERNS[] = {"*_assignsubmission_*", "*_attempt_*",
                                           "*_[0-9]*[0-9]_[0-9]*[0-9]_*", "submission",
                                           "submission_[0-9]*"};
    for (int32_t i = 0; i < COUNT(PATTERNS); i++) {
        if (fnmatch(PATTERNS[i], name, 0) == 0) return true;
    }
    return false;
}

/* What is left of a site's name without its parts that differ from file to file. The caller's. */
static char *student_of(const char *name) {
    char *const student = stem_of(name);
    char *end = strstr(student, "_assignsubmission_");
    if (!end) end = strstr(student, "_attempt_");
    for (char *at = student; !end && (at = strchr(at, '_')); at++) {
        char *const next = at + 1 + strspn(at + 1, "0123456789");
        if (next > at + 2 && fnmatch("_[0-9]*[0-9]_*", next, 0) == 0) end = next;
    }
    if (end) *end = '\0';
    return student;
}

/* Sites put their own words before a name, and "-1" or " (1)" after it, or replace it whole. */
static bool could_have_been(const char *name, const char *number) {
    char *const stem = stem_of(name);
    const char *const own = strrchr(stem, '_') ? strrchr(stem, '_') + 1 : stem;
    const bool is_kept = strncmp(own, number, strlen(number)) == 0 &&
                         (!own[strlen(number)] || !fnmatch("-[0-9]", own + strlen(number), 0) ||
                          !fnmatch("*([0-9])", own + strlen(number), 0));
    const bool is_replaced = strncmp(stem, "submission", strlen("submission")) == 0 ||
                             (*own == '\0' && is_named_by_site(stem));
    free(stem);
    return is_kept || is_replaced;
}

/* ---- Folders ---- */

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.' && strcmp(entry->d_name, "__MACOSX") != 0;
}

typedef struct {
    char **paths;
    int32_t count;
} listing;

static listing list_folder(const char *folder) {
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_visible, alphasort);
    listing list = {need(calloc((size_t)MAX(count, 1), sizeof(char *))), 0};
    for (; list.count < count; list.count++) {
        list.paths[list.count] = format_text("%s/%s", folder, entries[list.count]->d_name);
        free(entries[list.count]);
    }
    free(entries);
    return list;
}

static void clear_listing(listing *list) {
    for (int32_t i = 0; i < list->count; i++) free(list->paths[i]);
    free(list->paths);
}

static bool is_folder(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

static bool is_source_file(const char *path) {
    struct stat facts;
    return has_ending(path, ".c") && stat(path, &facts) == 0 && S_ISREG(facts.st_mode) &&
           facts.st_size <= MOST_SOURCE_BYTES && access(path, R_OK) == 0;
}

static bool has_main(const char *path) {
    const file_content content = read_file(path);
    const bool has_it = defines_main(content.bytes);
    free(content.bytes);
    return has_it;
}

char **list_other_sources(const char *path, int32_t *count) {
    char *const folder = folder_of(path);
    const listing list = list_folder(folder);
    *count = 0;
    for (int32_t i = 0; i < list.count; i++) {
        char *const other = list.paths[i];
        if (is_source_file(other) && strcmp(other, path) != 0 && !has_main(other)) {
            list.paths[(*count)++] = other;
        } else {
            free(other);
        }
    }
    free(folder);
    return list.paths;
}

/* ---- One student's folder or archive ---- */

typedef struct {
    const exercise *task;
    allowance left;
    char *source; /* the likeliest so far */
    char parcel[256];
    int32_t merit; /* how likely */
    bool is_named_right, has_input;
    char *trouble; /* with the first archive that did not unpack */
} search;

/* `parcel` is the name of the archive around it, or else of the hand-in's folder. */
static void consider(search *s, const char *path, const char *parcel, int32_t depth) {
    char *const stem = stem_of(name_of(path));
    const bool is_prescribed =
        s->task->source_name ? strcmp(stem, s->task->source_name) == 0 : is_student_number(stem);
    const bool is_named_right =
        is_prescribed && (s->task->source_name || could_have_been(parcel, stem));
    const int32_t merit =
        (4 * is_named_right + 2 * has_main(path) + is_prescribed + 1) * MOST_DEPTH - depth;
    if (!s->source || merit > s->merit) {
        free(s->source);
        s->source = need(strdup(path));
        snprintf(s->parcel, sizeof s->parcel, "%s", parcel);
        s->merit = merit;
        s->is_named_right = is_named_right;
    }
    free(stem);
}

static void look_in(search *s, const char *path, const char *parcel, int32_t depth) {
    if (depth >= MOST_DEPTH || stop_signal()) return;
    if (is_folder(path)) {
        listing list = list_folder(path);
        for (int32_t i = 0; i < list.count; i++) look_in(s, list.paths[i], parcel, depth + 1);
        clear_listing(&list);
    } else if (is_archive(path)) {
        char *const folder = make_temp_folder();
        char *const trouble = unpack(path, folder, &s->left);
        if (trouble) remove_tree(folder);
        look_in(s, folder, name_of(path), depth + 1);
        free(s->trouble ? trouble : NULL);
        if (!s->trouble) s->trouble = trouble;
        free(folder);
    } else if (is_source_file(path)) {
        consider(s, path, parcel, depth);
    } else {
        s->has_input |= strcasecmp(name_of(path), "init.txt") == 0;
    }
}

static char *describe_misnaming(const search *s) {
    const char *const name = name_of(s->source);
    if (s->task->source_name)
        return s->is_named_right
                   ? NULL
                   : format_text("the source is named %s, but the exercise asks for %s.c", name,
                                 s->task->source_name);
    if (s->is_named_right && s->has_input) return NULL;
    if (s->is_named_right) return format_text("init.txt is missing");
    return format_text(
        "it is %s in %s, but the exercise asks for NUMBER.c and init.txt in NUMBER.zip", name,
        s->parcel);
}

/* `content` is the path itself, or the folder to which it has been unpacked. */
static void open_parcel(const exercise *task, const char *content, const char *name,
                        hand_in *found) {
    search s = {task, .left = FULL_ALLOWANCE};
    look_in(&s, content, name, 0);
    found->path = s.source;
    found->is_source = true;
    /* A site may put a folder around a bare file. */
    listing entries = list_folder(content);
    if (is_named_by_site(name) && !is_archive(name) && entries.count == 1 &&
        is_source_file(entries.paths[0]))
        s.is_named_right = s.has_input = true;
    clear_listing(&entries);
    if (s.source) free(s.trouble);
    found->trouble = s.source    ? describe_misnaming(&s)
                     : s.trouble ? s.trouble
                                 : format_text("it holds no .c file");
}

/* ---- A class ---- */

static bool holds_work(const char *path, int32_t depth) {
    if (!is_folder(path)) return is_archive(path) || (is_source_file(path) && has_main(path));
    listing list = list_folder(path);
    bool holds = false;
    for (int32_t i = 0; i < list.count && !holds && depth < MOST_DEPTH; i++)
        holds = holds_work(list.paths[i], depth + 1);
    clear_listing(&list);
    return holds;
}

/* Lists the hand-ins in a folder, past any lone folder around them. It lists none unless the folder
 * is a class's: two or more hold work, and none is the folder's own source. */
static listing list_class(const exercise *task, const char *folder, const char *name) {
    listing list = list_folder(folder);
    if (list.count == 1 && is_folder(list.paths[0]) && !is_named_by_site(name_of(list.paths[0]))) {
        const listing inner = list_class(task, list.paths[0], name);
        clear_listing(&list);
        return inner;
    }
    char *const stem = stem_of(name);
    char *const own_source = format_text("%s.c", task->source_name ? task->source_name : stem);
    int32_t works = 0;
    int32_t parcels = 0;
    bool is_one = is_named_by_site(stem);
    for (int32_t i = 0; i < list.count; i++) {
        const char *const entry = name_of(list.paths[i]);
        const bool holds = holds_work(list.paths[i], 0);
        works += holds;
        parcels += holds && !has_ending(entry, ".c");
        is_one |= strcmp(entry, own_source) == 0 || strcasecmp(entry, "init.txt") == 0;
    }
    const bool is_class = !is_named_by_site(stem) &&
                          (parcels >= 3 || (works >= 2 && !is_one && !is_student_number(stem)) ||
                           (parcels == 2 && !is_one));
    free(own_source);
    free(stem);
    if (is_class) return list;
    clear_listing(&list);
    return (listing){0};
}

/* What sites and teachers keep beside the hand-ins. */
static bool is_paperwork(const char *path) {
    static const char *const ENDINGS[] = {".txt", ".csv", ".yml", ".json", ".html", ".md", ".h"};
    for (int32_t i = 0; i < COUNT(ENDINGS); i++) {
        if (has_ending(path, ENDINGS[i])) return !is_folder(path);
    }
    return false;
}

static void add(hand_in_list *all, const exercise *task, const char *given, const char *place,
                bool may_be_class) {
    char *const path = realpath(given, NULL);
    hand_in found = {need(strdup(place)),
                     .trouble = path ? NULL : format_text("cannot read: %s", strerror(errno))};
    const bool is_parcel = path && (is_folder(path) || is_archive(given));
    const char *const name = name_of(path && is_folder(path) ? path : given);
    char *const unpacked = is_parcel && !is_folder(path) ? make_temp_folder() : NULL;
    if (unpacked) found.trouble = unpack(path, unpacked, &FULL_ALLOWANCE);
    const char *const content = unpacked ? unpacked : path;
    listing class = is_parcel && !found.trouble && may_be_class ? list_class(task, content, name)
                                                                : (listing){0};

    for (int32_t i = 0; i < class.count; i++) {
        if (is_paperwork(class.paths[i])) continue;
        char *const inner =
            format_text("%s%s", place, class.paths[i] + strlen(content) + has_ending(place, "/"));
        add(all, task, class.paths[i], inner, false);
        all->items[all->count - 1].is_from_download = true;
        free(inner);
    }
    if (class.count > 0) {
        free(found.place);
    } else {
        if (!path || found.trouble) {
            if (unpacked) remove_tree(unpacked);
        } else if (is_parcel) {
            open_parcel(task, content, name, &found);
        } else if (has_ending(given, ".c") ? is_source_file(given) : access(path, X_OK) == 0) {
            found.path = need(strdup(path));
            found.is_source = has_ending(given, ".c");
        } else {
            found.trouble =
                format_text("cannot be run; expected an executable, a .c file, a folder or a zip");
        }
        found.is_foreign = !found.path && !is_parcel;
        found.student = student_of(name);
        all->items = grow(all->items, &all->capacity, all->count + 1, sizeof found);
        all->items[all->count++] = found;
    }
    clear_listing(&class);
    free(unpacked);
    free(path);
}

static bool has_namesake(const hand_in_list *all, int32_t index, int32_t among) {
    for (int32_t i = 0; i < among; i++) {
        if (i != index && strcasecmp(all->items[i].student, all->items[index].student) == 0)
            return true;
    }
    return false;
}

static void clear_hand_in(hand_in *item) {
    free(item->place);
    free(item->student);
    free(item->path);
    free(item->trouble);
}

/* Some sites list each of a student's files apart. A report beside the source gets no row. */
static void drop_enclosures(hand_in_list *all) {
    for (int32_t i = all->count - 1; i >= 0; i--) {
        hand_in *const item = &all->items[i];
        bool has_other = false;
        for (int32_t j = 0; j < all->count; j++)
            has_other |= j != i && (all->items[j].path || j < i) &&
                         strcmp(all->items[j].student, item->student) == 0;
        if (item->path || !has_other || !is_named_by_site(name_of(item->place))) continue;
        clear_hand_in(item);
        memmove(item, item + 1, (size_t)(--all->count - i) * sizeof *item);
    }
}

/* Those of one name, as in ali/bubbles.c and eva/bubbles.c, go by their paths. */
static void tell_namesakes_apart(hand_in_list *all) {
    bool *const shares_name = need(calloc((size_t)all->count + 1, sizeof(bool)));
    for (int32_t i = 0; i < all->count; i++) shares_name[i] = has_namesake(all, i, all->count);
    for (int32_t i = 0; i < all->count; i++) {
        hand_in *const item = &all->items[i];
        for (int32_t try = 1; shares_name[i] && (try == 1 || has_namesake(all, i, i)); try++) {
            free(item->student);
            item->student = format_text(try == 1 ? "%s" : "%s (%d)", item->place, try);
        }
    }
    free(shares_name);
}

hand_in_list find_hand_ins(const exercise *task, const char *const paths[], int32_t count,
                           bool may_be_classes) {
    hand_in_list all = {0};
    for (int32_t i = 0; i < count; i++) add(&all, task, paths[i], paths[i], may_be_classes);
    drop_enclosures(&all);
    tell_namesakes_apart(&all);
    return all;
}

void clear_hand_ins(hand_in_list *list) {
    for (int32_t i = 0; i < list->count; i++) clear_hand_in(&list->items[i]);
    free(list->items);
}
