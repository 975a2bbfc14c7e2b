#include "check/report/lookalikes.h"

#include "check/run/embedded.h"

/* COURSE_FILES has the starter and the two answers of each exercise, in turn. */
enum { ANSWERS = 2, FILES_OF_AN_EXERCISE = 1 + ANSWERS };

comparison compare_sources(const result_list *results, const exercise *task) {
    static const char *const NAMES[ANSWERS] = {"the answer in course/", "the program in classic/"};
    const embedded_file *const starter =
        &COURSE_FILES[task == &BUBBLES_EXERCISE ? 0 : FILES_OF_AN_EXERCISE];
    const int32_t count = results->count + ANSWERS;
    comparison all = {need(calloc((size_t)count, sizeof(compared_source))), count, results->count};
    for (int32_t i = 0; i < results->count; i++) {
        const result *const r = results->items[i];
        all.items[i].name = r->student;
        all.items[i].text = format_text("%s%s", r->source ? r->source : "",
                                        r->other_sources ? r->other_sources : "");
    }
    for (int32_t i = 0; i < ANSWERS; i++) {
        all.items[results->count + i].name = NAMES[i];
        all.items[results->count + i].text = format_text("%s", starter[1 + i].text);
    }
    for (int32_t i = 0; i < count; i++)
        all.items[i].print = take_fingerprint(all.items[i].text, starter->text);
    return all;
}

bool next_lookalike(const comparison *all, int32_t of, lookalike *found) {
    while (++found->index < all->count) {
        const compared_source *const other = &all->items[found->index];
        found->name = other->name;
        found->score =
            found->index == of ? 0 : rate_similarity(&all->items[of].print, &other->print);
        if (found->score >= LOOKALIKE_SCORE) return true;
    }
    return false;
}

void clear_comparison(comparison *all) {
    for (int32_t i = 0; i < all->count; i++) {
        clear_fingerprint(&all->items[i].print);
        free(all->items[i].text);
    }
    free(all->items);
}
