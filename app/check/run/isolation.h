/* Starts a launch's program with the confinement that sandbox.h has chosen. */
#ifndef ISOLATION_H
#define ISOLATION_H

#include "check/run/launch.h"

typedef enum { UNCONFINED, AS_NOBODY, IN_LANDLOCK, IN_BUBBLEWRAP } isolation;

void use_isolation(isolation kind);
/* Lets a confined program change that file of ours. */
void hand_over(const char *folder, const char *name);
/* In a child: confines it, and fills in the command that it is to become. If it cannot, it sets
 * errno and gives false. */
bool confine(const launch *l, argument_list *command);

#endif
