#include "play/stars.h"

#include "base/record.h"

#include <string.h>

#define NAME "stars.txt"
enum { VERSION = 1 };

/* Any allowance makes three stars common: with a tenth more steps, the scent walker has them on
 * almost half of the levels. */
int32_t dew_count_stars(int32_t steps, int32_t shortest, int32_t bottle) {
    if (steps == shortest) return DEW_MOST_STARS;
    const int32_t spare = bottle - shortest;
    const int32_t wasted = steps - shortest;
    return wasted <= spare / 2 ? 2 : 1;
}

static dew_status parse_stars(dew_lines *lines, void *result, dew_error *error) {
    int32_t *const best = result;
    DEW_TRY(dew_read_record_header(lines, "stars", VERSION, error));
    for (const char *rest; dew_expect_keyword(lines, "end", &rest, NULL) != DEW_OK;) {
        int32_t numbers[2];
        DEW_TRY(dew_read_record_numbers(lines, "level", 1, DEW_MAX_LEVEL, 2, numbers, error));
        best[numbers[0]] = DEW_MIN(numbers[1], DEW_MOST_STARS);
    }
    return DEW_OK;
}

bool dew_load_stars(dew_shelf *shelf, int32_t best[DEW_MAX_LEVEL + 1]) {
    memset(best, 0, (DEW_MAX_LEVEL + 1) * sizeof *best);
    return dew_shelf_load(shelf, NAME, parse_stars, best) != DEW_OFF_LIMITS;
}

int32_t dew_keep_stars(dew_shelf *shelf, int32_t level, int32_t stars) {
    int32_t best[DEW_MAX_LEVEL + 1];
    if (stars > 0) dew_shelf_hold(shelf);
    const bool may_write = dew_load_stars(shelf, best);
    const int32_t before = best[level];
    if (may_write && stars > before) {
        dew_buffer text = {0};
        best[level] = stars;
        dew_append(&text, "dewdrop stars %d\n", VERSION);
        for (int32_t i = 1; i <= DEW_MAX_LEVEL; i++) {
            if (best[i] > 0) dew_append(&text, "level %d %d\n", i, best[i]);
        }
        dew_append(&text, "end\n");
        dew_shelf_store(shelf, NAME, &text);
    }
    if (stars > 0) dew_shelf_release(shelf);
    return before;
}
