/* Stretches of a solution, each short enough to take in, where fewer moves would do. */
#ifndef GAME_PUZZLE_SHORTCUTS_H
#define GAME_PUZZLE_SHORTCUTS_H

#include "solver/solver.h"

/* A shorter way from the position after `from` moves of the solution to that after `to`. */
typedef struct {
    size_t from, to;
    char *moves;
} Shortcut;

/* No two overlap. */
typedef struct {
    Shortcut *items; /* the greatest saving first */
    size_t count, capacity;
} Shortcuts;

/* The solution has its pushes in capitals. Of the budget, the time and the watch count. */
Shortcuts shortcuts_find(const Level *level, const char *solution, const Budget *budget);

size_t shortcut_saving(const Shortcut *shortcut);

void shortcuts_free(Shortcuts *shortcuts);

#endif
