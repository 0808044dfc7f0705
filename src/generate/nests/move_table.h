/* The fewest moves that solve each position of a small room, by the plain rules.
 *
 * The table is filled by breadth-first search backward from the solved positions. It is apart from
 * the solver so that improving the solver changes no seed. */
#ifndef GENERATE_NESTS_MOVE_TABLE_H
#define GENERATE_NESTS_MOVE_TABLE_H

#include "rules/nests_squares.h"

/* The distance of a position that cannot be solved in fewer moves than this, or at all. */
enum { MOVE_TABLE_DEAD = UINT8_MAX };

/* The most squares of floor that a room with four crates may have. */
enum { MOVE_TABLE_MAX_AREA = 35 };

typedef struct MoveTable MoveTable;

MoveTable *move_table_new(void);
void move_table_free(MoveTable *table);

bool move_table_has_room(SquareSet floor, SquareSet targets);

/* Fills the table for a room that it has room for, in place of what it held. */
void move_table_fill(MoveTable *table, SquareSet floor, SquareSet targets);

int32_t move_table_distance(const MoveTable *table, SquareSet crates, Square player);

/* How many arrangements of the crates can be solved from some square. */
int32_t move_table_size(const MoveTable *table);

/* One of those arrangements, by an index from 0. */
SquareSet move_table_crates(const MoveTable *table, int32_t index);

/* The squares from which that arrangement takes exactly `distance` moves. */
SquareSet move_table_players(const MoveTable *table, int32_t index, int32_t distance);

/* The crates after each push of one shortest solution, and where the player makes that push. */
typedef struct {
    int32_t count;
    SquareSet crates[MOVE_TABLE_DEAD];
    Square from[MOVE_TABLE_DEAD];
} PushPlan;

/* The position must be solvable. */
void move_table_plan(const MoveTable *table, SquareSet crates, Square player, PushPlan *plan);

#endif
