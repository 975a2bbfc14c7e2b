/* Pictures, as PNG, SVG or PDF by the path's ending. Each is written whole, or we fail. */
#ifndef PICTURE_H
#define PICTURE_H

#include <dewdrop/dewdrop.h>

void draw_board(const dew_board *board, const char *path);
/* A panel for each move, and one for any bubbles that are left. */
void draw_record(const dew_game *game, const char *path);

typedef struct {
    const dew_forest *forest;
    bool has_route;
    const dew_cell *route;
    int32_t route_length;
    const char *walker;     /* or NULL */
    const dew_walk *walk;   /* which is over */
    const uint32_t *visits; /* by spot */
} forest_picture;

void draw_map(const forest_picture *picture, const char *path);

enum { CURVE_POINTS = 400 };

typedef struct {
    int32_t waters[CURVE_POINTS + 1]; /* rising from 0 */
    double chances[CURVE_POINTS + 1];
    int32_t bottle;
    dew_chance bottle_chance;
    bool has_route;
} odds_curve;

void draw_odds(const odds_curve *curve, const char *path);

#endif
