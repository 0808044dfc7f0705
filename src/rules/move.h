/* The one move function. Keys, travel, replay, the turns of a run and the check of every solution
 * all go through it. */
#ifndef RULES_MOVE_H
#define RULES_MOVE_H

#include "rules/plain.h"

/* Plays one move by the given rules, and returns what happened. */
Events move_apply(Position *position, const Level *level, Rules rules, Move move);

/* The letter in LURD of a step or a wait: a capital for a push, and '.' for the wait. */
char move_letter(Move move, bool pushed);

/* Reads such a letter, of either case. False if it names no move. */
bool move_from_letter(char letter, Move *move);

/* Plays LURD letters by the plain rules until one is refused, the level is solved or they run out.
 * Their case is ignored. Returns how many were played. */
size_t move_replay(Position *position, const Level *level, const char *letters);

#endif
