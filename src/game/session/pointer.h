/* Pointing at the board, by mouse or by cursor: walk to a square, or send a crate to one. */
#ifndef GAME_SESSION_POINTER_H
#define GAME_SESSION_POINTER_H

#include "game/scene/scene.h"
#include "game/session/outcome.h"
#include "game/session/route.h"

/* Zeroed, it is idle. */
typedef struct {
    bool aiming;  /* the keys move `cursor`, not the player */
    bool holding; /* `crate` is selected, and `reach` is where it can go */
    bool dragging;
    Square cursor, crate;
    bool reach[LEVEL_MAX_SQUARES];
} Pointer;

/* What is pointed at. */
typedef struct {
    Viewpoint viewpoint;
    const Position *position;
    Handling handling;
} PointedBoard;

/* Sees each action first, and returns whether it has dealt with it. If not, `action` is to be
 * carried out, and may have been turned into a walk, a sending or an inspection. */
bool pointer_take(Pointer *pointer, const PointedBoard *board, Action *action, Outcome *outcome);

/* Makes it idle. */
void pointer_let_go(Pointer *pointer);

/* Shows the cursor, the selected crate and its reach, and offers its own commands while it aims. */
void pointer_show(const Pointer *pointer, Viewpoint viewpoint, Scene *scene);

#endif
