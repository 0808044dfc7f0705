/* The truth about a small level: every position that can be reached, found with nothing but the
 * move function. The solver is tested against it. */
#ifndef SUPPORT_NAIVE_H
#define SUPPORT_NAIVE_H

#include "rules/position.h"
#include "rules/random.h"

enum { NAIVE_NEVER = INT32_MAX };

typedef struct {
    uint64_t crates; /* a bit for each of Naive.floor */
    Square player;
    bool pushed;              /* at least once since the start */
    int32_t next[DIRECTIONS]; /* where each move leads, or -1 */
    int32_t moves, pushes;    /* the fewest of each that solve it, or NAIVE_NEVER */
} NaivePosition;

/* The start comes first. */
typedef struct {
    const Level *level;
    NaivePosition *positions;
    int32_t count;
    Square floor[64];
    int32_t floor_count;
} Naive;

/* The level must have at most 64 squares of floor, and few enough positions. */
Naive naive_explore(const Level *level);

/* The same, but if there are more than `most` positions it returns none. */
Naive naive_explore_up_to(const Level *level, int32_t most);

void naive_free(Naive *naive);

void naive_position(const Naive *naive, int32_t index, Position *position);

/* Whether any moves lead from one position to another, without passing through a win. */
bool naive_reaches(const Naive *naive, int32_t from, int32_t to);

/* A small level whose crates were pulled off their targets, so that its positions are a mix of
 * living and dead. Some start solved, and some have a barred square and an exit, as vaults do. */
Level *naive_level(Random *random);

/* As naive_level(), with 3 to 8 crates, somewhere on a board that takes several words of a
 * bitboard. It may have too many positions to explore. */
Level *naive_wide_level(Random *random);

/* As naive_level(), with 4 to 6 crates whose targets touch, so that the order of filling them
 * matters. It may have too many positions to explore. */
Level *naive_goal_room_level(Random *random);

/* A level of any size, made by pulling its crates about for a long while. Unless they all stayed
 * home, it can be solved. */
Level *naive_pulled_level(Random *random, int32_t width, int32_t height, int32_t crates);

#endif
