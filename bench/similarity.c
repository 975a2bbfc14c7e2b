/* Usage: similarity STARTER SOURCE...   How alike the most alike pairs of those sources are. */
#include "check/submission/similarity.h"
#include "system/system.h"

int main(int argc, char *argv[]) {
    if (argc < 4) fail("similarity", "expected STARTER SOURCE SOURCE...");
    const file_content starter = read_file(argv[1]);
    fingerprint *const prints = need(calloc((size_t)argc, sizeof *prints));
    int32_t pairs_by_score[101] = {0};
    int32_t longest = 0;
    for (int32_t i = 2; i < argc; i++) {
        const file_content source = read_file(argv[i]);
        prints[i] = take_fingerprint(source.bytes, starter.bytes);
        for (int32_t j = 2; j < i; j++) {
            pairs_by_score[rate_similarity(&prints[i], &prints[j])]++;
            const passage_list shared = find_passages(&prints[i], &prints[j]);
            for (int32_t k = 0; k < shared.count; k++)
                longest = MAX(longest, shared.items[k].tokens);
            free(shared.items);
        }
        free(source.bytes);
    }
    printf("The longest shared passage has %d tokens.\n", longest);
    puts("score  pairs");
    for (int32_t score = 100, shown = 0; score >= 0 && shown < 8; score--) {
        if (pairs_by_score[score] == 0) continue;
        printf("%5d  %5d\n", score, pairs_by_score[score]);
        shown++;
    }
    for (int32_t i = 2; i < argc; i++) clear_fingerprint(&prints[i]);
    free(prints);
    free(starter.bytes);
    return 0;
}
