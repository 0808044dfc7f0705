/* Which levels or packs a list has, and in what order. Zeroed, it has them all as they come. */
#ifndef GAME_LIBRARY_ARRANGEMENT_H
#define GAME_LIBRARY_ARRANGEMENT_H

#include "game/words/message.h"

typedef enum { FILTER_NONE, FILTER_UNSOLVED, FILTER_STARTED, FILTER_SOLVED, FILTERS } ListFilter;
typedef enum { ORDER_GIVEN, ORDER_TITLE, ORDER_SIZE, ORDER_PROGRESS, ORDERS } ListOrder;

typedef struct {
    ListFilter filter;
    ListOrder order;
} Arrangement;

/* What a level or a pack is arranged by. */
typedef struct {
    size_t index; /* in the order given */
    const char *title;
    size_t size; /* in crates, or in levels */
    double done; /* from 0, untouched, to 1, solved */
} ListKey;

static inline bool arrangement_is_plain(Arrangement arrangement)
{
    return arrangement.filter == FILTER_NONE && arrangement.order == ORDER_GIVEN;
}

/* Moves the keys that pass the filter to the front, in order, and returns how many they are. */
size_t arrangement_apply(Arrangement arrangement, ListKey *keys, size_t count);

/* SAY_NOTHING if it is plain. */
Message arrangement_words(Arrangement arrangement);

#endif
