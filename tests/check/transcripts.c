/* The checks and the report, on real programs' stored runs. */
#include "../lib/testing.h"

#include "check/report/student_report.h"
#include "stored_transcript.h"

typedef struct {
    const char *name;
    int32_t mark;
    /* Each check that does not pass: "id earned", "id -points" for a penalty, or "id>awaited". */
    const char *outcomes;
    const char *lines[4]; /* parts of the report, in their order */
} expectation;

static const expectation EXPECTED[] = {
    {"right-bubbles", 100, "", {"ok       deletes a winding group", "Mark: 100 of 100"}},
    {"backtracker", 100, "", {"It does what the exercise asks.", "Mark: 100 of 100"}},
    {"by-value-init",
     0,
     "no-map 0, no-cry 0, misses-flower>no-cry, jumps>no-cry, gives-up>no-cry, water>no-cry, "
     "not-random>no-cry, wrong-place>no-cry, wording>no-cry, fixed-size>no-cry, "
     "off-the-map>no-cry, sample>no-cry, file-forms>no-map, memory>no-cry, "
     "not-recursive>no-cry, required-names>no-cry",
     {"FAIL     prints the map", "init_game fills a copy", "Next: "}},
    {"cell-before",
     96,
     "wrong-place 0",
     {"ok       steps to open neighbours", "Hint (cell-before)", "the case open-field-1ml"}},
    {"through-trees-free",
     56,
     "jumps 0, gives-up>jumps, water>jumps, fixed-size>jumps, off-the-map>jumps, sample>jumps",
     {"Step 3 takes him from (5,4) to (7,4).", "[3]", "not yet"}},
    {"one-line-charged-twice",
     87,
     "off-the-map 0, sample 0",
     {"He starts on (0,4). With 1 ml, it crashes", "80 | return forest->Map[x][y]",
      "This is the same as under"}},
    {"eight-passes",
     88,
     "not-spreading 18, wording 0",
     {"The spreading stops too early.", "expected | Number of bubbles deleted: 1.\n"}},
    {"fgets-16",
     0,
     "reading 0, selection>reading, colour>reading, lone-bubble>reading, "
     "missing-direction>reading, not-spreading>reading, diagonals>reading, bound>reading, "
     "count>reading, wording>reading, memory>reading",
     {"row 1 differs", "25 | fgets("}},
    {"typed-selection", 80, "keyboard -20", {"-20  keyboard", "the file's last line"}},
    {"wraps-and-corner",
     93,
     "bound 3",
     {"Hint (wraps)", "across-the-left", "The group reaches a corner"}},
};

static char *list_outcomes(const result *r) {
    text_buffer list = {0};
    FOR_EACH_CHECK (c, r) {
        if (c->outcome == PASSED) continue;
        append(&list, "%s%s", list.length > 0 ? ", " : "", c->id);
        if (c->outcome == NOT_YET) {
            append(&list, ">%s", r->checks[c->waits_for].id);
        } else {
            append(&list, " %d", c->kind == EARNS ? c->earned : -c->points);
        }
    }
    return finish_text(&list);
}

TEST(each_stored_program_gets_its_outcomes_mark_and_report) {
    FOR_EACH_CASE (i, EXPECTED, EXPECTED[i].name) {
        const expectation *const wanted = &EXPECTED[i];
        transcript t = {0};
        const stored_transcript stored =
            read_stored(&t.memory, pool_text(&t.memory, "%s/tests/cases/transcripts/%s.txt",
                                             PROJECT, wanted->name));
        open_stored(&t, &stored);
        result *const r = grade_stored(&stored, &t);
        assert_string_equal(pool_adopt(&t.memory, list_outcomes(r)), wanted->outcomes);
        assert_int_equal(r->mark, wanted->mark);
        const char *report = pool_adopt(&t.memory, write_report(r));
        for (int32_t line = 0; line < COUNT(wanted->lines) && wanted->lines[line]; line++) {
            assert_contains(report, wanted->lines[line]);
            report = strstr(report, wanted->lines[line]);
        }
        free_result(r);
        clear_transcript(&t);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stored_program_gets_its_outcomes_mark_and_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
