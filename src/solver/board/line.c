/* Lines of play. */
#include "solver/board/line.h"

#include "rules/move.h"

void push_list_add(PushList *list, Pool *pool, Push push)
{
    list->pushes = pool_grow(pool, list->pushes, &list->capacity, list->count + 1, sizeof push);
    list->pushes[list->count++] = push;
}

void push_list_append(PushList *list, Pool *pool, const PushList *more, size_t first, size_t end)
{
    list->pushes =
        pool_grow(pool, list->pushes, &list->capacity, list->count + end - first, sizeof(Push));
    for (size_t i = first; i < end; i++)
        list->pushes[list->count++] = more->pushes[i];
}

static Push undoing(Push push, const Grid *grid)
{
    return (Push){push.crate + grid->step[push.direction], move_opposite(push.direction)};
}

void push_list_reverse(PushList *list, const Grid *grid)
{
    for (size_t low = 0, end = list->count; low < end; low++, end--) {
        const Push first = list->pushes[low], last = list->pushes[end - 1];
        list->pushes[low] = undoing(last, grid);
        list->pushes[end - 1] = undoing(first, grid);
    }
}

static void make_step(Word *crates, const Grid *grid, Push push)
{
    bits_remove(crates, push.crate);
    bits_add(crates, push.crate + grid->step[push.direction]);
}

StepLine line_parse(Pool *pool, const Grid *grid, const Position *from, const char *moves,
                    size_t count)
{
    SearchState state;
    state_from_position(&state, grid, from);
    Cell player = grid_cell(grid, from->player);
    StepLine line = {FORWARD, grid_copy_bits(pool, grid, state.crates), player, {0}};
    Move move;
    for (size_t i = 0; i < count && move_from_letter(moves[i], &move); i++) {
        player += grid->step[move];
        if (bits_has(state.crates, player)) {
            push_list_add(&line.steps, pool, (Push){player, move});
            make_step(state.crates, grid, (Push){player, move});
        }
    }
    return line;
}

StepLine line_reversed(Pool *pool, const Grid *grid, const StepLine *line)
{
    const size_t count = line->steps.count;
    SearchState end;
    line_load(line, grid, count, &end);
    StepLine reversed = {way_opposite(line->way),
                         grid_copy_bits(pool, grid, end.crates),
                         line_player(line, grid, count),
                         {0}};
    push_list_append(&reversed.steps, pool, &line->steps, 0, count);
    push_list_reverse(&reversed.steps, grid);
    return reversed;
}

Cell line_player(const StepLine *line, const Grid *grid, size_t steps)
{
    if (steps == 0)
        return line->player;
    const Push last = line->steps.pushes[steps - 1];
    return line->way == FORWARD ? last.crate : last.crate + 2 * grid->step[last.direction];
}

void line_load(const StepLine *line, const Grid *grid, size_t steps, SearchState *state)
{
    bits_copy(state->crates, line->crates, grid->words);
    for (size_t i = 0; i < steps; i++)
        make_step(state->crates, grid, line->steps.pushes[i]);
    state_set(state, grid, state->crates, line_player(line, grid, steps));
}

bool line_passes(const StepLine *line, const Grid *grid, const SearchState *state, size_t *steps)
{
    int32_t astray = bits_count(line->crates, grid->words) -
                     bits_count_common(line->crates, state->crates, grid->words);
    bool found = false;
    for (size_t i = 0; i < line->steps.count; i++) {
        if (astray == 0 && bits_has(state->reach, line_player(line, grid, i))) {
            found = true;
            *steps = i;
        }
        const Push push = line->steps.pushes[i];
        astray += bits_has(state->crates, push.crate) -
                  bits_has(state->crates, push.crate + grid->step[push.direction]);
    }
    return found;
}
