/* Taking one saved game, forward or reverse, into a record. */
#ifndef GAME_PUZZLE_IMPORT_GAMES_H
#define GAME_PUZZLE_IMPORT_GAMES_H

#include "game/puzzle/import_outcome.h"
#include "store/records/record_changes.h"

/* Replays the game, and sets the outcome's score and any problem. The game becomes what its title
 * says. Failing that it becomes the game in progress if there is none, or else a kept line, or else
 * a bookmark. It never takes the place of anything. */
ImportResult import_game(Record *record, const Level *level, const Solution *given,
                         ImportOutcome *outcome);

#endif
