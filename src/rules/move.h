/* The one move function. Keys, travel, replay, dungeon turns and the check of every solution
 * all go through it. A plain puzzle is the case with no bats, gold or stairs. */
#ifndef RULES_MOVE_H
#define RULES_MOVE_H

#include "rules/position.h"

typedef enum {
    EVENT_STEPPED = 1 << 0, /* the player changed square, pushing or not */
    EVENT_PUSHED = 1 << 1,
    EVENT_SOLVED = 1 << 2, /* position_solved() became true */
    EVENT_WAITED = 1 << 3,
    EVENT_SWATTED = 1 << 4, /* the hero removed a bat, and stayed */
    EVENT_CRUSHED = 1 << 5, /* the pushed crate removed a bat */
    EVENT_GOLD = 1 << 6,
    EVENT_STAIRS = 1 << 7, /* the hero reached open stairs; the caller builds the next floor */
    EVENT_BITTEN = 1 << 8,
    EVENT_DIED = 1 << 9,
} Event;

/* A set of Event. None at all means that the move was refused and nothing changed. */
typedef uint32_t Events;

Events move_apply(Position *position, const Level *level, Move move);

/* The move's letter in LURD: a capital for a push, and '.' for a wait. */
char move_letter(Move move, bool pushed);

/* Reads a letter of either case. False if it names no move. */
bool move_from_letter(char letter, Move *move);

/* Plays LURD letters until one is refused, the level is solved or they run out.
 * Their case is not trusted. Returns how many were played. */
size_t move_replay(Position *position, const Level *level, const char *letters);

#endif
