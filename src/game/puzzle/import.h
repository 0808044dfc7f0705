/* Bringing the player's solutions and saved games over from level files.
 *
 * Everything is replayed first. Each level is saved by itself, so an import that is interrupted
 * leaves every record whole, and importing the same files again changes nothing. */
#ifndef GAME_PUZZLE_IMPORT_H
#define GAME_PUZZLE_IMPORT_H

#include "formats/model/finder.h"
#include "game/puzzle/import_outcome.h"
#include "store/records/progress.h"

typedef struct Importer Importer;

/* "new", "better", "kept" or "invalid". */
const char *import_result_name(ImportResult result);

/* The progress and the collection must outlive the importer. */
Importer *import_begin(Progress *progress, const Collection *collection);
void import_end(Importer *importer);

/* Imports the solutions and saved games of one level, and fills in an outcome for each. False if
 * the record could not be written; store_notice() says why.
 *
 * Every solution that is better than what the record had before the call is stored, even if the
 * file has a better one too, as long as there is room. So whatever was exported comes back whole
 * into an empty store. */
bool import_level(Importer *importer, size_t index, ImportOutcome *outcomes);

/* Stray letters that solve nothing and could be a word are taken for one, and are not wanted. */
bool import_wants_match(const Solution *bare, const Match *match);

/* Imports one of the matches that were found for a bare solution. Returns as import_level(). */
bool import_match(Importer *importer, const Solution *bare, const Match *match,
                  ImportOutcome *outcome);

#endif
