#ifndef DEW_ODDS_H
#define DEW_ODDS_H

#include <dewdrop/odds.h>

/* Drops the digits that the error bound cannot vouch for, and widens the bound by as much.
 * Print the probability with %.15g, and the bound with %.2g. */
dew_chance dew_round_chance(dew_chance chance);

/* "0.145%", or "under 0.001%" and "over 99.9%" where rounding would claim a certainty. */
typedef struct {
    char text[16];
} dew_percent;
dew_percent dew_chance_percent(dew_chance chance);

/* The length of the shortest way, or DEW_NO_ROUTE. */
int32_t dew_odds_shortest(const dew_odds *odds);

#endif
