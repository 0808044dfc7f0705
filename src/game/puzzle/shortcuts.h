/* Where a shorter solution saves its moves. */
#ifndef GAME_PUZZLE_SHORTCUTS_H
#define GAME_PUZZLE_SHORTCUTS_H

#include "rules/position.h"

/* A stretch between two positions that both solutions pass through. All are counts of moves. */
typedef struct {
    size_t long_from, long_to;
    size_t short_from, short_to;
} Shortcut;

typedef struct {
    Shortcut *items; /* the caller frees them */
    size_t count;
} Shortcuts;

/* The stretches on which the second solution takes fewer moves, the greatest saving first. Both
 * must solve the level from its start. */
Shortcuts shortcuts_find(const Level *level, const char *longer, const char *shorter);

#endif
