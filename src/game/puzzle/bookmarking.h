/* Setting, dropping and naming the bookmark at the cursor of a line of play, forward or in reverse.
 */
#ifndef GAME_PUZZLE_BOOKMARKING_H
#define GAME_PUZZLE_BOOKMARKING_H

#include "game/puzzle/puzzle_state.h"

void bookmarking_toggle(PuzzleSession *play, const History *line, Provenance provenance,
                        Outcome *outcome);

/* Sets the bookmark first, if there is none. */
void bookmarking_name(PuzzleSession *play, const History *line, Provenance provenance,
                      const char *name, Outcome *outcome);

#endif
