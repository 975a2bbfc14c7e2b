#include "check/run/launch.h"

void add_arguments(argument_list *list, const char *const words[]) {
    for (; *words; words++) {
        if (list->count + 1 == COUNT(list->words)) fail("dewdrop", "a command is too long");
        list->words[list->count++] = *words;
    }
}
