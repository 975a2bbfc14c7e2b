/* The few calls that AddressSanitizer's instrumentation makes, since it has no runtime here.
 *
 * The byte at ADDRESS / 8 is the shadow of eight bytes. It is 0 if all may be used, 1 to 7 if only
 * the first so many may, and otherwise says why none may. The program lies above the shadow, so
 * that a small address, which WebAssembly would let it read, is known for a bad one. */
#include "student/engine/runtime.h"

#include <stdlib.h>
#include <string.h>

/* The linker's. */
extern char __global_base, __heap_base;

enum { GRAIN = 8, RED_ZONE = 64, NULL_PAGE = 4096 };
/* These values are part of the sanitizer's ABI. */
enum {
    RETURNED = 0xF5,
    OUT_OF_SCOPE = 0xF8,
    BESIDE_VARIABLE = 0xF9,
    BESIDE_BLOCK = 0xFA,
    FREED = 0xFD
};

static uint8_t *shadow_of(uintptr_t address) {
    return (uint8_t *)(address / GRAIN); /* NOLINT(performance-no-int-to-ptr) */
}

static void paint(uintptr_t start, size_t size, uint8_t value) {
    memset(shadow_of(start), value, size / GRAIN);
}

/* The first `size` bytes may be used, and the rest of the room may not. */
static void fence(uintptr_t start, size_t size, size_t room, uint8_t value) {
    paint(start, room, value);
    paint(start, size, 0);
    if (size % GRAIN != 0) *shadow_of(start + size) = size % GRAIN;
}

/* ---- Accesses ---- */

static bool is_poisoned(uintptr_t address) {
    const int32_t shadow = *shadow_of(address);
    return shadow >= GRAIN || (shadow != 0 && (int32_t)(address % GRAIN) >= shadow);
}

/* A stray access is taken to belong to the nearer array. The stack's first red zone is before one.
 */
static bool is_before_array(uintptr_t address) {
    enum { STACK_START = 0xF1, STACK_END = 0xF3 };
    if (*shadow_of(address) == STACK_START || *shadow_of(address) == STACK_END)
        return *shadow_of(address) == STACK_START;
    for (uintptr_t distance = 1; distance <= 2 * RED_ZONE; distance++) {
        if (!is_poisoned(address - distance)) return false;
        if (!is_poisoned(address + distance)) return true;
    }
    return false;
}

static incident_kind read_shadow(uintptr_t address) {
    const uint8_t *const shadow = shadow_of(address);
    switch (*shadow < GRAIN ? shadow[1] : *shadow) {
    case FREED: return USE_AFTER_FREE;
    case RETURNED: return USE_AFTER_RETURN;
    case OUT_OF_SCOPE: return USE_AFTER_SCOPE;
    case BESIDE_BLOCK: return OUTSIDE_BLOCK;
    default: return OUTSIDE_VARIABLE;
    }
}

void runtime_check_address(const void *start, size_t size) {
    const uintptr_t address = (uintptr_t)start;
    const uint64_t end_of_memory = (uint64_t)__builtin_wasm_memory_size(0) << 16;
    if (address < NULL_PAGE) shim_stop(NULL_POINTER);
    if (address < (uintptr_t)&__global_base || (uint64_t)address + size > end_of_memory)
        shim_stop(BAD_POINTER);
}

void runtime_check(const void *start, size_t size, bool is_write) {
    if (size > 0) runtime_check_address(start, size);
    for (uintptr_t address = (uintptr_t)start; address < (uintptr_t)start + size; address++) {
        if (*shadow_of(address) == 0) address |= GRAIN - 1;
        if (!is_poisoned(address)) continue;
        incident *const stray = shim_add_stray(read_shadow(address), shim_line);
        if (stray) stray->is_write = is_write;
        if (stray) stray->is_before = is_before_array(address);
        return;
    }
}

#define DEFINE_ACCESSES(size)                                                                      \
    void __asan_load##size##_noabort(const void *start) {                                          \
        runtime_check(start, size, false);                                                         \
    }                                                                                              \
    void __asan_store##size##_noabort(const void *start) {                                         \
        runtime_check(start, size, true);                                                          \
    }

DEFINE_ACCESSES(1)
DEFINE_ACCESSES(2)
DEFINE_ACCESSES(4)
DEFINE_ACCESSES(8)
DEFINE_ACCESSES(16)

void __asan_loadN_noabort(const void *start, size_t size) {
    runtime_check(start, size, false);
}

void __asan_storeN_noabort(const void *start, size_t size) {
    runtime_check(start, size, true);
}

void *__asan_memmove(void *to, const void *from, size_t size) {
    runtime_check(from, size, false);
    runtime_check(to, size, true);
    return memmove(to, from, size);
}

void *__asan_memcpy(void *to, const void *from, size_t size) {
    return __asan_memmove(to, from, size);
}

void *__asan_memset(void *to, int value, size_t size) {
    runtime_check(to, size, true);
    return memset(to, value, size);
}

/* ---- The heap. A block is never used again, so that it is always known to be freed. ---- */

typedef struct {
    size_t size;
    char padding[RED_ZONE - sizeof(size_t)];
} block_header;

static size_t round_up(size_t size) {
    return (size + GRAIN - 1) / GRAIN * GRAIN;
}

void *guarded_calloc(size_t count, size_t size) {
    const size_t room = round_up(count * size) + RED_ZONE;
    /* The header stays clear of the bytes just before the block, which programs do read. */
    block_header *const header = calloc(1, sizeof *header + room);
    if (!header) return NULL;
    header->size = count * size;
    paint((uintptr_t)header, sizeof *header, BESIDE_BLOCK);
    fence((uintptr_t)(header + 1), header->size, room, BESIDE_BLOCK);
    return header + 1;
}

void *guarded_malloc(size_t size) {
    return guarded_calloc(1, size);
}

/* NULL for a block that the C library made for itself, as getline does. */
static const block_header *header_of(const void *block) {
    const uintptr_t address = (uintptr_t)block;
    if (address < (uintptr_t)&__heap_base || address % GRAIN != 0) shim_stop(BAD_FREE);
    runtime_check_address(block, 0);
    if (*shadow_of(address) == FREED) shim_stop(DOUBLE_FREE);
    return *shadow_of(address - 1) == BESIDE_BLOCK ? (const block_header *)block - 1 : NULL;
}

void browser_free(void *block) {
    const block_header *const header = block ? header_of(block) : NULL;
    if (header) paint((uintptr_t)block, round_up(header->size), FREED);
}

void *guarded_realloc(void *block, size_t size) {
    const block_header *const header = header_of(block);
    if (!header) return realloc(block, size);
    void *const moved = guarded_malloc(size);
    if (!moved) return NULL;
    memcpy(moved, block, size < header->size ? size : header->size);
    browser_free(block);
    return moved;
}

/* ---- The stack. A function's arrays live in a ring of frames, and so outlast its return. ---- */

enum { FRAME_CLASSES = 11, RING = 32 };

static struct {
    char *frames;
    uint8_t is_in_use[RING];
    int32_t next;
} rings[FRAME_CLASSES];

/* 0 sends the function to the real stack. A frame's last word points at its flag, which the
 * function clears as it returns. */
static uintptr_t take_frame(int32_t class) {
    const size_t size = (size_t)64 << class;
    if (!rings[class].frames) rings[class].frames = aligned_alloc(64, RING * size);
    const int32_t slot = rings[class].next++ % RING;
    if (!rings[class].frames || rings[class].is_in_use[slot]) return 0;
    char *const frame = rings[class].frames + slot * size;
    rings[class].is_in_use[slot] = true;
    ((uint8_t **)(frame + size))[-1] = &rings[class].is_in_use[slot];
    paint((uintptr_t)frame, size, 0);
    return (uintptr_t)frame;
}

#define DEFINE_FRAMES(class)                                                                       \
    uintptr_t __asan_stack_malloc_always_##class(size_t size) {                                    \
        return take_frame(class);                                                                  \
    }                                                                                              \
    void __asan_stack_free_##class(char *frame, size_t size) {                                     \
        *((uint8_t **)(frame + (64 << (class))))[-1] = false;                                      \
        paint((uintptr_t)frame, 64 << (class), RETURNED);                                          \
    }

DEFINE_FRAMES(0)
DEFINE_FRAMES(1)
DEFINE_FRAMES(2)
DEFINE_FRAMES(3)
DEFINE_FRAMES(4)
DEFINE_FRAMES(5)
DEFINE_FRAMES(6)
DEFINE_FRAMES(7)
DEFINE_FRAMES(8)
DEFINE_FRAMES(9)
DEFINE_FRAMES(10)

#define DEFINE_PAINTER(value)                                                                      \
    void __asan_set_shadow_##value(void *shadow, size_t size) {                                    \
        memset(shadow, 0x##value, size);                                                           \
    }

DEFINE_PAINTER(00)
DEFINE_PAINTER(f1)
DEFINE_PAINTER(f2)
DEFINE_PAINTER(f3)
DEFINE_PAINTER(f5)
DEFINE_PAINTER(f8)

/* An array whose size is known only at run time has 32 bytes of room on each side. */
void __asan_alloca_poison(uintptr_t start, size_t size) {
    enum { ROOM = 32 };
    paint(start - ROOM, ROOM, BESIDE_VARIABLE);
    fence(start, size, round_up(size) + ROOM, BESIDE_VARIABLE);
}

void __asan_allocas_unpoison(uintptr_t top, uintptr_t bottom) {
    if (top != 0 && top <= bottom) paint(top, bottom - top, 0);
}

/* ---- Globals ---- */

typedef struct {
    uintptr_t start;
    size_t size, room;
    const void *unused[5];
} global;

void __asan_register_globals(const global globals[], size_t count) {
    for (size_t i = 0; i < count; i++)
        fence(globals[i].start, globals[i].size, globals[i].room, BESIDE_VARIABLE);
}

void __asan_unregister_globals(const global globals[], size_t count) {
}

void __asan_init(void) {
}

void __asan_handle_no_return(void) {
}
