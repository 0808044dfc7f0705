/* Pointing at the board, by mouse, cursor or label: walk to a square, or send a crate to one. */
#ifndef GAME_SESSION_POINTER_H
#define GAME_SESSION_POINTER_H

#include "game/scene/scene.h"
#include "game/session/labels.h"
#include "game/session/outcome.h"
#include "game/session/route.h"

/* Zeroed, it is idle. */
typedef struct {
    bool aiming;  /* the keys move `cursor`, not the player */
    bool holding; /* a crate or the player is selected, on `held` */
    bool dragging;
    Square cursor, held;
    bool reach[LEVEL_MAX_SQUARES]; /* where what is held can go */
    bool lost[LEVEL_MAX_SQUARES];  /* where it would plainly be lost */

    SquareLabel labels[MOST_LABELS];
    size_t label_count; /* unless it is 0, letters choose squares */
    char typed;         /* the first letter of a long label, or 0 */
} Pointer;

/* What is pointed at. */
typedef struct {
    Viewpoint viewpoint;
    const Position *position;
    Handling handling;
    bool plain; /* played forward by the plain rules, so some losses show at a glance */
} PointedBoard;

/* Sees each action first, and returns whether it has dealt with it. If not, `action` is to be
 * carried out, and may have been turned into a walk, a sending or an inspection. */
bool pointer_take(Pointer *pointer, const PointedBoard *board, Action *action, Outcome *outcome);

/* Makes it idle. */
void pointer_let_go(Pointer *pointer);

/* Shows the cursor, what is selected and its reach, and any labels. While the keys point, it offers
 * its own commands. */
void pointer_show(const Pointer *pointer, Viewpoint viewpoint, Scene *scene);

#endif
