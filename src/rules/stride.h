/* Going along a history by more than a move at a time. It serves forward and reverse play. */
#ifndef RULES_STRIDE_H
#define RULES_STRIDE_H

#include "rules/history.h"

/* A trip is the pushes that one crate gets before another gets any, and the walk that leads to
 * them. */
typedef enum { STRIDE_MOVE, STRIDE_PUSH, STRIDE_TRIP } Stride;

/* The snapshot just after the next move, push or trip; or the end, if there is none. */
size_t stride_on(const History *history, size_t snapshot, Stride stride);

/* The snapshot just before the last one; or the start. */
size_t stride_back(const History *history, size_t snapshot, Stride stride);

/* Where the crate stands that the move after this snapshot pushes or pulls. */
Square stride_crate(const History *history, size_t snapshot);

/* The opposite of history_undo_push(), and it returns as that does. */
bool stride_redo_push(History *history);

#endif
