#ifndef DEW_GROUP_H
#define DEW_GROUP_H

#include <dewdrop/board.h>

/* Gives a group all the memory that `other` has, so that it can repeat its searches without
 * failing. */
bool dew_group_reserve_like(dew_group *group, const dew_group *other);

#endif
