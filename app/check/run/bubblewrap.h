/* Confinement by bubblewrap, which gives a process a system of its own. */
#ifndef BUBBLEWRAP_H
#define BUBBLEWRAP_H

#include "check/run/launch.h"

/* Adds the words that go before the launch's command. It is for a child, so nothing is freed. */
void add_bubblewrap(argument_list *command, const launch *l);

#endif
