/* A solution as a list of pushes. */
#include "solver/optimize/line.h"

#include <assert.h>

#include "rules/move.h"
#include "solver/board/walk.h"

typedef struct {
    const Seeker *seeker;
    Hauler *hauler; /* made when first needed */
    State state;
    Line line;
} Tracer;

void line_add(Line *line, Pool *pool, Push push)
{
    line->pushes = pool_grow(pool, line->pushes, &line->capacity, line->count + 1, sizeof push);
    line->pushes[line->count++] = push;
}

void line_add_haul(Line *line, const Seeker *seeker, Hauls hauls, int32_t index)
{
    for (int32_t step = 0; step < hauls.items[index].steps; step++)
        line_add(line, seeker->pool, (Push){0});
    for (size_t at = line->count; index >= 0; index = hauls.items[index].previous) {
        const Haul *haul = &hauls.items[index];
        line->pushes[--at] =
            (Push){haul->to - seeker->course->grid->step[haul->direction], haul->direction};
    }
}

/* Whether one push does it: the commonest case, and on a vast board by far the cheapest. */
static bool trace_push(Tracer *tracer, const State *next, Cell from, Cell to)
{
    const Grid *grid = tracer->seeker->course->grid;
    EACH_DIRECTION (direction) {
        if (from + grid->step[direction] == to && bits_has(next->reach, from) &&
            bits_has(grid->standing, to) &&
            bits_has(tracer->state.reach, from - grid->step[direction])) {
            line_add(&tracer->line, tracer->seeker->pool, (Push){from, direction});
            return true;
        }
    }
    return false;
}

/* With no crate changed, one of them was taken round and back to let the player through. */
static void trace_haul(Tracer *tracer, const State *next, const Word *left, Cell to)
{
    const Seeker *seeker = tracer->seeker;
    if (!tracer->hauler)
        tracer->hauler = hauler_new(seeker->pool, seeker->effort, seeker->course);
    const Hauls hauls =
        hauler_list(tracer->hauler, &tracer->state, to == NO_CELL ? next->crates : left);
    int32_t best = -1;
    for (int32_t i = 0; i < hauls.count; i++) {
        const Haul *haul = &hauls.items[i];
        if (haul->to == (to == NO_CELL ? haul->from : to) &&
            bits_has(next->reach, course_player(seeker->course, haul->to, haul->direction)) &&
            (best < 0 || haul->steps < hauls.items[best].steps))
            best = i;
    }
    assert(best >= 0);
    line_add_haul(&tracer->line, seeker, hauls, best);
}

static void trace_to(Tracer *tracer, Node node)
{
    const Grid *grid = tracer->seeker->course->grid;
    State next;
    Bits left, arrived;
    table_load(&tracer->seeker->search->table, node, &next);
    bits_minus(left, tracer->state.crates, next.crates, grid->words);
    bits_minus(arrived, next.crates, tracer->state.crates, grid->words);
    const Cell from = bits_first(left, grid->words), to = bits_first(arrived, grid->words);
    if (to == NO_CELL && next.player == tracer->state.player)
        return;
    if (to == NO_CELL || !trace_push(tracer, &next, from, to))
        trace_haul(tracer, &next, left, to);
    bits_copy(tracer->state.crates, next.crates, grid->words);
    bits_copy(tracer->state.reach, next.reach, grid->words);
    tracer->state.player = next.player;
}

Line line_trace(const Seeker *seeker)
{
    const Search *search = seeker->search;
    const Table *table = &search->table;
    Tracer tracer;
    tracer.seeker = seeker;
    tracer.hauler = NULL;
    tracer.line = (Line){0};
    state_set(&tracer.state, search->grid, search->root.crates, search->root.player);

    Node *path = NULL;
    size_t length = 0, capacity = 0;
    for (Node node = search->before; node != NO_NODE; node = table_entry(table, node)->parent) {
        path = pool_grow(seeker->pool, path, &capacity, length + 1, sizeof *path);
        path[length++] = node;
    }
    while (length > 0)
        trace_to(&tracer, path[--length]);
    trace_to(&tracer, search->middle);
    for (Node node = search->after; node != NO_NODE; node = table_entry(table, node)->parent)
        trace_to(&tracer, node);
    return tracer.line;
}

char *line_spell(const Line *line, const Seeker *seeker)
{
    const Grid *grid = seeker->search->grid;
    Walker walker;
    walker_init(&walker, seeker->pool, grid);
    Bits crates;
    bits_copy(crates, seeker->search->root.crates, grid->words);
    Cell player = seeker->search->player;
    char *letters = NULL;
    size_t length = 0, capacity = 0;
    for (size_t i = 0;; i++) {
        letters = pool_grow(seeker->pool, letters, &capacity, length + (size_t)grid->cells + 2, 1);
        if (i == line->count)
            break;
        const Push push = line->pushes[i];
        const int32_t step = grid->step[push.direction];
        length += (size_t)walk_spell(&walker, crates, player, push.crate - step, letters + length);
        letters[length++] = move_letter(push.direction, true);
        bits_remove(crates, push.crate);
        bits_add(crates, push.crate + step);
        player = push.crate;
    }
    if (grid->exit != NO_CELL)
        length += (size_t)walk_spell(&walker, crates, player, grid->exit, letters + length);
    letters[length] = '\0';
    return letters;
}
