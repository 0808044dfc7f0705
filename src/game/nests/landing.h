/* The two stairs below a floor. Their rooms are made on another thread while the player thinks. */
#ifndef GAME_NESTS_LANDING_H
#define GAME_NESTS_LANDING_H

#include "game/session/job.h"
#include "game/session/session_kind.h"
#include "generate/nests/outline.h"
#include "rules/history.h"

/* A room as it would be entered, for the player to look at. */
typedef struct {
    NestsFloor floor;
    Level *level;
    NestsState state;
    History *history; /* it holds only the start */
} RoomPreview;

/* Zeroed, it is empty. It must not move until it is cleared. */
typedef struct {
    NestsRecipe recipe;
    int32_t number; /* of the floor that the stairs lead to */
    Job job;
    RoomPreview rooms[STAIRS]; /* not to be read before landing_finish() */
} Landing;

/* Starts on the rooms of floor `number`, in place of any that the landing had. */
void landing_begin(Landing *landing, NestsRecipe recipe, int32_t number,
                   const SessionContext *context);

/* Waits until the rooms are ready. */
void landing_finish(Landing *landing);

void landing_clear(Landing *landing);

#endif
