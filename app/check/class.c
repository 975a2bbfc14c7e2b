#include "check/class.h"

#include "check/run/sandbox.h"
#include "check/run/tempdir.h"
#include "check/run/workers.h"

static void mark_one(const void *context, int32_t index) {
    const marked_class *const class = context;
    save_result(class->folder, index, grade(class->plan, &class->hand_ins->items[index]));
}

static void list_lookalikes(marked_class *class) {
    enum { FEWEST_TOKENS_COMPARED = 50 };
    const int32_t count = class->hand_ins->count;
    uint64_t *const prints = need(calloc((size_t)count, sizeof *prints));
    class->lookalikes = need(calloc((size_t)count, sizeof(char **)));
    for (int32_t i = 0; i < count; i++) {
        const hand_in *const work = &class->hand_ins->items[i];
        if (!work->path || !work->is_source) continue;
        const file_content source = read_file(work->path);
        const token_list tokens = split_source(source.bytes);
        if (tokens.count >= FEWEST_TOKENS_COMPARED) prints[i] = fingerprint(&tokens);
        free(tokens.items);
        free(source.bytes);
    }
    for (int32_t i = 0; i < count; i++) {
        char **next = class->lookalikes[i] = need(calloc((size_t)count, sizeof(char *)));
        for (int32_t j = 0; j < count; j++) {
            if (j != i && prints[i] != 0 && prints[i] == prints[j])
                *next++ = class->hand_ins->items[j].student;
        }
    }
    free(prints);
}

marked_class mark_class(test_plan *plan, const hand_in_list *hand_ins, int32_t workers,
                        dew_progress progress, void *context) {
    bool has_source = false;
    for (int32_t i = 0; i < hand_ins->count; i++)
        has_source |= hand_ins->items[i].path && hand_ins->items[i].is_source;
    if (!start_confining())
        fputs("dewdrop: bubblewrap is missing or does not work here, so the programs run with your "
              "rights.\n",
              stderr);
    if (has_source) plan->compiler = find_compiler();
    marked_class class = {plan, hand_ins, .folder = make_temp_folder()};
    run_workers(&(job_list){mark_one, &class, hand_ins->count}, workers, progress, context);
    list_lookalikes(&class);
    return class;
}

void clear_class(marked_class *class) {
    for (int32_t i = 0; i < class->hand_ins->count; i++) free(class->lookalikes[i]);
    free(class->lookalikes);
    free(class->folder);
}
