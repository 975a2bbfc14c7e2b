#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    dew_forest *forest, *again;
    dew_cell *path;
    int32_t length;
    char *csv;
    dew_error error;
    if (!is_read(dew_forest_read(bytes, size, &forest, &error), &error)) return 0;
    if (is_read(dew_forest_route(forest, &path, &length, &error), &error)) dew_free(path);
    if (is_read(dew_forest_write(forest, &csv, &error), &error)) {
        REQUIRE(dew_forest_read(csv, strlen(csv), &again, NULL) == DEW_OK);
        REQUIRE(memcmp(forest, again, sizeof *forest) == 0);
        REQUIRE(memcmp(forest->ground, again->ground, (size_t)dew_spot_count(forest)) == 0);
        dew_forest_free(again);
        dew_free(csv);
    }
    dew_forest_free(forest);
    return 0;
}
