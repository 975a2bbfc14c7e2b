/* The shelf, in files under XDG_STATE_HOME. Trouble with one gives a notice. */
#ifndef STORE_H
#define STORE_H

#include "common/buffer.h"

/* One at a time. */
dew_shelf *open_store(void);
void close_store(dew_shelf *shelf);

#endif
