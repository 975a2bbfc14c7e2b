#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    dew_forest *forest;
    dew_cell_list ends = {0};
    dew_error error;
    REQUIRE(dew_forest_create(3, 4, &forest, NULL) == DEW_OK);
    if (is_read(dew_scenario_read(bytes, size, forest, &ends, &error), &error)) {
        REQUIRE(ends.count % 2 == 0);
        for (int32_t i = 0; i < ends.count; i++) REQUIRE(dew_is_inside(ends.items[i], 3, 4));
    }
    free(ends.items);
    dew_forest_free(forest);
    return 0;
}
