/* An exercise: its cases, the slips that students make in it, and how to judge an answer. */
#ifndef EXERCISE_H
#define EXERCISE_H

#include "check/source.h"
#include "system/system.h"
#include <dewdrop/random.h>

enum { MOST_CASES = 128, RANDOM_CASES = 25, MOST_SIDE = 10, LONG_WALK = 1000 };
enum { FULL_MARK = 100, BY_SHARE = -1 };

/* Something that can be wrong with a program. docs/checking.md lists the ids and their points. */
typedef struct {
    const char *id;
    int32_t points; /* off the mark; or BY_SHARE, by how many cases it spoils */
    const char *text;
} slip;

/* Ways to depart from the exercise's usual input. A form is a set of them, one bit each. */
typedef enum {
    OTHER_LINE_END,
    OTHER_LAST_LINE, /* with a line end, where it usually has none, or the reverse */
    PADDED,          /* with trees, to 10 x 10 */
    BARE_CELLS,      /* no space in an empty cell */
    PACKED,          /* no spaces between bubbles */
    ONE_LINE,        /* nor line ends between rows */
    TYPED,           /* on standard input too */
    OTHER_NAME,      /* also under the name that the source opens */
    ZEROED,          /* variables and allocations start at 0 */
    CHANGE_COUNT
} change;

#define BIT(index) (UINT32_C(1) << (index))

typedef struct {
    char name[32];
    const char *about;  /* what is special in it, or NULL */
    const slip *beyond; /* for a case that goes past the exercise, what failing it shows */
    uint32_t form;
    uint32_t bare_rows; /* a bit for each row that has no space in its empty cells */
    int32_t rows, cols;
    char cells[MOST_SIDE * MOST_SIDE];
    int32_t water;
    dew_cell selected;
} test_case;

static inline bool is_robustness_case(const test_case *c) {
    return c->beyond && c->beyond->points == 0;
}

typedef struct {
    test_case items[MOST_CASES];
    int32_t count;
} case_list;

typedef struct {
    const slip *fault; /* NULL for a right answer */
    const char *note;  /* on a right one, or NULL */
    int32_t line;      /* of the output, from 1, where the fault shows; 0 where one is missing */
    char expected[96]; /* on that line */
    int32_t others;    /* how many other lines would be right too */
} verdict;

typedef struct {
    const slip *slip; /* NULL where the rule is kept */
    char *text;       /* the caller's */
} breach;
enum { MOST_BREACHES = 2 };

typedef struct {
    const char *files[3];    /* each holds the input; the last is NULL */
    const char *source_name; /* that the exercise prescribes, or NULL for the student's number */
    int32_t naming_points;
    bool has_chance;
    /* Wrong rules and loose readings, the likeliest first. A set of them is a bit for each. */
    const slip *slips;
    int32_t slip_count;
    uint32_t cosmetic;        /* those that touch only how the answer is put */
    slip needs[CHANGE_COUNT]; /* what it shows if a program needs that change; no id: not tried */
    uint32_t needs_sign; /* those that excuse so much that some answer must show the fault `sign` */
    const slip *sign;
    const slip *most_telling; /* of the faults that `judge` finds, or NULL */
    void (*list_cases)(case_list *cases, dew_random *random);
    /* Both texts are the caller's. */
    char *(*write_input)(const test_case *c, uint32_t form);
    char *(*write_expected)(const test_case *c);
    /* Would this be right for a program that has just those slips? */
    verdict (*judge)(const test_case *c, const char *output, uint32_t slips);
    bool (*is_meaningful)(const char *output);
    /* NULL where no map need be printed. */
    bool (*shows_map)(const test_case *c, const char *output);
    void (*inspect)(const token_list *source, breach breaches[MOST_BREACHES]);
} exercise;

extern const exercise BUBBLES_EXERCISE, BOTANIST_EXERCISE;

/* ---- Between an exercise's judge and its cases ---- */

void list_bubbles_cases(case_list *cases, dew_random *random);
char *write_bubbles_input(const test_case *c, uint32_t form);
void list_botanist_cases(case_list *cases, dew_random *random);
char *write_botanist_input(const test_case *c, uint32_t form);

#endif
