/* What both games share: cells, limits, failure and progress. */
#ifndef DEWDROP_BASE_H
#define DEWDROP_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __GNUC__
#define DEW_VISIBLE __attribute__((visibility("default")))
#else
#define DEW_VISIBLE
#endif
#ifdef __cplusplus
#define DEW_API extern "C" DEW_VISIBLE
#else
#define DEW_API DEW_VISIBLE
#endif

enum { DEW_MAX_THREADS = 256, DEW_MAX_SIDE = 4096, DEW_MAX_FILE_BYTES = 256 * 1024 * 1024 };

/* Counted from 0 at the top left. */
typedef struct {
    int32_t row, col;
} dew_cell;

/* Seeded walks depend on this order. */
typedef enum { DEW_UP, DEW_DOWN, DEW_LEFT, DEW_RIGHT, DEW_DIRECTIONS } dew_direction;

static inline dew_cell dew_neighbour(dew_cell cell, dew_direction way) {
    cell.row += (way == DEW_DOWN) - (way == DEW_UP);
    cell.col += (way == DEW_RIGHT) - (way == DEW_LEFT);
    return cell;
}

static inline bool dew_same_cell(dew_cell a, dew_cell b) {
    return a.row == b.row && a.col == b.col;
}

static inline bool dew_is_inside(dew_cell cell, int32_t rows, int32_t cols) {
    return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
}

/* Later releases may add failures, so test against DEW_OK. */
typedef enum {
    DEW_OK,
    DEW_BAD_INPUT,     /* a file is damaged, ambiguous or past a limit */
    DEW_BAD_ARGUMENT,  /* an argument or option is out of range */
    DEW_ILLEGAL_MOVE,  /* the rules forbid it */
    DEW_LATER_VERSION, /* a later release wrote the file */
    DEW_NO_MEMORY,
    DEW_CANCELLED,
    DEW_INTERNAL /* a self-check failed: a fault in the library */
} dew_status;

typedef struct {
    int32_t line; /* from 1; 0 where no one line is at fault */
    char message[252];
} dew_error;

/* Long work calls this often, on the caller's thread, with how much of it is done, from 0 to 1.
 * Returning false cancels it. */
typedef bool (*dew_progress)(void *context, double done);

/* The library's version, such as "1.0.0". Borrowed for good. */
DEW_API const char *dew_version(void);

/* Frees a text or an array that a function has handed to the caller. */
DEW_API void dew_free(void *memory);

#endif
