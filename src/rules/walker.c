/* Breadth-first search of a level's floor. */
#include "rules/walker.h"

#include <stdlib.h>

#include "base/memory.h"
#include "rules/move.h"

Walker walker_new(const Level *level)
{
    const size_t squares = (size_t)level_squares(level);
    return (Walker){level, .reached = memory_new(squares, sizeof(Square)),
                    .arrival = memory_new(squares, sizeof(uint8_t))};
}

void walker_free(Walker *walker)
{
    free(walker->reached);
    free(walker->arrival);
}

static bool may_enter(const Walker *walker, Square square)
{
    return level_has(walker->level, square, TILE_FLOOR) && !walker_reached(walker, square) &&
           !(walker->crates && position_has_crate(walker->crates, square)) &&
           (!walker->open || walker->open[square]);
}

void walker_search(Walker *walker, Square from, Square to)
{
    while (walker->count > 0)
        walker->arrival[walker->reached[--walker->count]] = 0;
    walker->arrival[from] = MOVE_WAIT + 1;
    walker->reached[walker->count++] = from;
    for (int32_t head = 0; head < walker->count && (to == NO_SQUARE || !walker_reached(walker, to));
         head++) {
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
            const Square next = level_neighbour(walker->level, walker->reached[head], direction);
            if (may_enter(walker, next)) {
                walker->arrival[next] = (uint8_t)(direction + 1);
                walker->reached[walker->count++] = next;
            }
        }
    }
}

static void reverse_from(Text *text, size_t first)
{
    for (size_t end = text->length; first + 1 < end; first++) {
        const char letter = text->bytes[first];
        text->bytes[first] = text->bytes[--end];
        text->bytes[end] = letter;
    }
}

bool walker_walk(Walker *walker, Square from, Square to, Text *moves)
{
    walker_search(walker, from, to);
    if (!walker_reached(walker, to))
        return false;
    const size_t first = moves->length;
    for (; to != from; to = level_neighbour(walker->level, to, walker_way_back(walker, to)))
        text_add_char(moves, move_letter(move_opposite(walker_way_back(walker, to)), false));
    reverse_from(moves, first);
    return true;
}
