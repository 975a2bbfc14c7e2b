#include "check/submission/site_name.h"

#include <assert.h>
#include <regex.h>
#include <string.h>

enum { MOST_GROUPS = 12 };

typedef struct {
    const char *text;
    regmatch_t groups[MOST_GROUPS];
} match;

static bool matches(match *m, const char *pattern) {
    regex_t compiled;
    const int failure = regcomp(&compiled, pattern, REG_EXTENDED);
    assert(failure == 0);
    const bool does = failure == 0 && regexec(&compiled, m->text, MOST_GROUPS, m->groups, 0) == 0;
    regfree(&compiled);
    return does;
}

static void copy_group(char to[MOST_NAME], const match *m, int32_t group) {
    const regmatch_t g = m->groups[group];
    snprintf(to, MOST_NAME, "%.*s", (int)(g.rm_eo - g.rm_so), m->text + MAX(g.rm_so, 0));
}

static int64_t number_in(const match *m, int32_t group) {
    return m->groups[group].rm_so < 0 ? 0 : strtoll(m->text + m->groups[group].rm_so, NULL, 10);
}

/* Ali Example_101_assignsubmission_file, and then a slash, or an underscore and the file's name. */
static bool read_moodle(match *m, site_name *n) {
    if (!strstr(m->text, "_assignsubmission_")) return false;
    if (!matches(m, "^((.*)_([0-9]+)|(.*))_assignsubmission_[a-z]*_?(.*)$")) return false;
    copy_group(n->student, m, 1);
    copy_group(n->name, m, m->groups[2].rm_so >= 0 ? 2 : 1);
    copy_group(n->id, m, 3);
    copy_group(n->own_name, m, 5);
    return true;
}

/* HW1_ali_attempt_2026-10-12-10-11-12_bubbles.c, and a receipt that ends in .txt instead. */
static bool read_blackboard(match *m, site_name *n) {
    if (!strstr(m->text, "_attempt_")) return false;
    if (!matches(m, "^((.*_)?([^_]+))_attempt_([0-9]{4}(-[0-9]{2}){5})(_(.*)|[.]txt)?$"))
        return false;
    copy_group(n->student, m, 1);
    copy_group(n->id, m, 3);
    copy_group(n->own_name, m, 7);
    for (regoff_t i = m->groups[4].rm_so; i < m->groups[4].rm_eo; i++) {
        if (m->text[i] != '-') n->attempt = 10 * n->attempt + (m->text[i] - '0');
    }
    return true;
}

/* "Sep 3, 2026 905 AM" or "3 September 2026 09:05", as 202609030905. 0 for another language. */
static int64_t read_date(const char *date) {
    static const char MONTHS[] = "JanFebMarAprMayJunJulAugSepOctNovDec";
    match m = {.text = date};
    if (!matches(&m, "^(([0-9]+) )?([A-Z][a-z]{2})[a-z.]*( ([0-9]+))?,? ([0-9]{4}) "
                     "([0-9]{1,2})[:_]?([0-9]{2})( ?([AP])M)?"))
        return 0;
    char month[MOST_NAME];
    char hour[MOST_NAME];
    copy_group(month, &m, 3);
    copy_group(hour, &m, 7);
    if (!strstr(MONTHS, month)) return 0;
    int64_t hours = strtoll(hour, NULL, 10);
    if (m.groups[10].rm_so >= 0) hours = hours % 12 + (date[m.groups[10].rm_so] == 'P' ? 12 : 0);
    const int64_t day = MIN(number_in(&m, 2), 99) + MIN(number_in(&m, 5), 99);
    const int64_t days =
        (number_in(&m, 6) * 100 + (strstr(MONTHS, month) - MONTHS) / 3 + 1) * 100 + day;
    return (days * 100 + hours) * 100 + number_in(&m, 8);
}

/* 1001-6203 - Ali Example - Sep 3, 2026 905 AM, and then a slash, or " - " and the file's name. */
static bool read_brightspace(match *m, site_name *n) {
    if (!strstr(m->text, " - ")) return false;
    if (!matches(m, "^([0-9]+)-[0-9]+ - (.*[^ ]) ?- ([^-]*[0-9]{4} [0-9][^-]*[^ -])( - (.*))?$"))
        return false;
    char date[MOST_NAME];
    copy_group(n->id, m, 1);
    copy_group(n->name, m, 2);
    copy_group(date, m, 3);
    copy_group(n->own_name, m, 5);
    snprintf(n->student, sizeof n->student, "%.200s_%.40s", n->name, n->id);
    n->attempt = read_date(date);
    return true;
}

/* Canvas adds -1 or a UUID to a name that the student has uploaded before. */
static void drop_canvas_suffix(char name[MOST_NAME]) {
    match m = {.text = name};
    if (!matches(&m,
                 "(-[0-9]{1,2}|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})+([.][A-Za-z0-9.]+)$"))
        return;
    memmove(name + m.groups[0].rm_so, name + m.groups[3].rm_so,
            strlen(name + m.groups[3].rm_so) + 1);
}

#define CANVAS_FILE "_(([0-9]+)_(.+)|(text|link)[.]html)$"

/* A group's name may end in a small number, as in team_1_1001_9001_bubbles.c. Returns the length
 * of such a name, or 0. */
static regoff_t measure_group_name(const char *name) {
    match m = {.text = name};
    if (!matches(&m, "^(([^_]*[^_0-9][^_]*_)+[0-9]{1,2})_[0-9]{3,}" CANVAS_FILE)) return 0;
    /* Canvas puts LATE after the whole name, so the next number is the id. */
    const char *const late = strcasestr(name, "_LATE_");
    return late && late < name + m.groups[1].rm_eo ? 0 : m.groups[1].rm_eo;
}

/* exampleali_LATE_1001_9001_bubbles.c, with the student's number and then the file's. A person's
 * name never has a number between underscores, so the first such number is the student's. */
static bool read_canvas(match *m, site_name *n) {
    if (!strchr(m->text, '_')) return false;
    const regoff_t skipped = measure_group_name(m->text);
    match rest = {.text = m->text + skipped};
    if (!matches(&rest, "_(anon_[[:alnum:]]+|[0-9]+)" CANVAS_FILE) &&
        !matches(&rest, "^(anon_[[:alnum:]]+)" CANVAS_FILE))
        return false;
    const int32_t before_id = (int32_t)(skipped + rest.groups[0].rm_so);
    const int32_t late = (int32_t)strlen("_LATE");
    n->is_late = (before_id >= late &&
                  strncasecmp(m->text + before_id - late, "_LATE", (size_t)late) == 0) ||
                 strncmp(m->text, "LATE_", (size_t)late) == 0;
    snprintf(n->name, sizeof n->name, "%.*s", MAX(0, before_id - (n->is_late ? late : 0)), m->text);
    snprintf(n->student, sizeof n->student, "%.*s", (int)(skipped + rest.groups[1].rm_eo), m->text);
    copy_group(n->id, &rest, 1);
    copy_group(n->own_name, &rest, rest.groups[4].rm_so >= 0 ? 4 : 2);
    drop_canvas_suffix(n->own_name);
    n->upload = number_in(&rest, 3);
    return true;
}

site_name read_site_name(const char *name) {
    match m = {.text = name};
    site_name n = {NO_SITE, .student = ""};
    if (read_moodle(&m, &n)) {
        n.site = MOODLE;
    } else if (read_blackboard(&m, &n)) {
        n.site = BLACKBOARD;
    } else if (read_brightspace(&m, &n)) {
        n.site = BRIGHTSPACE;
    } else if (read_canvas(&m, &n)) {
        n.site = CANVAS;
    }
    return n;
}

const char *name_site(course_site site) {
    static const char *const NAMES[] = {"a plain folder", "Moodle's layout", "Blackboard's layout",
                                        "Brightspace's layout", "Canvas's layout"};
    return NAMES[site];
}
