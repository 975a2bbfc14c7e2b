#include "check/report/likeness.h"

static void add_pair(likeness_list *list, likeness pair) {
    list->items = grow(list->items, &list->capacity, list->count + 1, sizeof pair);
    list->items[list->count++] = pair;
}

static int most_alike_first(const void *one, const void *other) {
    const likeness *const a = one;
    const likeness *const b = other;
    if (a->group != b->group) return a->group - b->group;
    if (a->score != b->score) return b->score - a->score;
    return a->one != b->one ? a->one - b->one : a->other - b->other;
}

static void sort_pairs(likeness_list *list) {
    if (list->items) qsort(list->items, (size_t)list->count, sizeof(likeness), most_alike_first);
}

/* Those that may share a long passage. Our own answers are not compared with each other. */
static likeness_list list_candidates(const comparison *sources) {
    likeness_list pairs = {0};
    for (int32_t one = 0; one < sources->student_count; one++) {
        for (int32_t other = one + 1; other < sources->count; other++) {
            const fingerprint *const a = &sources->items[one].print;
            const fingerprint *const b = &sources->items[other].print;
            if (may_share_long_passage(a, b))
                add_pair(&pairs, (likeness){one, other, .score = rate_similarity(a, b)});
        }
    }
    sort_pairs(&pairs);
    return pairs;
}

/* The lines of the longest passage, if that is long; else 0. */
static int32_t measure_long_passage(const comparison *sources, const likeness *pair) {
    const passage_list passages =
        find_passages(&sources->items[pair->one].print, &sources->items[pair->other].print);
    passage longest = {0};
    for (int32_t i = 0; i < passages.count; i++) {
        if (passages.items[i].tokens > longest.tokens) longest = passages.items[i];
    }
    free(passages.items);
    return longest.tokens >= LONG_PASSAGE ? longest.last_line[0] - longest.first_line[0] + 1 : 0;
}

/* Kruskal's spanning forest: the most alike pair comes first, and one within a group adds nothing.
 */
likeness_list group_lookalikes(const comparison *sources) {
    int32_t *const group_of = need(calloc((size_t)sources->count, sizeof *group_of));
    for (int32_t i = 0; i < sources->count; i++) group_of[i] = i;
    const likeness_list candidates = list_candidates(sources);
    likeness_list kept = {0};
    for (int32_t i = 0; i < candidates.count; i++) {
        likeness pair = candidates.items[i];
        const int32_t joined = MIN(group_of[pair.one], group_of[pair.other]);
        const int32_t dropped = MAX(group_of[pair.one], group_of[pair.other]);
        if (joined == dropped) continue;
        if (pair.score < LOOKALIKE_SCORE) {
            pair.passage_lines = measure_long_passage(sources, &pair);
            if (pair.passage_lines == 0) continue;
        }
        add_pair(&kept, pair);
        for (int32_t member = 0; member < sources->count; member++) {
            if (group_of[member] == dropped) group_of[member] = joined;
        }
    }
    for (int32_t i = 0; i < kept.count; i++) kept.items[i].group = group_of[kept.items[i].one];
    sort_pairs(&kept);
    free(candidates.items);
    free(group_of);
    return kept;
}

phrase describe_likeness(const likeness *pair) {
    if (pair->passage_lines == 0) return say("%d%% of the shorter program in common", pair->score);
    return say("a long passage in common (%s), and %d%% of the shorter program in all",
               counted(pair->passage_lines, "line").text, pair->score);
}
