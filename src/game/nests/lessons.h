/* The lessons of nests: small rooms, each of which cannot be cleared unhurt without one idea. */
#ifndef GAME_NESTS_LESSONS_H
#define GAME_NESTS_LESSONS_H

#include "game/nests/nests_state.h"

typedef enum {
    LESSON_SWAP = 1,
    LESSON_CRUSH,
    LESSON_SWAT,
    LESSON_WAIT,
    LESSON_COVER,
    LESSON_ORDER,
} NestsLesson;
enum { NESTS_LESSONS = LESSON_ORDER };

NestsFloor lessons_floor(NestsLesson lesson);

/* Its idea, in a few sentences. */
Phrase lessons_teaching(NestsLesson lesson);

/* Whether the player has passed any. */
bool lessons_begun(Store *store);

/* Leaves what is being played, which stays saved, for the first lesson not yet passed. */
void lessons_open(NestsSession *nests, Outcome *outcome);

/* As SessionOps.act, while a lesson is on show. Moves are left to the ordinary session. */
bool lessons_act(NestsSession *nests, const Action *action, Outcome *outcome);

/* The lesson on show has just been passed. */
void lessons_pass(const NestsSession *nests);

#endif
