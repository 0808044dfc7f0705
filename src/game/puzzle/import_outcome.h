/* What came of importing one solution or saved game. */
#ifndef GAME_PUZZLE_IMPORT_OUTCOME_H
#define GAME_PUZZLE_IMPORT_OUTCOME_H

#include "store/records/record.h"

typedef enum {
    IMPORT_NEW,     /* the puzzle's first solution, or a saved game that the record lacked */
    IMPORT_BETTER,  /* fewer moves or pushes than any solution whose provenance is as good */
    IMPORT_KEPT,    /* the record was as good */
    IMPORT_INVALID, /* the problem says why */
} ImportResult;

typedef struct {
    ImportResult result;
    Score score;           /* as far as the moves could be played */
    Provenance provenance; /* aided if the file says that it had help, or is a program's */
    bool saved_game;
    bool stored;    /* the record has it now, whether or not it had before */
    bool displaced; /* an older solution, which was no best, made room for it */
    Problem problem;
} ImportOutcome;

#endif
