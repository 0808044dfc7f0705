/* Rule sets: what a move means in each kind of game. Each has a file of its own, and move_apply()
 * is the only caller of their functions. */
#ifndef RULES_RULE_SET_H
#define RULES_RULE_SET_H

#include "rules/position.h"

typedef enum {
    EVENT_STEPPED = 1 << 0, /* the player changed square, with or without a crate */
    EVENT_PUSHED = 1 << 1,  /* a crate moved; in reverse play it was pulled */
    EVENT_SOLVED = 1 << 2,  /* the rule set's goal has just been reached */
    EVENT_WAITED = 1 << 3,
    EVENT_SWATTED = 1 << 4, /* the player removed a bat, and stayed */
    EVENT_CRUSHED = 1 << 5, /* the pushed crate removed a monster */
    EVENT_GOLD = 1 << 6,
    EVENT_STAIRS = 1 << 7, /* the player reached open stairs; the caller builds the next floor */
    EVENT_BITTEN = 1 << 8, /* a monster wounded the player */
    EVENT_DIED = 1 << 9,
    EVENT_BONUS = 1 << 10,    /* a vault paid for being solved without help */
    EVENT_SWAPPED = 1 << 11,  /* the player changed places with a monster */
    EVENT_HATCHED = 1 << 12,  /* a monster came out of its nest */
    EVENT_AIMED = 1 << 13,    /* a boar took aim */
    EVENT_CHARGED = 1 << 14,  /* a boar charged */
    EVENT_TOOL = 1 << 15,     /* a tool was used */
    EVENT_DARKNESS = 1 << 16, /* an empty lamp cost a heart */
} Event;

/* A set of Event. None at all means that the move was refused and nothing changed. */
typedef uint32_t Events;

typedef struct {
    const char *name; /* as saved games spell it */
    uint32_t version; /* a change that makes any game replay differently needs a new RuleSet */

    /* The size of this game's own state, which is all but the player and the crates: monsters, for
     * example. That state is a plain value that owns no memory, so a snapshot of it is a copy. */
    size_t state_size;

    /* Plays one turn. It leaves counting the move and EVENT_SOLVED to move_apply(). */
    Events (*turn)(Position *position, const Level *level, void *state, Move move);
    bool (*solved)(const Position *position, const Level *level);
} RuleSet;

/* A rule set, bound to the state that it works on. Each rule set's header has a function that
 * makes one, so that the state cannot be of the wrong type. */
typedef struct {
    const RuleSet *set;
    void *state;
} Rules;

#endif
