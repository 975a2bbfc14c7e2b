/* libdewdrop: Bubble Breaker and the Botanist's Forest. Include this header alone.
 *
 * - A function that can fail returns a dew_status and, if `error` is not NULL, describes the
 *   failure there. A handle that it was to make is then NULL, and the others are unchanged.
 * - A result is either borrowed from a handle or the caller's; its comment says which.
 *   Every free function takes NULL.
 * - Start an options struct from its _INIT macro: later releases may add fields.
 * - The library prints nothing, opens no file and has no mutable globals. Separate handles may
 *   be used from separate threads, and a const handle from many.
 */
#ifndef DEWDROP_H
#define DEWDROP_H

#include <dewdrop/base.h>
#include <dewdrop/board.h>
#include <dewdrop/board_set.h>
#include <dewdrop/expedition.h>
#include <dewdrop/forest.h>
#include <dewdrop/game.h>
#include <dewdrop/match.h>
#include <dewdrop/odds.h>
#include <dewdrop/random.h>
#include <dewdrop/review.h>
#include <dewdrop/route.h>
#include <dewdrop/rules.h>
#include <dewdrop/shelf.h>
#include <dewdrop/solve.h>
#include <dewdrop/walk.h>

#endif
