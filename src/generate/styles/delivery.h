/* Deliveries: taking one crate to a target while every other crate stays where it is. */
#ifndef GENERATE_STYLES_DELIVERY_H
#define GENERATE_STYLES_DELIVERY_H

#include "generate/pulls.h"

/* A crate is never pushed onto the same square in the same direction twice. */
enum { DELIVERY_MAX_PUSHES = DIRECTIONS * ROOM_MAX_SQUARES };

typedef struct {
    const Plot *plot;
    const uint64_t *open;    /* the floor that has no crate on it */
    const uint64_t *region;  /* where the player can walk */
    const uint64_t *allowed; /* where the crate may go; leaving out dead squares saves work */
    const uint64_t *goals;
    Square crate; /* not on a goal */
} DeliveryRequest;

typedef struct {
    int32_t pushes; /* the fewest possible; 0 if the crate cannot be delivered */
    Square player;  /* where the last push leaves the player */
    int32_t work;   /* steps of search that it took */
} Delivery;

/* If `lines` is not NULL, writes the pushes there, as lines of length 1. */
Delivery delivery_find(const DeliveryRequest *request, PushLine *lines);

/* Sets `sources` to the goals and the squares of `open` from which a crate could be pushed to one,
 * if the player could always get behind it. On an empty floor, the rest are the dead squares. */
void delivery_sources(const Plot *plot, const uint64_t *open, const uint64_t *goals,
                      uint64_t *sources);

/* How many crates are left after delivering them one at a time for as long as that is possible,
 * if each vanishes on reaching any target, or at once if it starts on one. Unless that is 0, every
 * solution has to move some crate aside, or only part of the way, before it moves another. */
int32_t delivery_count_stuck(const Room *room, const uint64_t *crates, Square player);

#endif
