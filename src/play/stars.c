#include "play/stars.h"

#include "base/record.h"
#include "play/stored_list.h"

#include <string.h>

/* Any allowance makes three stars common: with a tenth more steps, the scent walker has them on
 * almost half of the levels. */
int32_t dew_count_stars(int32_t steps, int32_t shortest, int32_t bottle) {
    if (steps == shortest) return DEW_MOST_STARS;
    const int32_t spare = bottle - shortest;
    const int32_t wasted = steps - shortest;
    return wasted <= spare / 2 ? 2 : 1;
}

typedef struct {
    int32_t best[DEW_MAX_LEVEL + 1];
    int32_t level, stars; /* a win to enter */
} star_list;

static dew_status parse_level(dew_lines *lines, void *result, dew_error *error) {
    star_list *const list = result;
    int32_t numbers[2];
    DEW_TRY(dew_read_record_numbers(lines, "level", 1, DEW_MAX_LEVEL, 2, numbers, error));
    list->best[numbers[0]] = DEW_MIN(numbers[1], DEW_MOST_STARS);
    return DEW_OK;
}

static bool enter_win(void *stars) {
    star_list *const list = stars;
    if (list->stars <= list->best[list->level]) return false;
    list->best[list->level] = list->stars;
    return true;
}

static void write_levels(dew_buffer *buffer, const void *stars) {
    const star_list *const list = stars;
    for (int32_t level = 1; level <= DEW_MAX_LEVEL; level++) {
        if (list->best[level] > 0) dew_append(buffer, "level %d %d\n", level, list->best[level]);
    }
}

static const dew_list_kind STARS = {"stars", parse_level, enter_win, write_levels};

void dew_load_stars(dew_shelf *shelf, int32_t best[DEW_MAX_LEVEL + 1]) {
    star_list list = {0};
    dew_load_list(shelf, &STARS, &list);
    memcpy(best, list.best, sizeof list.best);
}

int32_t dew_best_stars(dew_shelf *shelf, int32_t level) {
    star_list list = {0};
    dew_load_list(shelf, &STARS, &list);
    return list.best[level];
}

void dew_keep_stars(dew_shelf *shelf, int32_t level, int32_t stars) {
    dew_update_list(shelf, &STARS, &(star_list){.level = level, .stars = stars});
}
