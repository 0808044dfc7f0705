/* A solution as a list of pushes. */
#include "solver/solution/push_list.h"

#include <assert.h>

#include "rules/move.h"
#include "solver/board/walk.h"

typedef struct {
    const SearchContext *context;
    MacroGen *generator; /* made when first needed */
    SearchState state;
    PushList line;
} Tracer;

void push_list_add(PushList *line, Pool *pool, Push push)
{
    line->pushes = pool_grow(pool, line->pushes, &line->capacity, line->count + 1, sizeof push);
    line->pushes[line->count++] = push;
}

void push_list_add_macro(PushList *line, const SearchContext *context, MacroList macros,
                         int32_t index)
{
    for (int32_t step = 0; step < macros.items[index].steps; step++)
        push_list_add(line, context->pool, (Push){0});
    for (size_t at = line->count; index >= 0; index = macros.items[index].previous) {
        const MacroMove *macro = &macros.items[index];
        line->pushes[--at] =
            (Push){macro->to - context->course->grid->step[macro->direction], macro->direction};
    }
}

/* Whether one push does it: the commonest case, and on a vast board by far the cheapest. */
static bool trace_push(Tracer *tracer, const SearchState *next, Cell from, Cell to)
{
    const Grid *grid = tracer->context->course->grid;
    EACH_DIRECTION (direction) {
        if (from + grid->step[direction] == to && bits_has(next->reach, from) &&
            bits_has(grid->standing, to) &&
            bits_has(tracer->state.reach, from - grid->step[direction])) {
            push_list_add(&tracer->line, tracer->context->pool, (Push){from, direction});
            return true;
        }
    }
    return false;
}

/* With no crate changed, one of them was taken round and back to let the player through. */
static void trace_macro(Tracer *tracer, const SearchState *next, const Word *left, Cell to)
{
    const SearchContext *context = tracer->context;
    if (!tracer->generator)
        tracer->generator = macro_gen_new(context->pool, context->counter, context->course);
    const MacroList macros =
        macro_list(tracer->generator, &tracer->state, to == NO_CELL ? next->crates : left);
    int32_t best = -1;
    for (int32_t i = 0; i < macros.count; i++) {
        const MacroMove *macro = &macros.items[i];
        if (macro->to == (to == NO_CELL ? macro->from : to) &&
            bits_has(next->reach, course_player(context->course, macro->to, macro->direction)) &&
            (best < 0 || macro->steps < macros.items[best].steps))
            best = i;
    }
    assert(best >= 0);
    push_list_add_macro(&tracer->line, context, macros, best);
}

static void trace_to(Tracer *tracer, NodeId node)
{
    const Grid *grid = tracer->context->course->grid;
    SearchState next;
    Bits left, arrived;
    table_load(&tracer->context->search->table, node, &next);
    bits_minus(left, tracer->state.crates, next.crates, grid->words);
    bits_minus(arrived, next.crates, tracer->state.crates, grid->words);
    const Cell from = bits_first(left, grid->words), to = bits_first(arrived, grid->words);
    if (to == NO_CELL && next.player == tracer->state.player)
        return;
    if (to == NO_CELL || !trace_push(tracer, &next, from, to))
        trace_macro(tracer, &next, left, to);
    bits_copy(tracer->state.crates, next.crates, grid->words);
    bits_copy(tracer->state.reach, next.reach, grid->words);
    tracer->state.player = next.player;
}

PushList push_list_trace(const SearchContext *context)
{
    const Search *search = context->search;
    const StateTable *table = &search->table;
    Tracer tracer;
    tracer.context = context;
    tracer.generator = NULL;
    tracer.line = (PushList){0};
    state_set(&tracer.state, search->grid, search->root.crates, search->root.player);

    NodeId *path = NULL;
    size_t length = 0, capacity = 0;
    for (NodeId node = search->before; node != NO_NODE; node = table_entry(table, node)->parent) {
        path = pool_grow(context->pool, path, &capacity, length + 1, sizeof *path);
        path[length++] = node;
    }
    while (length > 0)
        trace_to(&tracer, path[--length]);
    trace_to(&tracer, search->middle);
    for (NodeId node = search->after; node != NO_NODE; node = table_entry(table, node)->parent)
        trace_to(&tracer, node);
    return tracer.line;
}

char *push_list_spell(const PushList *line, const SearchContext *context)
{
    const Grid *grid = context->search->grid;
    CellWalker walker;
    walk_init(&walker, context->pool, grid);
    Bits crates;
    bits_copy(crates, context->search->root.crates, grid->words);
    Cell player = context->search->player;
    char *letters = NULL;
    size_t length = 0, capacity = 0;
    for (size_t i = 0;; i++) {
        letters = pool_grow(context->pool, letters, &capacity, length + (size_t)grid->cells + 2, 1);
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
