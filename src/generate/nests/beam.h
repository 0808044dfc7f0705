/* The proof that a floor is fair: a beam search for turns that cover every nest with no wound. */
#ifndef GENERATE_NESTS_BEAM_H
#define GENERATE_NESTS_BEAM_H

#include "generate/nests/move_table.h"
#include "rules/nests_floor.h"

/* How many lines of play are kept. The narrow beam is so on purpose: a floor that needs a wider one
 * is too hard for people. The wide one is for par, and for hints. */
typedef enum { BEAM_NARROW = 24, BEAM_WIDE = 160 } BeamWidth;

typedef struct {
    const MoveTable *table; /* that of the floor's room */
    const PushPlan *plan;   /* unless it is NULL, only its pushes are made, in its order */
    int32_t most_turns;     /* at most NESTS_MAX_PROOF */
    BeamWidth width;
} BeamSearch;

/* Looks for a way from a game on the floor, or from its start if that is NULL. The lamp is left out
 * of it. Returns the way's length and writes its letters, or returns 0 if it found none. */
int32_t beam_prove(const NestsFloor *floor, const NestsSnapshot *from, BeamSearch search,
                   char proof[NESTS_MAX_PROOF + 1]);

#endif
