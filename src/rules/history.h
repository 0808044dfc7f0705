/* The undo history: a stack of snapshots with a cursor.
 *
 * Snapshot 0 is the start, and snapshot N the position after N moves. Those past the cursor are
 * what redo brings back. Snapshots share whatever a move left unchanged. */
#ifndef RULES_HISTORY_H
#define RULES_HISTORY_H

#include "base/text.h"
#include "rules/move.h"

typedef struct History History;

/* The level must outlive the history. The position and the rules' state are copied. */
History *history_new(const Level *level, const Position *start, Rules rules);
History *history_copy(const History *history);
void history_free(History *history);

const Level *history_level(const History *history);

/* The position at the cursor. The pointer is good for the history's whole life. */
const Position *history_position(const History *history);

/* The rule set's state at the cursor. This pointer too is good for the history's whole life. */
const void *history_state(const History *history);

/* Plays a move through move_apply(). Unless it is refused, it is recorded, and the moves that redo
 * held are dropped. A `joined` move is undone together with the move before it. */
Events history_play(History *history, Move move, bool joined);

/* Records a move that the caller has played through move_apply(), with the position and state that
 * it led to. This is for games that keep their own state, because undo does not restore all of
 * it. */
void history_record(History *history, const Position *position, const void *state, Move move,
                    bool joined);

/* These return whether the cursor moved. Straight after a restart, history_undo(),
 * history_undo_push() and history_redo() all take the restart back. */
bool history_undo(History *history);
bool history_undo_push(History *history);
bool history_redo(History *history);
bool history_restart(History *history);

/* Puts the cursor on a snapshot from 0 to history_length(). */
void history_seek(History *history, size_t index);

size_t history_cursor(const History *history);

/* How many moves are held, those that redo would bring back included. */
size_t history_length(const History *history);

/* Where the cursor was before a restart that can still be taken back, or 0. */
size_t history_restarted_from(const History *history);

/* About the move that leads from snapshot `index` to the next. */
Move history_move(const History *history, size_t index);
bool history_pushed(const History *history, size_t index);
bool history_joined(const History *history, size_t index);

/* Reads any snapshot's position, and leaves the cursor alone. */
void history_read(const History *history, size_t index, Position *position);

/* Appends the first `count` moves as LURD. */
void history_spell(const History *history, size_t count, Text *moves);

/* The memory held, in bytes. */
size_t history_bytes(const History *history);

/* A history of the plain rules, with as many of these moves played as can be. */
History *history_of_moves(const Level *level, const char *moves);

#endif
