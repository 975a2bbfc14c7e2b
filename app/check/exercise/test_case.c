#include "check/exercise/test_case.h"

#include <assert.h>
#include <string.h>

test_case *add_case(case_list *cases, phrase name, const char *about, const char *grid) {
    cases->items = grow(cases->items, &cases->capacity, cases->count + 1, sizeof(test_case));
    test_case *const added = &cases->items[cases->count++];
    *added = (test_case){.about = about, .cols = (int32_t)strcspn(grid, "/"), .throws = 1};
    snprintf(added->name, sizeof added->name, "%.47s", name.text);
    int32_t count = 0;
    for (; *grid != '\0'; grid++) {
        if (*grid == 'B') added->start = cell_of(count, added->cols);
        if (*grid == 'F') added->flower = cell_of(count, added->cols);
        if (*grid != '/') added->cells[count++] = (char)(*grid == 'B' ? '.' : *grid);
    }
    assert(added->cols > 0 && count % added->cols == 0);
    added->rows = count / added->cols;
    return added;
}
