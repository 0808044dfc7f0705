/* Pushes and trips in a history. */
#include "rules/stride.h"

/* The snapshot before the first push from `snapshot` on, or the history's length. */
static size_t next_push(const History *history, size_t snapshot)
{
    while (snapshot < history_length(history) && !history_pushed(history, snapshot))
        snapshot++;
    return snapshot;
}

/* The snapshot after the last push up to `snapshot`, or 0. */
static size_t after_last_push(const History *history, size_t snapshot)
{
    while (snapshot > 0 && !history_pushed(history, snapshot - 1))
        snapshot--;
    return snapshot;
}

Square stride_crate(const History *history, size_t snapshot)
{
    Position before;
    history_read(history, snapshot, &before);
    const Move move = history_move(history, snapshot), direction = move_direction(move);
    return level_neighbour(history_level(history), before.player,
                           move == direction ? direction : move_opposite(direction));
}

/* Both snapshots come just before a push, and no other push is between them. */
static bool same_crate(const History *history, size_t first, size_t second)
{
    return level_neighbour(history_level(history), stride_crate(history, first),
                           move_direction(history_move(history, first))) ==
           stride_crate(history, second);
}

size_t stride_on(const History *history, size_t snapshot, Stride stride)
{
    const size_t length = history_length(history);
    size_t last = stride == STRIDE_MOVE ? snapshot : next_push(history, snapshot);
    for (size_t next; stride == STRIDE_TRIP && last < length &&
                      (next = next_push(history, last + 1)) < length &&
                      same_crate(history, last, next);)
        last = next;
    return last < length ? last + 1 : length;
}

size_t stride_back(const History *history, size_t snapshot, Stride stride)
{
    size_t end = stride == STRIDE_MOVE ? snapshot : after_last_push(history, snapshot);
    if (end == 0 || stride != STRIDE_TRIP)
        return end > 0 ? end - 1 : 0;
    for (size_t earlier;; end = earlier) {
        earlier = after_last_push(history, end - 1);
        if (earlier == 0 || !same_crate(history, earlier - 1, end - 1))
            return earlier;
    }
}

bool stride_redo_push(History *history)
{
    const size_t from = history_cursor(history);
    if (history_restarted_from(history))
        return history_redo(history);
    history_seek(history, stride_on(history, from, STRIDE_PUSH));
    return history_cursor(history) != from;
}
