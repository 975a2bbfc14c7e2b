/* Which hand-in belongs to each row of a sheet. In doubt, none does. */
#ifndef MATCHING_H
#define MATCHING_H

#include "check/sheet/columns.h"
#include "check/submission/hand_in.h"

enum { NO_HAND_IN = -1 };

/* For each row, the index of its hand-in, or NO_HAND_IN. Only the members of a group share one. The
 * caller's. */
int32_t *match_rows(const csv_table *table, const sheet_columns *columns,
                    const hand_in_list *hand_ins);

#endif
