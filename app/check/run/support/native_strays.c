/* Notes the stray accesses that the sanitizers find. Their own reports are slow to write, so the
 * student's code calls us in their place, and we ask AddressSanitizer what lies at the address. */
#include "native.h"

#include <string.h>

/* They are weak, since a build may have no sanitizer. */
#define SANITIZER __attribute__((weak))
SANITIZER extern int __asan_option_detect_stack_use_after_return;
SANITIZER void __asan_set_error_report_callback(void (*)(const char *));
SANITIZER void __sanitizer_set_death_callback(void (*)(void));
SANITIZER const char *__asan_get_report_description(void);
SANITIZER void *__asan_get_report_address(void);
SANITIZER int __asan_get_report_access_type(void);
SANITIZER void *__asan_region_is_poisoned(void *, size_t);
SANITIZER void __asan_get_shadow_mapping(size_t *scale, size_t *offset);
SANITIZER const char *__asan_locate_address(void *, char *name, size_t name_size, void **region,
                                            size_t *region_size);

/* The shadow byte says why an address may not be used. Its values are part of the ABI. */
static incident_kind read_shadow(const void *address) {
    size_t scale;
    size_t offset;
    __asan_get_shadow_mapping(&scale, &offset);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    switch (*(const uint8_t *)(((uintptr_t)address >> scale) + offset)) {
    case 0xFD: return USE_AFTER_FREE;
    case 0xF5: return USE_AFTER_RETURN;
    case 0xF8: return USE_AFTER_SCOPE;
    default: return OUTSIDE_SOMETHING;
    }
}

static void note_access(uint64_t instruction, void *start, size_t size, bool is_write) {
    incident *const stray = shim_add_stray(OUTSIDE_SOMETHING, instruction);
    if (!stray) return;
    void *const first_bad = __asan_region_is_poisoned(start, size);
    if (!first_bad) return;
    stray->is_write = is_write;
    stray->kind = read_shadow(first_bad);
    if (stray->kind != OUTSIDE_SOMETHING) return;

    void *region = NULL;
    size_t region_size = 0;
    const char *const place = __asan_locate_address(first_bad, stray->variable,
                                                    sizeof stray->variable, &region, &region_size);
    if (!region) return;
    stray->kind = strcmp(place, "heap") == 0 ? OUTSIDE_BLOCK : OUTSIDE_VARIABLE;
    stray->is_before = (uintptr_t)first_bad < (uintptr_t)region;
}

#define DEFINE_REPORTS(access, is_write)                                                           \
    DEFINE_REPORT(access, 1, is_write)                                                             \
    DEFINE_REPORT(access, 2, is_write)                                                             \
    DEFINE_REPORT(access, 4, is_write)                                                             \
    DEFINE_REPORT(access, 8, is_write)                                                             \
    DEFINE_REPORT(access, 16, is_write)                                                            \
    void dewdrop___asan_report_##access##_n_noabort(void *address, size_t size) {                  \
        note_access(CALLER, address, size, is_write);                                              \
    }
#define DEFINE_REPORT(access, size, is_write)                                                      \
    void dewdrop___asan_report_##access##size##_noabort(void *address) {                           \
        note_access(CALLER, address, size, is_write);                                              \
    }

DEFINE_REPORTS(load, false)
DEFINE_REPORTS(store, true)

/* What goes wrong inside the C library, as in strcpy or free, still gets a full report. */
static void note_report(const char *text) {
    const char *const kind = __asan_get_report_description();
    if (strcmp(kind, "double-free") == 0) shim_stop(DOUBLE_FREE);
    if (strcmp(kind, "bad-free") == 0) shim_stop(BAD_FREE);
    if (strstr(kind, "param-overlap")) {
        shim_add_stray(OVERLAPPING_COPY, native_find_caller());
    } else if (strstr(kind, "overflow") || strstr(kind, "underflow") || strstr(kind, "use-after")) {
        const bool is_write = __asan_get_report_access_type() != 0;
        note_access(native_find_caller(), __asan_get_report_address(), 1, is_write);
    } else {
        shim_add_stray(OUTSIDE_SOMETHING, native_find_caller());
    }
}

static void note_death(void) {
    shim_stop(BROKEN_MEMORY);
}

void native_listen_to_sanitizer(void) {
    if (!__asan_set_error_report_callback) return;
    __asan_set_error_report_callback(note_report);
    __sanitizer_set_death_callback(note_death);
}

/* To see a use after return, the sanitizer keeps frames in a pool. Once a recursion has filled
 * that, each further call would search all of it. */
void shim_on_deep_recursion(void) {
    if (&__asan_option_detect_stack_use_after_return)
        __asan_option_detect_stack_use_after_return = 0;
}
