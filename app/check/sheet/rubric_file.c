#include "check/sheet/rubric_file.h"

#include "check/sheet/csv_table.h"

#include <string.h>

static bool is_digits(const char *text) {
    return *text != '\0' && strspn(text, "0123456789") == strlen(text);
}

void read_rubric(rubric *r, const char *path) {
    const exercise *const other =
        r->task == &BUBBLES_EXERCISE ? &BOTANIST_EXERCISE : &BUBBLES_EXERCISE;
    csv_table table = read_csv_table(path);
    dew_error error;
    bool has_row = false;
    for (int32_t row = 0; row < table.count; row++) {
        char *const id = escape(cell_at(&table, row, 0));
        const char *const points = cell_at(&table, row, 1);
        const bool is_heading = *id == '#' || strcasecmp(id, "id") == 0 || (!*id && !*points);
        /* An unquoted 2,5 is two cells. */
        const bool is_split = is_digits(cell_at(&table, row, 2));
        if (!is_heading)
            insist(
                set_points(r, other, id, is_split ? "" : points, line_of_row(&table, row), &error),
                path, &error);
        has_row |= !is_heading;
        free(id);
    }
    if (!has_row) fail(path, "it has no line of an id and its points, such as memory,5");
    insist(balance_rubric(r, &error), path, &error);
    r->name = say("the rubric %.150s", name_of(path));
    clear_csv_table(&table);
}

void print_rubric(const rubric *r) {
    static const char *const KINDS[] = {"check", "penalty", "strict"};
    puts("id,points,meaning,kind");
    for (check_kind kind = EARNS; kind <= ROBUSTNESS; kind++) {
        for (int32_t i = 0; i < r->task->check_count; i++) {
            const check *const c = &r->task->checks[i];
            if (c->kind == kind)
                printf("%s,%d,\"%s\",%s\n", c->id, r->points[i], c->meaning, KINDS[kind]);
        }
    }
}
