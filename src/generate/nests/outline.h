/* What each floor of a run of nests is to be like, before any room is drawn. */
#ifndef GENERATE_NESTS_OUTLINE_H
#define GENERATE_NESTS_OUTLINE_H

#include "rules/nests_floor.h"
#include "rules/random.h"

/* All that a run's floors depend on. */
typedef struct {
    uint32_t seed;
    Pact pact;  /* NO_PACT for the first rules */
    bool brief; /* it has the few floors of a daily; only under a pact */
} NestsRecipe;

typedef struct {
    /* A letter for each nest, in order: b for a bat, e for a beetle, o for a boar, and ? for a
     * beetle or a boar. */
    char monsters[MAX_NESTS + 1];
    int32_t rocks;
    int32_t moves;     /* of the shortest plain solution */
    int32_t spare_oil; /* beyond what the proof burns */
    int32_t hatch_gap; /* turns between one nest's first hatching and the next nest's */
    int32_t refill;
    int32_t drafts;   /* how many are made, of which the best is kept */
    int32_t passages; /* under the second rules, the most squares in passages one square wide */
} NestsOutline;

static inline int32_t outline_floors(NestsRecipe recipe)
{
    return recipe.brief ? NESTS_BRIEF_FLOORS : NESTS_FLOORS;
}

NestsOutline outline_for(NestsRecipe recipe, int32_t number, Stair stair);

/* What the loud stair to a floor gives. */
Prize outline_prize(NestsRecipe recipe, int32_t number);

/* The stream that a floor's rooms are drawn from. No floor depends on another. */
Random outline_stream(NestsRecipe recipe, int32_t number, Stair stair);

/* The recipe of a day's run, whose date is given as YYYYMMDD. */
NestsRecipe outline_daily(uint32_t date);

/* One of the two pacts that a seed offers at a rank. They share no boon, and differ in a bane. */
Pact outline_offer(uint32_t seed, int32_t rank, int32_t which);

#endif
