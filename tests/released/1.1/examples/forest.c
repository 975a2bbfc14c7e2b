/* The route and the odds on a map.   cc forest.c $(pkg-config --cflags --libs dewdrop) */
#include <dewdrop/dewdrop.h>

#include <stdio.h>

int main(void) {
    static const char MAP[] = "4\n1,3\nB.F\n";
    dew_forest *forest = NULL;
    dew_cell *path = NULL;
    dew_odds *odds = NULL;
    int32_t length;
    dew_chance chance;
    dew_error error;

    dew_status status = dew_forest_read(MAP, sizeof MAP - 1, &forest, &error);
    if (status == DEW_OK) status = dew_forest_route(forest, &path, &length, &error);
    if (status == DEW_OK) status = dew_odds_create(forest, NULL, NULL, &odds, &error);
    if (status == DEW_OK) status = dew_odds_chance(odds, dew_forest_water(forest), &chance, &error);
    if (status == DEW_OK) {
        printf("%d steps, or by chance %g\n", length, chance.probability);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    dew_odds_free(odds);
    dew_free(path);
    dew_forest_free(forest);
    return status != DEW_OK;
}
