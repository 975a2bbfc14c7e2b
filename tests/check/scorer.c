/* From evidence to a mark, and the teacher's rubric. No program is run. */
#include "../lib/testing.h"

#include "check/grade/findings.h"

static test_case cases[20] = {{.purpose = SAMPLE}};

static evidence *see(evidence_list *all, fault id, int case_index) {
    return add_evidence(all, (evidence){{.id = id}, .c = &cases[case_index]});
}

static int mark_of(evidence_list *all) {
    weigh_evidence(all);
    finding_list findings = gather_findings(all, COUNT(cases));
    const rubric standard = standard_rubric(BOTANIST);
    return score(&findings, &standard);
}

static int last_mark_of(evidence_list *all) {
    const int mark = mark_of(all);
    free(all->items);
    *all = (evidence_list){0};
    return mark;
}

TEST(a_cause_is_charged_once_and_a_symptom_never) {
    evidence_list all = {0};
    for (int i = 0; i < COUNT(cases); i++) see(&all, JUMPS, i);
    see(&all, WRONG_PLACE, 1)->what.is_vague = true;
    see(&all, GIVES_UP, 2)->what.is_symptom = true;
    assert_int_equal(last_mark_of(&all), 70);
    see(&all, WRONG_PLACE, 1)->what.is_vague = true;
    assert_int_equal(last_mark_of(&all), 85);
    see(&all, HANG, 1);
    see(&all, CRASH, 2)->what.cause = ENDLESS_RECURSION;
    assert_int_equal(last_mark_of(&all), 75);
}

TEST(working_on_the_sample_ranks_higher) {
    evidence_list all = {0};
    for (int i = 1; i < COUNT(cases); i++) see(&all, CRASH, i);
    assert_int_equal(mark_of(&all), 50);
    see(&all, CRASH, 0);
    assert_int_equal(last_mark_of(&all), 25);
}

TEST(more_evidence_never_raises_the_mark) {
    const rubric standard = standard_rubric(BOTANIST);
    dew_random random = {1};
    for (int round = 0; round < 300; round++) {
        evidence_list all = {0};
        for (int before = FULL_MARK, i = 0; i < COUNT(cases); i++) {
            const fault id = (fault)dew_random_below(&random, FAULT_COUNT);
            if (standard.points[id] == NOT_IN_EXERCISE) continue;
            see(&all, id, i);
            const int mark = mark_of(&all);
            assert_true(mark <= before);
            before = mark;
        }
        free(all.items);
    }
}

static dew_status read_rubric(const char *text, rubric *r, dew_error *error) {
    *r = standard_rubric(BUBBLES);
    return override_rubric(r, text, strlen(text), error);
}

TEST(a_rubric_is_read_as_people_save_it) {
    static const char *const SAME[] = {
        "memory,5\ncount,0\n",
        "\uFEFFid;points;meaning\r\n\"memory\";\"5\";\"a, b\"\r\n;;\r\ncount;0;",
        "# mine\rMemory\t5\r\rcount\t0\twhy", "  memory  5\ncount , 0\nwater,3"};
    rubric r;
    dew_error error;
    for (int i = 0; i < COUNT(SAME); i++) {
        if (read_rubric(SAME[i], &r, &error) != DEW_OK) fail_msg("%s: %s", SAME[i], error.message);
        assert_true(r.points[MEMORY] == 5 && r.points[MISCOUNT] == 0 && r.points[WRAPS] == 25);
    }
    char *written = write_rubric(&r);
    rubric again;
    assert_ok(read_rubric(written, &again, &error));
    assert_memory_equal(again.points, r.points, sizeof r.points);
    free(written);
}

TEST(a_bad_rubric_is_refused_at_its_line) {
    static const char *const BAD[] = {"memroy,5",   "memory,five", "memory,-5",
                                      "memory,101", "memory,2.5",  "memory;2,5",
                                      "memory,2,5", "memory",      "count,1"};
    for (int i = 0; i < COUNT(BAD); i++) {
        rubric r;
        dew_error error = {0};
        if (read_rubric(say("count,5\n%s\n", BAD[i]).text, &r, &error) == DEW_OK || error.line != 2)
            fail_msg("not refused at line 2: %s", BAD[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cause_is_charged_once_and_a_symptom_never),
        cmocka_unit_test(working_on_the_sample_ranks_higher),
        cmocka_unit_test(more_evidence_never_raises_the_mark),
        cmocka_unit_test(a_rubric_is_read_as_people_save_it),
        cmocka_unit_test(a_bad_rubric_is_refused_at_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
