#include "check/report/lookalikes.h"

#include "check/run/embedded.h"
#include "system/system.h"

/* COURSE_FILES has the starter and the two answers of each exercise, in turn. */
enum { ANSWERS = 2, FILES_OF_AN_EXERCISE = 1 + ANSWERS };

comparison compare_sources(const hand_in_list *hand_ins, const exercise *task) {
    static const char *const NAMES[ANSWERS] = {"the answer in course/", "the program in classic/"};
    const embedded_file *const starter =
        &COURSE_FILES[task == &BUBBLES_EXERCISE ? 0 : FILES_OF_AN_EXERCISE];
    comparison all = {.items =
                          need(calloc((size_t)hand_ins->count + ANSWERS, sizeof(compared_source)))};
    for (const hand_in *work = hand_ins->items; work < hand_ins->items + hand_ins->count; work++) {
        compared_source *const added = &all.items[all.count++];
        added->name = work->student;
        const candidate *const c = &work->programs[work->marked_program];
        if (work->trouble || !c->folder) continue;
        text_buffer sources = {0};
        for (int32_t i = -1; i < c->other_count; i++) {
            file_content content;
            if (try_read_file(i < 0 ? c->path : c->others[i], &content) == 0)
                append(&sources, "%s\n", content.bytes);
            free(content.bytes);
        }
        added->print = take_fingerprint(sources.text ? sources.text : "", starter->text);
        free(sources.text);
    }
    for (int32_t i = 0; i < ANSWERS; i++)
        all.items[all.count++] =
            (compared_source){NAMES[i], take_fingerprint(starter[1 + i].text, starter->text)};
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
    for (int32_t i = 0; i < all->count; i++) free(all->items[i].print.hashes);
    free(all->items);
}
