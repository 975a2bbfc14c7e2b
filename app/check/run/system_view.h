/* What a confined process may read of the system: its libraries, and perhaps its tools. */
#ifndef SYSTEM_VIEW_H
#define SYSTEM_VIEW_H

#include "check/run/launch.h"

typedef struct {
    argument_list shown;  /* files and folders that exist; no two alike */
    argument_list hidden; /* files directly within those folders */
} system_view;

/* It is for a child that is about to become another program, so nothing is freed. */
system_view view_system(bool with_tools);

#endif
