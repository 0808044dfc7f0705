/* The levels of a collection as the author has them now, with unlimited undo. */
#ifndef GAME_EDITOR_EDITS_H
#define GAME_EDITOR_EDITS_H

#include "formats/revision.h"
#include "game/words/words.h"

typedef struct {
    Revision text;
    size_t id;    /* stays with a level through every change and move; they count up from 0 */
    Place corner; /* where its top left is on the plane that it is drawn on */
} EditedLevel;

typedef struct EditStep EditStep;

typedef struct {
    EditedLevel *levels; /* there is always one at least, once any has been added */
    size_t count, capacity;
    size_t current; /* the one on show */
    size_t next_id;
    const char *title; /* of the collection; NULL until the author gives it one */

    EditedLevel *saved; /* the levels as they were last read or saved */
    size_t saved_count;
    const char *saved_title;

    /* The rest is for edits.c. */
    EditStep *steps;
    size_t step_count, step_capacity;
    size_t done;       /* the steps after this many are those that redo brings back */
    size_t saved_done; /* what `done` was at the last save, or SIZE_MAX if that cannot come again */
    bool grouping;
    char **strings;
    size_t string_count, string_capacity;
} Edits;

/* Starts from a collection, which must outlast the edits. If it has no level, there is a new one.
 */
void edits_open(Edits *edits, const Collection *collection);
void edits_close(Edits *edits);

/* A new level that is not yet among the others: a copy of `text`, or for NULL, a small room. */
EditedLevel edits_new_level(Edits *edits, const Revision *text);

/* A copy of a string that lasts as long as the edits. */
const char *edits_keep(Edits *edits, const char *string);

/* Starts a new step of undo. The changes that follow are undone together. */
void edits_begin(Edits *edits);

/* Each of these three shows the level that is then at `index`, or else the last. */
void edits_replace(Edits *edits, size_t index, EditedLevel level);
void edits_insert(Edits *edits, size_t index, EditedLevel level);
void edits_remove(Edits *edits, size_t index);

void edits_set_title(Edits *edits, const char *title);

/* These return whether there was anything to undo or redo, and show the level that it changed. */
bool edits_undo(Edits *edits);
bool edits_redo(Edits *edits);

/* Whether anything has been done since the levels were read or saved. */
bool edits_unsaved(const Edits *edits);

void edits_mark_saved(Edits *edits);

#endif
