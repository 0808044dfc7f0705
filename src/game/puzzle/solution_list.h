/* The one list of a level's solutions: the player's, the file's and the solver's. */
#ifndef GAME_PUZZLE_SOLUTION_LIST_H
#define GAME_PUZZLE_SOLUTION_LIST_H

#include "game/puzzle/puzzle_state.h"

typedef enum { FROM_PLAYER, FROM_FILE, FROM_SOLVER } SolutionSource;

typedef struct {
    SolutionSource source;
    size_t index;      /* among the record's solutions, or the entry's */
    const char *moves; /* NULL while the solver's has not been found */
    Provenance provenance;
    Message name;
    bool reverse;
    const char *date; /* or NULL */
} ListedSolution;

typedef struct {
    ListedSolution *items;
    size_t count;
} SolutionList;

/* The player's come first, the shortest leading, and the solver's last. The caller frees the items,
 * which are good until the record changes. */
SolutionList solution_list_gather(const OpenLevel *open);

/* Replays one. Returns whether it wins, and sets the score as far as it got. `played` is as for
 * solution_check(). */
bool solution_list_measure(const OpenLevel *open, const ListedSolution *item, Score *score,
                           Text *played);

/* Its finer counts and its date; or SAY_NOTHING, unless it wins. */
Message solution_list_details(const OpenLevel *open, const ListedSolution *item);

/* Says its line of a list, with this number. */
void solution_list_say(const OpenLevel *open, const ListedSolution *item, size_t number,
                       Outcome *outcome);

#endif
