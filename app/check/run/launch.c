#include "check/run/launch.h"

#include <string.h>

void add_arguments(argument_list *list, const char *const words[]) {
    for (; *words; words++) {
        if (list->count + 1 == COUNT(list->words)) fail("dewdrop", "a command is too long");
        list->words[list->count++] = *words;
    }
}

bool has_argument(const argument_list *list, const char *word) {
    for (int32_t i = 0; i < list->count; i++) {
        if (strcmp(list->words[i], word) == 0) return true;
    }
    return false;
}
