/* A session's output: its Scene, and the words that stand for the Scene's board. */
#ifndef GAME_SESSION_SHOWING_H
#define GAME_SESSION_SHOWING_H

#include "game/session/session_kind.h"

/* Carries out `look`, or an action that reads part of the board. Returns whether it was such. */
bool showing_describe(const Session *session, const Action *action, Outcome *outcome);

/* Says what is in the way of a step. */
void showing_blocked(const Session *session, Move way, Outcome *outcome);

/* How things stood before an action, so that what it changed can be told. */
typedef struct {
    uint32_t board_number;
    size_t said;
    Position position;
} Beforehand;

void showing_note(const Session *session, const Outcome *outcome, Beforehand *before);

/* Narrates what has changed, ahead of all that has been said since. */
void showing_narrate(const Session *session, const Beforehand *before, Outcome *outcome);

/* Marks the crates and the squares that make a position dead. */
void showing_mark_deadlock(SceneBoard *board, Viewpoint viewpoint, const Answer *answer);

#endif
