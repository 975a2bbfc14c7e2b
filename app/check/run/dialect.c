#include "check/run/dialect.h"

#include "check/submission/c_tokens.h"

#include <string.h>

/* clang-format off */
/* C23 would take `bool` away. The built-in functions are from POSIX, and students use their names. */
const char *const DIALECT_FLAGS[] = {
    "-std=gnu17", "-fgnu89-inline", "-Wall", "-Wno-unknown-pragmas", "-Wno-infinite-recursion",
    "-fno-builtin-index", "-fno-builtin-rindex", "-fno-builtin-y0", "-fno-builtin-y1",
    "-fno-builtin-yn", "-fno-builtin-j0", "-fno-builtin-j1", "-fno-builtin-jn",
    "-fno-builtin-gamma", "-fno-builtin-finite", "-fno-builtin-fork", NULL};

/* Newer compilers refuse what beginners' compilers only warn of. */
const char *const CLANG_FLAGS[] = {
    "-fno-caret-diagnostics", "-Wno-unknown-warning-option",
    "-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int",
    "-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types",
    "-Wno-error=incompatible-function-pointer-types", "-Wno-error=return-type",
    "-Wno-error=return-mismatch", NULL};
/* clang-format on */

/* Windows ignores the letter case, and has headers of which a beginner needs little. */
const embedded_file OTHER_HEADERS[] = {{"Windows.h", "#include <windows.h>\n"},
                                       {"WINDOWS.H", "#include <windows.h>\n"},
                                       {"StdAfx.h", "#include <stdafx.h>\n"},
                                       {"pch.h", "#include <stdafx.h>\n"},
                                       {"process.h", "#include <stdlib.h>\n"},
                                       {"targetver.h", ""},
                                       {"SDKDDKVer.h", ""},
                                       {"crtdbg.h", ""},
                                       {"dos.h", ""},
                                       {"io.h", ""},
                                       {NULL, NULL}};

/* What C23 and Microsoft's headers have. A name is defined only for a program that lacks it. */
static const struct {
    const char *name, *definition;
} SUPPLIED[] = {
    {"bool", "#include <stdbool.h>"},
    {"true", "#define true 1"},
    {"false", "#define false 0"},
    {"nullptr", "#define nullptr ((void *)0)"},
    {"constexpr", "#define constexpr const"},
    {"static_assert", "#define static_assert _Static_assert"},
    {"min", "#define min(a, b) ((a) < (b) ? (a) : (b))"},
    {"max", "#define max(a, b) ((a) > (b) ? (a) : (b))"},
    {"__min", "#define __min(a, b) ((a) < (b) ? (a) : (b))"},
    {"__max", "#define __max(a, b) ((a) > (b) ? (a) : (b))"},
    {"itoa", "#define itoa _itoa"},
    {"stricmp", "#define stricmp _stricmp"},
    {"strcmpi", "#define strcmpi _stricmp"},
    {"strnicmp", "#define strnicmp _strnicmp"},
    {"strupr", "#define strupr _strupr"},
    {"strlwr", "#define strlwr _strlwr"},
    {"strrev", "#define strrev _strrev"},
    {"_snprintf", "#define _snprintf snprintf"},
    {"_getpid", "#define _getpid getpid"},
    {"_sleep", "#define _sleep Sleep"},
};

/* What our headers declare and standard C does not, so that a student may have taken the name. */
static const char *const HIDDEN[] = {
    "index",    "rindex",   "y0",        "y1",       "yn",      "j0",        "j1",      "jn",
    "gamma",    "finite",   "random",    "srandom",  "getline", "getdelim",  "getw",    "putw",
    "strdup",   "strndup",  "strnlen",   "strsep",   "bzero",   "bcopy",     "ffs",     "select",
    "timezone", "daylight", "sleep",     "read",     "write",   "close",     "link",    "pause",
    "fork",     "kill",     "access",    "pipe",     "dup",     "alarm",     "sync",    "nice",
    "uint",     "ulong",    "ushort",    "key_t",    "id_t",    "mode_t",    "errno_t", "fopen_s",
    "strcpy_s", "strcat_s", "strncpy_s", "strtok_s", "gets_s",  "getch",     "kbhit",   "clrscr",
    "BOOL",     "BYTE",     "WORD",      "COORD",    "strlcpy", "strcasecmp"};

_Static_assert(COUNT(SUPPLIED) <= 64 && COUNT(HIDDEN) <= 64, "each needs a bit");

/* Whether an error has one of the signs, and quotes the name first. */
static bool complains_of(const char *complaints, const char *name, const char *const signs[]) {
    for (span line; take_line(&complaints, &line);) {
        const char *start = find_in(line, "error: ");
        if (!start) start = find_in(line, "undefined reference");
        if (!start) continue;
        const char *const quote = start + strcspn(start, "'`\n");
        if (*quote == '\0' || *quote == '\n') continue;
        if (!are_same((span){quote + 1, strcspn(quote + 1, "'\n")}, (span){name, strlen(name)}))
            continue;
        for (const char *const *sign = signs; *sign; sign++) {
            if (find_in(line, *sign)) return true;
        }
    }
    return false;
}

bool widen_dialect(dialect *d, const char *complaints) {
    static const char *const LACKS[] = {"undeclared", "unknown type", "undefined ref", NULL};
    static const char *const CLASHES[] = {"conflicting type", "different kind", "redefinition",
                                          "follows non-static", NULL};
    const dialect before = *d;
    for (int32_t i = 0; i < COUNT(SUPPLIED); i++) {
        if (complains_of(complaints, SUPPLIED[i].name, LACKS)) d->supplied |= UINT64_C(1) << i;
    }
    for (int32_t i = 0; i < COUNT(HIDDEN); i++) {
        if (complains_of(complaints, HIDDEN[i], CLASHES)) d->hidden |= UINT64_C(1) << i;
    }
    return d->supplied != before.supplied || d->hidden != before.hidden;
}

/* The program's headers are read early, while the hidden names stand for others. Their guards then
 * keep them from being read again. */
char *write_preamble(const dialect *d, const char *preprocessed) {
    static const char *const HEADERS[] = {"stdio.h", "stdlib.h", "string.h", "strings.h",
                                          "math.h",  "time.h",   "unistd.h", "signal.h",
                                          "conio.h", "windows.h"};
    text_buffer text = {0};
    for (int32_t i = 0; i < COUNT(HIDDEN); i++) {
        if (d->hidden >> i & 1) append(&text, "#define %s dewdrop_hidden_%d\n", HIDDEN[i], i);
    }
    append(&text, "#include <prelude.h>\n");
    for (int32_t i = 0; d->hidden != 0 && i < COUNT(HEADERS); i++) {
        char *const marker = format_text("/%s\" 1", HEADERS[i]);
        if (strcasestr(preprocessed, marker)) append(&text, "#include <%s>\n", HEADERS[i]);
        free(marker);
    }
    for (int32_t i = 0; i < COUNT(HIDDEN); i++) {
        if (d->hidden >> i & 1) append(&text, "#undef %s\n", HIDDEN[i]);
    }
    for (int32_t i = 0; i < COUNT(SUPPLIED); i++) {
        if (d->supplied >> i & 1) append(&text, "%s\n", SUPPLIED[i].definition);
    }
    return finish_text(&text);
}
