#include "check/submission/similarity.h"

#include "check/submission/c_tokens.h"

#include <dewdrop/random.h>

#include <ctype.h>
#include <string.h>

enum { RUN = 16, WINDOW = 4, FEWEST_HASHES = 30 };

static bool is_name(const token_list *source, int32_t index) {
    static const char *const KEYWORDS[] = {"if",     "else", "for",   "while",  "do",
                                           "switch", "case", "break", "return", "int",
                                           "char",   "void", "struct"};
    const char first = *source->items[index].word.text;
    for (int32_t i = 0; i < COUNT(KEYWORDS); i++) {
        if (is_at(source, index, KEYWORDS[i])) return false;
    }
    return is_in_word(first) && !isdigit((uint8_t)first);
}

/* A name counts as the distance back to its last use in the run, which renaming does not change. */
static uint64_t hash_run(const token_list *source, int32_t first) {
    uint64_t hash = 0;
    for (int32_t i = first; i < first + RUN; i++) {
        const span word = source->items[i].word;
        if (is_name(source, i)) {
            int32_t earlier = i - 1;
            while (earlier >= first && !are_same(source->items[earlier].word, word)) earlier--;
            hash = dew_mix(hash + 256 + (uint64_t)(earlier >= first ? i - earlier : 0));
        } else {
            /* A text is easily reworded, so only its quote counts. */
            const size_t length = *word.text == '"' ? 1 : word.length;
            for (size_t at = 0; at < length; at++) hash = dew_mix(hash + (uint8_t)word.text[at]);
        }
    }
    return hash;
}

/* A token_run starts with its hash, so this serves for both. */
static int by_value(const void *one, const void *other) {
    const uint64_t a = *(const uint64_t *)one;
    const uint64_t b = *(const uint64_t *)other;
    return (a > b) - (a < b);
}

static bool ends_part(const token *t) {
    return t->depth == 0 && strchr("};", *t->word.text);
}

/* No run crosses the end of a function, so their order does not matter. */
static fingerprint list_runs(const char *text) {
    const token_list source = split_source(text);
    const size_t size = ((size_t)source.count + 1) * sizeof(token_run);
    fingerprint print = {.runs = need(calloc(1, size)), .run_count = source.count};
    for (int32_t first = 0, last = 0; last < source.count; last++) {
        const int32_t start = last + 1 - RUN;
        if (start >= first)
            print.runs[start] = (token_run){hash_run(&source, start), start,
                                            source.items[start].line, source.items[last].line};
        if (ends_part(&source.items[last])) first = last + 1;
    }
    print.sorted_runs = need(malloc(size));
    memcpy(print.sorted_runs, print.runs, size);
    qsort(print.sorted_runs, (size_t)print.run_count, sizeof(token_run), by_value);
    free(source.items);
    return print;
}

static const token_run *find_run(const fingerprint *print, uint64_t hash) {
    const token_run *found =
        bsearch(&hash, print->sorted_runs, (size_t)print->run_count, sizeof(token_run), by_value);
    while (found && found > print->sorted_runs && found[-1].hash == hash) found--;
    return found;
}

static void winnow(fingerprint *print, const fingerprint *given) {
    for (int32_t first = 0; first + WINDOW <= print->run_count; first++) {
        uint64_t least = UINT64_MAX;
        for (int32_t i = first; i < first + WINDOW; i++) least = MIN(least, print->runs[i].hash);
        if (least == 0 || find_run(given, least)) continue;
        print->hashes = grow(print->hashes, &print->capacity, print->count + 1, sizeof least);
        print->hashes[print->count++] = least;
    }
    if (print->hashes) qsort(print->hashes, (size_t)print->count, sizeof(uint64_t), by_value);
    int32_t kept = 0;
    for (int32_t i = 0; print->hashes && i < print->count; i++) {
        if (kept == 0 || print->hashes[kept - 1] != print->hashes[i])
            print->hashes[kept++] = print->hashes[i];
    }
    print->count = kept;
}

fingerprint take_fingerprint(const char *source, const char *starter) {
    fingerprint print = list_runs(source);
    fingerprint given = list_runs(starter);
    winnow(&print, &given);
    for (token_run *run = print.runs; run < print.runs + print.run_count; run++) {
        if (find_run(&given, run->hash)) run->hash = 0;
    }
    clear_fingerprint(&given);
    return print;
}

void clear_fingerprint(fingerprint *print) {
    free(print->hashes);
    free(print->runs);
    free(print->sorted_runs);
}

static int32_t count_shared(const fingerprint *a, const fingerprint *b) {
    int32_t shared = 0;
    for (int32_t i = 0, j = 0; i < a->count && j < b->count;) {
        const int order = by_value(&a->hashes[i], &b->hashes[j]);
        shared += order == 0;
        i += order <= 0;
        j += order >= 0;
    }
    return shared;
}

int32_t rate_similarity(const fingerprint *a, const fingerprint *b) {
    const int32_t smaller = MIN(a->count, b->count);
    return smaller < FEWEST_HASHES ? 0 : 100 * count_shared(a, b) / smaller;
}

/* ---- Passages ---- */

/* A long passage has about 50 hashes, unless it repeats itself. */
bool may_share_long_passage(const fingerprint *a, const fingerprint *b) {
    return count_shared(a, b) >= FEWEST_HASHES / 2;
}

/* The longest that starts at that token of `a`. The runs end with one whose hash is 0. */
static passage find_passage_at(const token_run *start, const fingerprint *b) {
    enum { MOST_TRIES = 16 }; /* A table of zeros matches itself everywhere. */
    passage longest = {0};
    const token_run *const first = start->hash ? find_run(b, start->hash) : NULL;
    for (const token_run *same = first;
         same && same->hash == start->hash && same < first + MOST_TRIES; same++) {
        const token_run *const other = &b->runs[same->index];
        int32_t last = 0;
        while (start[last + 1].hash && start[last + 1].hash == other[last + 1].hash) last++;
        if (last + RUN > longest.tokens)
            longest = (passage){last + RUN,
                                {start->first_line, other->first_line},
                                {start[last].last_line, other[last].last_line}};
    }
    return longest;
}

passage_list find_passages(const fingerprint *a, const fingerprint *b) {
    enum { FEWEST_TOKENS = 24 };
    passage_list found = {0};
    for (int32_t i = 0; i < a->run_count;) {
        const passage next = find_passage_at(&a->runs[i], b);
        i += next.tokens < FEWEST_TOKENS ? 1 : next.tokens;
        if (next.tokens < FEWEST_TOKENS) continue;
        found.items = grow(found.items, &found.capacity, found.count + 1, sizeof next);
        found.items[found.count++] = next;
    }
    return found;
}
