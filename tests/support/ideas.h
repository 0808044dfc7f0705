/* The ideas that the pack of further lessons teaches, each as something that a push can do. */
#ifndef SUPPORT_IDEAS_H
#define SUPPORT_IDEAS_H

#include "solver/solver.h"

/* In the order of the pack. */
typedef enum {
    IDEA_TURN_ROUND,    /* a crate is pushed straight back the way that it came */
    IDEA_CIRCLE,        /* a crate is pushed in all four directions */
    IDEA_FAR_TARGET,    /* a crate that starts beside a target ends on one that was not beside it */
    IDEA_HAND_OVER,     /* a crate that starts on a target ends on another */
    IDEA_DOOR,          /* a crate that starts in a doorway comes back to it */
    IDEA_BLOCK_DOOR,    /* a crate is left in a doorway while another is pushed */
    IDEA_OPEN_CORRAL,   /* the first push gives a way into floor that was shut off */
    IDEA_MAKE_CORRAL,   /* a push shuts the player out of three squares or more */
    IDEA_PACKING_ORDER, /* the last push is onto a target between two others */
    IDEA_HOME_TWICE,    /* a crate comes to a target, leaves it and comes back */
    IDEA_CHANGE_PLACES, /* two crates each stand, in time, where the other started */
    IDEA_TAKE_TURNS,    /* the player goes from one crate to another four times */
    IDEAS,              /* forbids nothing */
} Idea;

/* Whether a small level, of up to three crates, can be won by play that never uses the idea. It
 * follows all such play to its end: a win or, if there is a solver, its "Not solvable". */
bool ideas_can_do_without(const Level *level, Idea idea, Solver *solver);

#endif
