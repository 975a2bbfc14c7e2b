#include "check/run/line_table.h"

#include "check/run/compiler_messages.h"
#include "check/run/tools.h"

typedef struct {
    uint64_t items[MOST_INCIDENTS + 2];
    int32_t count;
} address_list;

static const known_address *look_up(const line_table *table, uint64_t address) {
    for (int32_t i = 0; i < table->count; i++) {
        if (table->items[i].address == address) return &table->items[i];
    }
    return NULL;
}

static int32_t line_of(const line_table *table, uint64_t address) {
    const known_address *const known = look_up(table, address);
    return known ? known->line : 0;
}

static void add_if_new(address_list *list, const line_table *table, uint64_t address) {
    if (address != 0 && !look_up(table, address)) list->items[list->count++] = address;
}

static void learn(line_table *table, const address_list *list) {
    char *const folder = folder_of(table->executable);
    run_result run = locate_addresses(folder, table->executable, list->items, list->count);
    table->items =
        grow(table->items, &table->capacity, table->count + list->count, sizeof(known_address));
    const char *rest = run.output;
    for (int32_t i = 0; i < list->count; i++) {
        span place;
        const int32_t line =
            take_line(&rest, &place) ? find_source_line(place, table->source_name) : 0;
        table->items[table->count++] = (known_address){list->items[i], line};
    }
    clear_run(&run);
    free(folder);
}

void find_lines(line_table *table, shim_report *report) {
    incident *const fatal = &report->fatal;
    const uint64_t loop_end = fatal->kind == OUT_OF_STEPS ? report->loop_end : 0;
    address_list unknown = {.count = 0};
    if (fatal->kind != NO_INCIDENT) add_if_new(&unknown, table, fatal->address);
    add_if_new(&unknown, table, loop_end);
    for (int32_t i = 0; i < report->stray_count; i++)
        add_if_new(&unknown, table, report->strays[i].address);
    if (unknown.count > 0) learn(table, &unknown);

    for (int32_t i = 0; i < report->stray_count; i++)
        report->strays[i].line = line_of(table, report->strays[i].address);
    fatal->line = line_of(table, fatal->address);
    /* clang puts a loop's condition before its body, and gcc after it. */
    const int32_t end_line = line_of(table, loop_end);
    if (end_line > 0) fatal->line = MIN(fatal->line, end_line);
}
