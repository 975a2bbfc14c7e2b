#include "check/submission/layout.h"

#include "check/submission/file_walk.h"

#include <fnmatch.h>
#include <string.h>

bool is_paperwork(const folder_entry *e) {
    static const char *const PATTERNS[] = {
        "index.htm*", "readme*", "task.*", "init.*", "bubbles*.txt", "makefile", "desktop.ini",
        "thumbs.db",  "*.h",     "*.csv",  "*.xls*", "*.yml",        "*.json"};
    if (e->has_work || e->is_folder) return false;
    for (int32_t i = 0; i < COUNT(PATTERNS); i++) {
        if (fnmatch(PATTERNS[i], e->name, FNM_CASEFOLD) == 0) return true;
    }
    return false;
}

static int32_t count_entries(const entry_list *entries, bool (*is_wanted)(const folder_entry *)) {
    int32_t count = 0;
    FOR_EACH_ENTRY (e, entries) count += is_wanted(e);
    return count;
}

static bool has_work(const folder_entry *e) {
    return e->has_work;
}

static bool is_folder(const folder_entry *e) {
    return e->is_folder;
}

/* bubbles(1).c, as a shared drive names the second upload of one name. */
static bool is_numbered_copy(const folder_entry *e) {
    return e->has_work && fnmatch("*([0-9]*)*", e->name, 0) == 0;
}

/* ---- Course sites ---- */

typedef enum {
    NOT_OF_SITE,
    MAYBE_OF_SITE,  /* one student's several programs in Canvas, or several students' */
    LIKELY_OF_SITE, /* one student's work in Canvas, as in the download of a resubmission */
    SURELY_OF_SITE
} site_evidence;

/* Canvas has no folders, and hw1_2026_10_12.zip with several programs is likely a class's. */
static bool may_be_download(const folder_entry *e) {
    int32_t programs = 0;
    for (const listed_file *file = e->first; file < e->end; file++) programs += file->has_main;
    return e->is_folder && (programs > 1 || !has_archive_ending(e->name));
}

/* Only Canvas's names can be had by chance, so most entries must have one, and no two the same
 * file's number. CSE_102_20231001_ali.c and CSE_102_20231002_eva.c pass that test as files of the
 * student 102, so names with only one id among them are never sure. */
static site_evidence look_for_site(const entry_list *entries) {
    site_name last = {NO_SITE, .student = ""};
    int32_t named = 0;
    bool has_several_ids = false;
    FOR_EACH_ENTRY (e, entries) {
        const site_name who = read_site_name(e->name);
        if (who.site == NO_SITE) continue;
        if (who.site != CANVAS) return SURELY_OF_SITE;
        if (who.upload != 0 && who.upload == last.upload) continue;
        has_several_ids |= named > 0 && strcmp(who.id, last.id) != 0;
        named++;
        last = who;
    }
    if (2 * named <= entries->count - count_entries(entries, is_paperwork)) return NOT_OF_SITE;
    if (has_several_ids) return SURELY_OF_SITE;
    /* Canvas writes a student's name in small letters. */
    if (strpbrk(last.name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")) return NOT_OF_SITE;
    if (count_entries(entries, may_be_download) > 0) return NOT_OF_SITE;
    return count_entries(entries, has_work) > 1 ? MAYBE_OF_SITE : LIKELY_OF_SITE;
}

bool has_site_names(const entry_list *entries) {
    return look_for_site(entries) >= LIKELY_OF_SITE;
}

/* The folder that is the only entry with a program, or the only one besides paperwork; or NULL. */
static const folder_entry *find_lone_folder(const entry_list *entries) {
    const bool is_alone = entries->count - count_entries(entries, is_paperwork) == 1;
    if (!is_alone && count_entries(entries, has_work) != 1) return NULL;
    FOR_EACH_ENTRY (e, entries) {
        if (e->is_folder && (is_alone || e->has_work)) return e;
    }
    return NULL;
}

bool is_site_download(const folder_entry *folder) {
    const entry_list entries = list_entries(folder);
    const folder_entry *const lone = find_lone_folder(&entries);
    const bool is_one =
        look_for_site(&entries) == SURELY_OF_SITE || (lone && is_site_download(lone));
    free(entries.items);
    return is_one;
}

/* ---- Plain folders ---- */

/* Whether it has a file that the task tells one student to hand in. */
static bool has_task_file(const entry_list *entries, const char *source_name) {
    char *const wanted = source_name ? format_text("%s.c", source_name) : format_text("init.txt");
    bool has_it = false;
    FOR_EACH_ENTRY (e, entries) has_it |= strcasecmp(e->name, wanted) == 0;
    free(wanted);
    return has_it;
}

static bool is_task_folder(const folder_entry *folder, const char *source_name) {
    const entry_list entries = list_entries(folder);
    const bool is_one =
        count_entries(&entries, has_work) == 1 && has_task_file(&entries, source_name);
    free(entries.items);
    return is_one;
}

static folder_kind classify_around(const entry_list *entries, const folder_entry *lone,
                                   const char *source_name, layout_choice choice) {
    const bool is_alone = entries->count - count_entries(entries, is_paperwork) == 1;
    const bool has_other_folder = count_entries(entries, is_folder) > 1;
    if (is_site_download(lone)) return has_other_folder ? PLAIN_CLASS : WRAPPER;
    if (choice == AS_CLASS)
        return is_alone && !is_task_folder(lone, source_name) ? WRAPPER : PLAIN_CLASS;
    const folder_kind inner = classify_folder(lone, source_name, choice);
    if (is_alone) return inner == ONE_STUDENT ? ONE_STUDENT : WRAPPER;
    /* Beside ali/ or ali.zip, eva/ or eva.pdf may be a student who sent no program. */
    if (has_other_folder || has_archive_ending(lone->name)) return AMBIGUOUS;
    return inner == ONE_STUDENT ? ONE_STUDENT : AMBIGUOUS;
}

static folder_kind classify_entries(const entry_list *entries, const char *source_name,
                                    layout_choice choice) {
    const site_evidence site = look_for_site(entries);
    if (site >= LIKELY_OF_SITE) return SITE_CLASS;
    const folder_entry *const lone = find_lone_folder(entries);
    if (lone) return classify_around(entries, lone, source_name, choice);
    if (choice == AS_CLASS) return PLAIN_CLASS;
    const int32_t works = count_entries(entries, has_work);
    if (works == 0 && count_entries(entries, is_folder) > 1) return PLAIN_CLASS;
    if (works <= 1) return ONE_STUDENT;
    if (count_entries(entries, is_numbered_copy) >= 2) return PLAIN_CLASS;
    return site == MAYBE_OF_SITE || has_task_file(entries, source_name) ? AMBIGUOUS : PLAIN_CLASS;
}

folder_kind classify_folder(const folder_entry *folder, const char *source_name,
                            layout_choice choice) {
    if (choice == AS_ONE) return ONE_STUDENT;
    const entry_list entries = list_entries(folder);
    const folder_kind kind =
        entries.count > 0 ? classify_entries(&entries, source_name, choice) : ONE_STUDENT;
    free(entries.items);
    return kind;
}
