/* Bringing the player's solutions and saved games over from level files.
 *
 * Everything is replayed first. Each level is saved by itself, so an import that is interrupted
 * leaves every record whole, and importing the same files again changes nothing. */
#ifndef GAME_PUZZLE_IMPORT_H
#define GAME_PUZZLE_IMPORT_H

#include "formats/model/finder.h"
#include "store/records/progress.h"

typedef enum {
    IMPORT_NEW,     /* the puzzle's first solution, or a saved game that the record lacked */
    IMPORT_BETTER,  /* fewer moves or pushes than any solution whose provenance is as good */
    IMPORT_KEPT,    /* the record was as good */
    IMPORT_INVALID, /* the problem says why */
} ImportResult;

/* What came of importing one solution or saved game. */
typedef struct {
    ImportResult result;
    Score score;           /* as far as the moves could be played */
    Provenance provenance; /* aided if the file says that it had help, or is a program's */
    bool saved_game;
    bool stored;    /* the record has it now, whether or not it had before */
    bool displaced; /* an older solution, which was no best, made room for it */
    Problem problem;
} ImportOutcome;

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

/* Imports one of the matches that were found for a bare solution. Returns as import_level(). */
bool import_match(Importer *importer, const Solution *bare, const Match *match,
                  ImportOutcome *outcome);

#endif
