/* The inputs on which a solution is tried. */
#ifndef TEST_CASE_H
#define TEST_CASE_H

#include "check/exercise/fault.h"

#include <dewdrop/random.h>

enum { MOST_SIDE = 50, MOST_CELLS = MOST_SIDE * MOST_SIDE };

/* Ways in which an input can depart from the usual one. A variant is a set of them. */
enum {
    OTHER_LINE_END = 1 << 0,
    OTHER_LAST_LINE = 1 << 1, /* with a line end, where it usually has none, or the reverse */
    BARE_CELLS = 1 << 2,      /* no space in an empty cell */
    PADDED = 1 << 3,          /* with trees, to 10 x 10 */
    PACKED = 1 << 4,          /* no spaces between bubbles */
    ONE_LINE = 1 << 5,        /* nor line ends between rows */
    TYPED_FILE = 1 << 6,      /* also on standard input */
    TYPED_NAME = 1 << 7,
    TYPED_SELECTION = 1 << 8,
    ANY_FILE_NAME = 1 << 9,
    AS_PRINTED = 1 << 10 /* the botanist's sample, with its mix of both kinds of empty cell */
};

/* What a case is built to show. */
typedef enum {
    ORDINARY,
    SAMPLE,     /* the exercise's own */
    OPEN_FIELD, /* Nothing is in his way, so his steps show as they are. */
    ONE_WAY,    /* His only way is `way`, and the flower is two steps off. */
    INTO_EDGE,  /* The flower lies in the edge that `way` leads to. */
    DEAD_ENDS,  /* He will enter some, and has water enough to come out. */
    TEACHERS,   /* from --case */
    ROBUSTNESS  /* past the exercise */
} case_purpose;

typedef struct {
    char name[48];
    const char *about; /* what is special in it, or NULL */
    case_purpose purpose;
    bool is_probe;    /* It is also tried in each variant, to see what the program can read. */
    fault shows;      /* what failing it is called, if it is the teacher's or for robustness */
    uint32_t variant; /* that it always has */
    int32_t rows, cols;
    char cells[MOST_CELLS]; /* bubbles; or '#', '.' and 'F' */
    dew_cell start;         /* the selected bubble, or the botanist */
    dew_cell flower;
    int32_t water;
    int32_t throws; /* how many different dice it is walked with */
    dew_direction way;
} test_case;

typedef struct {
    test_case *items;
    int32_t count, capacity;
} case_list;

/* A slash parts the rows of `grid`. The result is good until the next is added. */
test_case *add_case(case_list *cases, phrase name, const char *about, const char *grid);

static inline bool is_extra(const test_case *c) {
    return c->purpose == TEACHERS || c->purpose == ROBUSTNESS;
}

#endif
