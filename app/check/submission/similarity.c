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

static int by_value(const void *one, const void *other) {
    const uint64_t a = *(const uint64_t *)one;
    const uint64_t b = *(const uint64_t *)other;
    return (a > b) - (a < b);
}

/* Of the tokens from `first` up to `end`. */
static void add_hashes(fingerprint *kept, const token_list *source, int32_t first, int32_t end,
                       int32_t window) {
    for (; first + window + RUN - 1 <= end; first++) {
        uint64_t least = UINT64_MAX;
        for (int32_t i = first; i < first + window; i++) {
            const uint64_t hash = hash_run(source, i);
            least = MIN(least, hash);
        }
        if (kept->count > 0 && kept->hashes[kept->count - 1] == least) continue;
        kept->hashes = grow(kept->hashes, &kept->capacity, kept->count + 1, sizeof least);
        kept->hashes[kept->count++] = least;
    }
}

/* No run crosses the end of a function, so their order does not matter. */
static fingerprint winnow(const char *text, int32_t window) {
    const token_list source = split_source(text);
    fingerprint kept = {0};
    for (int32_t first = 0, i = 0; i < source.count; i++) {
        const bool ends_part =
            source.items[i].depth == 0 && strchr("};", *source.items[i].word.text);
        if (!ends_part && i + 1 < source.count) continue;
        add_hashes(&kept, &source, first, i + 1, window);
        first = i + 1;
    }
    if (kept.hashes) qsort(kept.hashes, (size_t)kept.count, sizeof(uint64_t), by_value);
    free(source.items);
    return kept;
}

fingerprint take_fingerprint(const char *source, const char *starter) {
    fingerprint print = winnow(source, WINDOW);
    const fingerprint given = winnow(starter, 1);
    int32_t kept = 0;
    for (int32_t i = 0; i < print.count; i++) {
        const uint64_t hash = print.hashes[i];
        const bool is_given = given.hashes && bsearch(&hash, given.hashes, (size_t)given.count,
                                                      sizeof hash, by_value);
        if (!is_given && (kept == 0 || print.hashes[kept - 1] != hash)) print.hashes[kept++] = hash;
    }
    print.count = kept;
    free(given.hashes);
    return print;
}

int32_t rate_similarity(const fingerprint *a, const fingerprint *b) {
    const int32_t smaller = MIN(a->count, b->count);
    if (smaller < FEWEST_HASHES) return 0;
    int32_t shared = 0;
    for (int32_t i = 0, j = 0; i < a->count && j < b->count;) {
        const int order = by_value(&a->hashes[i], &b->hashes[j]);
        shared += order == 0;
        i += order <= 0;
        j += order >= 0;
    }
    return 100 * shared / smaller;
}
