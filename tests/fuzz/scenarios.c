#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    dew_forest *forest;
    dew_query *queries;
    int32_t count;
    dew_error error;
    REQUIRE(dew_forest_create(3, 4, &forest, NULL) == DEW_OK);
    if (is_read(dew_scenario_read(bytes, size, forest, &queries, &count, &error), &error)) {
        for (int32_t i = 0; i < count; i++)
            REQUIRE(dew_is_inside(queries[i].start, 3, 4) && dew_is_inside(queries[i].goal, 3, 4));
    }
    free(queries);
    dew_forest_free(forest);
    return 0;
}
