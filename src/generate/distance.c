/* Walking distances, by breadth-first search. */
#include "generate/distance.h"

#include <assert.h>

void distance_measure(Distances *distances, const Level *level, const Position *position,
                      Square goal)
{
    assert(level_squares(level) <= DISTANCE_SQUARES);
    for (Square square = 0; square < level_squares(level); square++)
        distances->steps[square] = UNREACHABLE;
    Square queue[DISTANCE_SQUARES];
    int32_t count = 0;
    queue[count++] = goal;
    distances->steps[goal] = 0;
    for (int32_t i = 0; i < count; i++) {
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
            const Square next = level_neighbour(level, queue[i], direction);
            if (level_has(level, next, TILE_FLOOR) && distances->steps[next] == UNREACHABLE &&
                !position_has_crate(position, next)) {
                distances->steps[next] = (int16_t)(distances->steps[queue[i]] + 1);
                queue[count++] = next;
            }
        }
    }
}

Move distance_descend(const Distances *distances, const Level *level, Square from)
{
    assert(distances->steps[from] != UNREACHABLE && distances->steps[from] > 0);
    for (Move direction = MOVE_UP; direction < MOVE_RIGHT; direction++) {
        const Square next = level_neighbour(level, from, direction);
        if (next != NO_SQUARE && distances->steps[next] < distances->steps[from])
            return direction;
    }
    return MOVE_RIGHT;
}
