#include "check/class.h"

#include "check/run/sandbox.h"
#include "check/run/tempdir.h"
#include "check/run/workers.h"

static void mark_one(const void *context, int32_t index) {
    const marked_class *const class = context;
    save_result(class->folder, index, grade(class->plan, &class->hand_ins->items[index]));
}

marked_class mark_class(test_plan *plan, const hand_in_list *hand_ins, int32_t workers,
                        dew_progress progress, void *context) {
    bool has_source = false;
    for (int32_t i = 0; i < hand_ins->count; i++)
        has_source |= hand_ins->items[i].path && hand_ins->items[i].folder;
    start_confining();
    if (has_source) plan->compiler = find_compiler();
    marked_class class = {plan, hand_ins, .folder = make_temp_folder()};
    run_workers(&(job_list){mark_one, &class, hand_ins->count}, workers, progress, context);
    class.sources = compare_sources(hand_ins, plan->task->kind);
    return class;
}

void clear_class(marked_class *class) {
    clear_comparison(&class->sources);
    free(class->folder);
}
