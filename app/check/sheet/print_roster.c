#include "check/sheet/roster.h"

#include "check/report/outline.h"

static roster_entry entry_for(const result *marked) {
    if (!has_mark(marked)) return (roster_entry){.trouble = format_text("%s", marked->trouble)};
    char *const findings = summarise(marked, true);
    char *const comment = format_text("%s", *findings != '\0' ? findings : ALL_RIGHT);
    free(findings);
    return (roster_entry){.mark = marked->mark, .comment = comment};
}

void print_roster(const roster *r, const marked_class *class) {
    const int32_t count = class->hand_ins->count;
    roster_entry *const entries = need(calloc((size_t)count, sizeof *entries));
    for (int32_t i = 0; i < count; i++) entries[i] = entry_for(class->results.items[i]);
    char *const filled = fill_roster(r, entries);
    fputs(filled, stdout);
    free(filled);
    for (int32_t i = 0; i < count; i++) {
        free(entries[i].comment);
        free(entries[i].trouble);
    }
    free(entries);
}
