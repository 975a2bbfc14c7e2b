/* Seeded classes with namesakes, groups, colliding numbers and shuffled rows, in sheets of each
 * kind. Each student gets their own scaled mark or is listed, and every other byte is unchanged.
 * SEED in the environment chooses the classes, and ROUNDS says how many. */
#include "../lib/testing.h"

#include "check/sheet/moodle_sheet.h"
#include "check/sheet/points.h"
#include "check/sheet/roster.h"

#include <locale.h>
#include <unistd.h>

enum { STUDENTS = 9, GROUPS = 4 };

typedef struct {
    const char *before_group, *group, *after_group;
    const char *participant, *in_folder, *zeros, *date;
} language;

static const language LANGUAGES[] = {
    {"Identifier|Full name|Email address|Status|", "Group|",
     "Grade|Maximum grade|Grade can be changed|Last modified (submission)|Last modified (grade)|"
     "Feedback comments",
     "Participant ", "Participant", ".00", "Thursday, 31 December 2026, 4:56 AM"},
    {"ID|Vollständiger Name|E-Mail-Adresse|Status|", "Gruppe|",
     "Bewertung|Bestwertung|Bewertung kann geändert werden|Zuletzt geändert (Abgabe)|"
     "Zuletzt geändert (Bewertung)|Feedback als Kommentar",
     "Teilnehmer/in", "Teilnehmerin", ",00", "Donnerstag, 31. Dezember 2026, 04:56"},
    {"Tanımlayıcı|Tam adı|E-posta adresi|Durum|", "Grup|",
     "Not|Enyüksek not|Not değiştirilebilir|Son düzenleme (gönderim)|Son düzenleme (not)|"
     "Geri bildirim yorumları",
     "Katılımcı", "Katılımcı", ",00", "Perşembe, 31 Aralık 2026, 4:56 AM"},
    {"ID|氏名|メール|ステータス|", "グループ|", "評点|最大評点|変更可|提出日時|評定日時|コメント",
     "参加者", "参加者", ".00", "2026年 12月 31日(木曜日) 04:56"},
};

/* As in a sheet, and as in a download. */
static const char *const NAMES[][2] = {
    {"Ali Example", "Ali Example"}, {"Eva O'Sample", "Eva OSample"},
    {"Çağla Örnek", "Çağla Örnek"}, {"Ali", "Ali"},
    {"Örnek, Can", "Örnek, Can"},   {"山田 花子", "山田 花子"},
    {"Dua Li", "Dua Li"},           {"Efe Kaya", "Efe Kaya"},
    {"Eva Maria", "Eva Maria"}};
static const char *const GROUP_NAMES[GROUPS] = {"Team 1", "Team 11", "Team 1.1", "Ali Example"};

typedef enum { SINGLE, BLIND, IN_GROUPS, GRADEBOOK, OWN_SHEET, KINDS } sheet_kind;

typedef struct {
    int32_t name, number, group;
    int32_t hand_in; /* or NO_HAND_IN */
    bool has_old_mark, is_late;
} pupil;

typedef struct {
    sheet_kind kind;
    const language *words;
    char separator;
    const char *line_end;
    int32_t maximum;
    bool replaces;
    pupil pupils[STUDENTS];
    hand_in works[STUDENTS];
    roster_entry entries[STUDENTS];
    int32_t work_count;
} school_class;

static int64_t setting(const char *name, int64_t otherwise) {
    const char *const value = getenv(name);
    return value ? strtoll(value, NULL, 10) : otherwise;
}

static bool one_in(dew_random *random, int32_t count) {
    return dew_random_below(random, count) == 0;
}

static int32_t add_work(school_class *c, const char *name, int32_t id, dew_random *random) {
    const int32_t i = c->work_count++;
    c->works[i] = (hand_in){.student = format_text("%s_%d", name, id),
                            .name = format_text("%s", name),
                            .id = format_text("%d", id),
                            .site = c->kind == GRADEBOOK ? CANVAS : MOODLE};
    c->entries[i] = (roster_entry){11 * i + dew_random_below(random, 11), format_text("<ş\\"),
                                   one_in(random, 8) ? format_text("no room") : NULL};
    return i;
}

/* Groups, students and running numbers all count from 1. The first student always hands in, and has
 * no namesake, so that the sheet is not refused. */
static school_class draw_class(dew_random *random) {
    school_class c = {0};
    c.kind = (sheet_kind)dew_random_below(random, KINDS);
    c.words = &LANGUAGES[dew_random_below(random, COUNT(LANGUAGES))];
    c.separator = ",;\t"[dew_random_below(random, 3)];
    c.line_end = (const char *[]){"\n", "\r\n", "\r"}[dew_random_below(random, 3)];
    c.maximum = (int32_t[]){10, 25, 100, 2000}[dew_random_below(random, 4)];
    c.replaces = one_in(random, 3);
    for (int32_t g = 0; c.kind == IN_GROUPS && g < GROUPS - 1; g++)
        add_work(&c, GROUP_NAMES[GROUPS - 1 - g], g + 1, random);
    for (int32_t i = 0; i < STUDENTS; i++) {
        pupil p = {.number = i + 1, .hand_in = NO_HAND_IN};
        p.name = i == 0 ? 0 : 1 + dew_random_below(random, COUNT(NAMES) - 1);
        p.group = i == 0 ? 1 : dew_random_below(random, GROUPS);
        p.has_old_mark = one_in(random, 5);
        p.is_late = c.kind <= BLIND && one_in(random, 3);
        const char *const name = c.kind == BLIND ? c.words->in_folder : NAMES[p.name][1];
        if (c.kind == IN_GROUPS) {
            if (p.group > 0) p.hand_in = GROUPS - 1 - p.group;
        } else if (i == 0 || !one_in(random, 5)) {
            p.hand_in = add_work(&c, name, p.number, random);
        }
        const int32_t place = dew_random_below(random, i + 1);
        c.pupils[i] = c.pupils[place];
        c.pupils[place] = p;
    }
    return c;
}

/* The teacher's own sheet has nothing that tells namesakes apart. */
static bool is_matched(const school_class *c, const pupil *p) {
    for (const pupil *other = c->pupils; other < c->pupils + STUDENTS; other++) {
        if (c->kind == OWN_SHEET && other != p && other->name == p->name) return false;
    }
    return p->hand_in != NO_HAND_IN;
}

static bool gets_mark(const school_class *c, const pupil *p) {
    return is_matched(c, p) && !c->entries[p->hand_in].trouble && (c->replaces || !p->has_old_mark);
}

static phrase first_cell(const school_class *c, int32_t row) {
    if (c->kind == OWN_SHEET) return say("%d", row + 1);
    if (c->kind == GRADEBOOK) return say("%s", NAMES[c->pupils[row].name][0]);
    return say("%s%d", c->words->participant, c->pupils[row].number);
}

static phrase second_cell(const school_class *c, int32_t row) {
    const pupil *const p = &c->pupils[row];
    if (c->kind == GRADEBOOK) return say("%d", p->number);
    if (c->kind == BLIND) return say("%s %d", c->words->participant, p->number);
    return say("%s", NAMES[p->name][0]);
}

static void write_row(text_buffer *out, const school_class *c, int32_t row, bool is_filled) {
    const pupil *const p = &c->pupils[row];
    const bool is_new = is_filled && gets_mark(c, p);
    phrase mark = say("%s", p->has_old_mark ? "3" : "");
    if (is_new) mark = say("%g", c->entries[p->hand_in].mark * c->maximum / 100.0);
    append(out, "\"%s\"|\"%s\"|", first_cell(c, row).text, second_cell(c, row).text);
    if (c->kind == GRADEBOOK) {
        append(out, "S1|%s|4.00", mark.text);
    } else if (c->kind == OWN_SHEET) {
        append(out, "%s|%d.0", mark.text, c->maximum);
    } else {
        append(out, "2026100%d@example.invalid|\"Ok - %s - \"|", p->number,
               p->is_late ? "2 h" : "");
        if (c->kind == IN_GROUPS) append(out, "%s|", GROUP_NAMES[p->group]);
        const char *const old_comment = p->has_old_mark ? "Upheld" : "";
        append(out, "%s|\"%d%s\"|Y|\"%s\"|-|%s", mark.text, c->maximum, c->words->zeros,
               c->words->date, is_new ? "\"&lt;&#351;&#92;\"" : old_comment);
    }
    append(out, "%s", c->line_end);
}

static char *write_sheet(const school_class *c, bool is_filled) {
    text_buffer out = {0};
    if (c->maximum == 25) append(&out, "\uFEFFMarks of HW 1%s%s", c->line_end, c->line_end);
    if (c->kind == GRADEBOOK) {
        append(&out, "Student|ID|Section|HW 1 (11)|Commenting (12)%s", c->line_end);
        append(&out, "    Points Possible|||%d.00|5.00", c->maximum);
    } else if (c->kind == OWN_SHEET) {
        append(&out, "No|Name|Mark|Maximum");
    } else {
        append(&out, "%s%s%s", c->words->before_group, c->kind == IN_GROUPS ? c->words->group : "",
               c->words->after_group);
    }
    append(&out, "%s", c->line_end);
    for (int32_t row = 0; row < STUDENTS; row++) write_row(&out, c, row, is_filled);
    char *const text = finish_text(&out);
    for (char *bar = strchr(text, '|'); bar; bar = strchr(bar, '|')) *bar = c->separator;
    return text;
}

/* Returns the filled sheet, and leaves what was said in the file `said`. */
static char *fill(school_class *c, const char *path, FILE *said) {
    const int errors = dup(STDERR_FILENO);
    dup2(fileno(said), STDERR_FILENO);
    const hand_in_list list = {.items = c->works, .count = c->work_count};
    roster r = open_roster(path, c->kind == GRADEBOOK ? "HW 1" : NULL, c->replaces, &list);
    char *const filled = fill_roster(&r, c->entries);
    dup2(errors, STDERR_FILENO);
    close(errors);
    for (const pupil *p = c->pupils; p < c->pupils + STUDENTS; p++) {
        if (is_matched(c, p)) assert_int_equal(lateness_in(&r, p->hand_in) != NULL, p->is_late);
    }
    clear_roster(&r);
    return filled;
}

static void try_class(school_class *c) {
    char path[] = "roster-XXXXXX";
    char *const sheet = write_sheet(c, false);
    const int file = mkstemp(path);
    assert_int_equal(write(file, sheet, strlen(sheet)), strlen(sheet));
    close(file);
    FILE *const said = need(tmpfile());
    char *const filled = fill(c, path, said);
    unlink(path);
    char *const expected = write_sheet(c, true);
    assert_string_equal(filled, expected);

    char listed[1 << 13] = "";
    assert_true(pread(fileno(said), listed, sizeof listed - 1, 0) >= 0);
    for (int32_t row = 0; row < STUDENTS; row++) {
        const phrase who = say(": %s, %s", first_cell(c, row).text, second_cell(c, row).text);
        if (!gets_mark(c, &c->pupils[row])) assert_contains(listed, who.text);
    }
    fclose(said);
    free(expected);
    free(filled);
    free(sheet);
}

TEST(each_student_gets_their_own_mark_or_is_listed) {
    dew_random random = {dew_mix((uint64_t)setting("SEED", 1))};
    for (int64_t round = 0; round < setting("ROUNDS", 500); round++) {
        school_class c = draw_class(&random);
        try_class(&c);
        for (int32_t i = 0; i < c.work_count; i++) {
            free(c.works[i].student);
            free(c.works[i].name);
            free(c.works[i].id);
            free(c.entries[i].comment);
            free(c.entries[i].trouble);
        }
    }
}

TEST(a_maximum_is_read_in_any_country_unless_it_could_be_two_numbers) {
    static const struct {
        const char *cell;
        int32_t tenths;
    } CASES[] = {{"10", 100},         {"12,5", 125}, {"2,000.00", 20000}, {"2.000,00", 20000},
                 {"2 000,00", 20000}, {"2,000", 0},  {"1.2.3", 0},        {"ten", 0}};
    FOR_EACH_CASE (i, CASES, CASES[i].cell) {
        assert_int_equal((int32_t)(10 * read_points(CASES[i].cell)), CASES[i].tenths);
    }
}

TEST(an_extension_is_no_lateness) {
    assert_true(tells_of_lateness("Submitted for grading - 2 days 3 hours late - Graded"));
    assert_false(tells_of_lateness("Submitted for grading -  - "));
    assert_false(tells_of_lateness("Submitted - Extension granted until: 5 May 2026, 4:56 AM"));
}

int main(void) {
    setlocale(LC_CTYPE, "C.UTF-8");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_student_gets_their_own_mark_or_is_listed),
        cmocka_unit_test(a_maximum_is_read_in_any_country_unless_it_could_be_two_numbers),
        cmocka_unit_test(an_extension_is_no_lateness),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
