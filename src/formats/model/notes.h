/* What the notes of a level, a file or a solution say. Notes may be NULL. */
#ifndef FORMATS_MODEL_NOTES_H
#define FORMATS_MODEL_NOTES_H

/* How a solution was found, as far as its title and notes say. */
typedef enum {
    FOUND_BY_PLAYER,  /* they mention no help */
    FOUND_WITH_HELP,  /* "(aided)" */
    FOUND_BY_PROGRAM, /* a solver or an optimizer */
} FoundBy;

#define HEXOBAN_FAULT "this is a Hexoban level, and only square boards can be played"

/* Where the value starts in the first line of the form "Key: value", in any case; or NULL. */
const char *notes_find(const char *notes, const char *key);

/* NULL, or the fault of a level whose "Game:" key names a game on another grid. */
const char *notes_other_game(const char *notes);

/* What a solution's title and notes say of how it was found. */
FoundBy notes_found_by(const char *title, const char *notes);

#endif
