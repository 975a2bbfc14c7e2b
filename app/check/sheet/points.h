/* Numbers of points, as sheets write them in any country. */
#ifndef POINTS_H
#define POINTS_H

#include "common/wording.h"
#include "system/system.h"

/* Whether it has only digits and their punctuation. */
bool is_points(const char *cell);
/* Reads 10, 10,00 and 2,000.00. Gives 0 for what is no number, or could be two, as 2,000 could. */
double read_points(const char *cell);
/* With no zeros at the end, and no separator of thousands. */
phrase write_points(double points, char decimal_mark);

#endif
