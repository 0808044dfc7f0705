/* Cutting a slice out of a solution, and building its board. */
#include "solver/optimizer/support/slice.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

size_t places_list(const PlaceBits *set, size_t words, SliceSquare *list)
{
    size_t count = 0;
    for (size_t word = 0; word < words; word++)
        for (PlaceBits rest = set[word]; rest; rest &= rest - 1)
            list[count++] = (SliceSquare)(word * PLACES_PER_WORD + (size_t)__builtin_ctzll(rest));
    return count;
}

void crate_lines_add(CrateLines *lines, CrateLine line)
{
    lines->items = memory_grow(lines->items, &lines->capacity, lines->count + 1, sizeof line);
    lines->items[lines->count++] = line;
}

void crate_lines_reverse(CrateLines *lines)
{
    for (size_t i = 0; i < lines->count / 2; i++) {
        const CrateLine early = lines->items[i];
        lines->items[i] = lines->items[lines->count - 1 - i];
        lines->items[lines->count - 1 - i] = early;
    }
}

Slice *slice_new(const Level *level)
{
    Slice *slice = memory_new(1, sizeof *slice);
    slice->level = level;
    slice->place_of = memory_new((size_t)level_squares(level), sizeof(SliceSquare));
    slice->square_of[NO_PLACE] = NO_SQUARE;
    return slice;
}

void slice_free(Slice *slice)
{
    free(slice->lines.items);
    free(slice->place_of);
    free(slice);
}

static void clear(Slice *slice)
{
    for (size_t place = 1; place < slice->places; place++)
        slice->place_of[slice->square_of[place]] = NO_PLACE;
    slice->places = 1;
    slice->lines.count = 0;
}

/* The place of a floor square, which is added if it is new. */
static SliceSquare include(Slice *slice, Square square)
{
    if (slice->place_of[square] == NO_PLACE) {
        slice->square_of[slice->places] = square;
        slice->place_of[square] = (SliceSquare)slice->places++;
    }
    return slice->place_of[square];
}

static void add_push(Slice *slice, CrateLine push)
{
    CrateLines *lines = &slice->lines;
    CrateLine *last = lines->count > 0 ? &lines->items[lines->count - 1] : NULL;
    if (last && last->to == push.from && last->direction == push.direction)
        last->to = push.to;
    else
        crate_lines_add(lines, push);
}

/* Takes steps, and the squares that they touch, until the size is reached. */
static size_t take_steps(Slice *slice, const Steps *solution, size_t first, Square player,
                         SliceSize size)
{
    const Level *level = slice->level;
    slice->first_player = slice->last_player = include(slice, player);
    size_t end = first;
    for (size_t pushes = 0;
         end < solution->count && pushes < size.pushes && slice->places + 2 <= size.places; end++) {
        const Move direction = step_direction(solution->items[end]);
        player = level_neighbour(level, player, direction);
        slice->last_player = include(slice, player);
        if (step_pushes(solution->items[end])) {
            const SliceSquare to = include(slice, level_neighbour(level, player, direction));
            add_push(slice, (CrateLine){slice->last_player, to, (uint8_t)direction});
            pushes++;
        }
    }
    if (end == solution->count && level->exit == NO_SQUARE)
        slice->last_player = NO_PLACE;
    return end;
}

/* Adds the floor nearest to the places so far while there is room, and links neighbours.
 * Returns whether all of the floor is in. */
static bool add_surroundings(Slice *slice, size_t most_places)
{
    bool whole_board = true;
    for (size_t place = 1; place < slice->places; place++) {
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
            const Square next = level_neighbour(slice->level, slice->square_of[place], direction);
            slice->next[place][direction] = NO_PLACE;
            if (!level_has(slice->level, next, TILE_FLOOR))
                continue;
            if (slice->place_of[next] != NO_PLACE || slice->places < most_places)
                slice->next[place][direction] = include(slice, next);
            else
                whole_board = false;
        }
    }
    slice->words = (slice->places + PLACES_PER_WORD - 1) / PLACES_PER_WORD;
    return whole_board;
}

static void add_crates(Slice *slice, const Position *position)
{
    memset(slice->first_crates, 0, sizeof slice->first_crates);
    slice->crate_count = 0;
    for (size_t place = 1; place < slice->places; place++) {
        if (position_has_crate(position, slice->square_of[place])) {
            places_toggle(slice->first_crates, (SliceSquare)place);
            slice->crate_count++;
        }
    }
    memcpy(slice->last_crates, slice->first_crates, sizeof slice->last_crates);
    for (size_t i = 0; i < slice->lines.count; i++)
        places_move(slice->last_crates, slice->lines.items[i]);
}

size_t slice_cut(Slice *slice, const Steps *solution, size_t first, const Position *position,
                 SliceSize size)
{
    clear(slice);
    /* Half of the places are kept for the surroundings, where shorter ways may lie. */
    const SliceSize path = {size.pushes, size.places / 2};
    const size_t end = take_steps(slice, solution, first, position->player, path);
    add_surroundings(slice, size.places);
    add_crates(slice, position);
    return end;
}

bool slice_cut_board(Slice *slice, const Position *position)
{
    clear(slice);
    slice->first_player = include(slice, position->player);
    if (!add_surroundings(slice, SLICE_MAX_PLACES))
        return false;
    const Square exit = slice->level->exit;
    slice->last_player = exit == NO_SQUARE ? NO_PLACE : slice->place_of[exit];
    add_crates(slice, position);
    return true;
}
