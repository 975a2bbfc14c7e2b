/* rand and random, with the numbers that glibc gives for the same seed: each word is the sum of
 * those 3 and 31 places before it. */
#include "shim.h"

enum { WORDS = 31, SHORT_LAG = 3, DISCARDED = 310 };

typedef struct {
    uint32_t words[WORDS];
    int32_t place;
} generator;

static generator dice;
static generator dice_when_seeded;
static uint32_t last_seed;
static bool is_seeded;

static int32_t next_number(generator *g) {
    uint32_t *const word = &g->words[(g->place + SHORT_LAG) % WORDS];
    *word += g->words[g->place];
    g->place = (g->place + 1) % WORDS;
    return (int32_t)(*word >> 1);
}

static generator make_generator(uint32_t seed) {
    generator g = {{seed == 0 ? 1 : seed}, 0};
    for (int32_t i = 1; i < WORDS; i++) {
        const int64_t word = INT64_C(16807) * (int32_t)g.words[i - 1] % INT32_MAX;
        g.words[i] = (uint32_t)(word < 0 ? word + INT32_MAX : word);
    }
    for (int32_t i = 0; i < DISCARDED; i++) next_number(&g);
    return g;
}

/* Many programs seed before each roll, mostly with the same second, so that is made cheap. */
static void seed_dice(uint32_t seed) {
    const bool is_new = !is_seeded || seed != last_seed;
    shim_charge(ROLLING, is_new ? 400 : 10);
    if (is_new) dice_when_seeded = make_generator(seed);
    dice = dice_when_seeded;
    last_seed = seed;
    is_seeded = true;
}

void dewdrop_srand(unsigned seed) {
    shim_seen->repeated_seeds += shim_seen->seedings > 0 && seed == last_seed;
    shim_seen->seedings++;
    seed_dice(seed);
}

int dewdrop_rand(void) {
    if (!is_seeded) seed_dice(1);
    shim_charge(ROLLING, 20);
    shim_seen->rolls++;
    return next_number(&dice);
}

void dewdrop_srandom(unsigned seed) {
    dewdrop_srand(seed);
}

long dewdrop_random(void) {
    return dewdrop_rand();
}

/* These two need no seed from the program, and differ from one time to the next. */
uint32_t dewdrop_arc4random(void) {
    if (!is_seeded) dewdrop_srand((unsigned)shim_asked.clock);
    return (uint32_t)dewdrop_rand();
}

uint32_t dewdrop_arc4random_uniform(uint32_t bound) {
    return bound == 0 ? 0 : dewdrop_arc4random() % bound;
}

int dewdrop_rand_s(unsigned *number) {
    *number = dewdrop_arc4random() << 1;
    *number ^= dewdrop_arc4random();
    return 0;
}
