#include "cli/forest.h"
#include "tui/tui.h"

static int play(const cli_call *call) {
    const bool has_file = call->operand_count > 0;
    const bool is_changed =
        has_option(call, "water") || has_option(call, "from") || has_option(call, "to");
    const int32_t level = (int32_t)number_option(call, "level", 1, DEW_MAX_LEVEL, 1);
    const int32_t walker =
        has_option(call, "walker") ? choice_option(call, "walker", walker_name_at) : NO_WALKER;
    const uint64_t seed = seed_option(call);
    if (has_file && has_option(call, "level"))
        wrong_call(call, "--level is for a new map, not a FILE");
    if (!has_file && is_changed) wrong_call(call, "--water, --from and --to need a FILE");
    expect_terminal(call);
    const bool is_named =
        has_option(call, "level") || has_option(call, "seed") || walker != NO_WALKER;
    const file_content content = has_file ? read_file(call->operands[0]) : (file_content){0};
    dew_forest *const map = has_file ? parse_forest(call, content, DEW_NEEDS_ALL) : NULL;
    play_forest(&(forest_request){has_file ? title_of(call->operands[0]) : NULL,
                                  is_changed ? map : NULL, content.bytes, content.size, seed,
                                  is_named ? level : 0, walker});
    dew_forest_free(map);
    free(content.bytes);
    if (has_option(call, "level") || walker != NO_WALKER) report_seed(call, seed);
    return 0;
}

const cli_command FOREST_PLAY = {
    .name = "play",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "Be the botanist, full screen, or watch a walker",
    .details = "With no FILE and no options, it offers the kept games.\nIn the game, ? "
               "lists the keys.",
    .example = "dewdrop forest play --level 3",
    .run = play,
    .options = {{"level", "N", "start at this level", 0},
                {"walker", "NAME", "first watch backtrack, " WALKER_NAMES, 0},
                MAP_OPTIONS,
                SEED_OPTION},
};
