#include "check/sheet/points.h"

#include <ctype.h>
#include <string.h>

bool is_points(const char *cell) {
    return isdigit((uint8_t)*cell) && cell[strspn(cell, "0123456789.,' \u00A0\u202F")] == '\0';
}

double read_points(const char *cell) {
    if (!is_points(cell)) return 0;
    const char *decimal_mark = NULL;
    for (const char *at = cell; *at != '\0'; at++) {
        if (*at == '.' || *at == ',') decimal_mark = at;
    }
    if (decimal_mark && strchr(cell, *decimal_mark) != decimal_mark) return 0;
    if (decimal_mark && strlen(decimal_mark + 1) == 3) return 0;
    double digits = 0;
    double divisor = 1;
    for (const char *at = cell; *at != '\0'; at++) {
        if (!isdigit((uint8_t)*at)) continue;
        digits = 10 * digits + (*at - '0');
        if (decimal_mark && at > decimal_mark) divisor *= 10;
    }
    return digits < 1e15 ? digits / divisor : 0;
}

phrase write_points(double points, char decimal_mark) {
    phrase written = say("%.4f", points);
    char *const point = strchr(written.text, '.');
    char *end = point + strlen(point);
    while (end[-1] == '0') end--;
    *point = decimal_mark;
    *(end == point + 1 ? point : end) = '\0';
    return written;
}
