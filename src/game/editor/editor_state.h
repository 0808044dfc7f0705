/* The state of an editor. The files of this folder share it. */
#ifndef GAME_EDITOR_EDITOR_STATE_H
#define GAME_EDITOR_EDITOR_STATE_H

#include "game/editor/checks.h"
#include "game/editor/editor_source.h"
#include "game/editor/shapes.h"

typedef enum {
    MODE_DRAW,
    MODE_LINE, /* these three reach from the anchor to the cursor */
    MODE_RECTANGLE,
    MODE_SELECT,
    MODE_PLACE, /* a block moves with the cursor */
    MODE_TEST,
    MODE_PULL,
    MODE_OFFER, /* the last change was the generator's, and waits to be kept or taken back */
} EditorMode;

/* The puzzle session that plays the level in MODE_TEST. It saves nothing, and reports to nobody. */
typedef struct {
    Policy policy;
    SessionContext context;
    Library library;
    Session *session;
    bool follows_solution; /* redo plays the solver's moves */
} TestGame;

/* Places are on the plane of the sketch. The session itself never has a board, since a sketch need
 * not be one. */
typedef struct {
    Session session;
    Library *library;
    EditorSource source;
    Edits edits;

    /* The level on show. All of this follows from the edits; see editor_follow(). */
    size_t level_id;
    Sketch sketch;
    Level *level;    /* as sketch_level() has it */
    bool playable;   /* which it may be with a gap in its walls */
    Message fault;   /* what is wrong with it, or SAY_NOTHING */
    Square gap;      /* in its walls, if that is the fault; or NO_SQUARE */
    Problem problem; /* holds the fault's text */
    EditorChecks checks;

    EditorMode mode;
    Place cursor, anchor;
    Brush brush;
    Sketch block;  /* what is being placed */
    Region lifted; /* where that was taken from, if it is being moved */
    Sketch copied;
    TestGame test;

    bool came_from_play;
    bool all_kept;          /* the store has every change that is not saved */
    bool warned_of_leaving; /* with changes that the store could not take */
    bool dragging;
    bool shows_unused;
} Editor;

static inline const Editor *editor_session_read(const Session *session)
{
    return (const Editor *)session;
}

static inline const EditedLevel *editor_current(const Editor *editor)
{
    return &editor->edits.levels[editor->edits.current];
}

/* Where a square of the editor's level is on the plane. */
static inline Place editor_place(const Editor *editor, Square square)
{
    return region_place(editor->sketch.region, square);
}

/* The level's square at a place, or NO_SQUARE if there is no level or it does not reach there. */
Square editor_square(const Editor *editor, Place place);

/* Brings all that depends on the edits up to date, after they or the current level have changed. */
void editor_follow(Editor *editor);

/* Takes over a sketch, and makes it the board of the level on show, as part of the current step of
 * undo. Returns whether that changed anything. */
bool editor_commit(Editor *editor, Sketch sketch, Outcome *outcome);

/* Drops whatever the last mode had in hand. */
void editor_set_mode(Editor *editor, EditorMode mode);

#endif
