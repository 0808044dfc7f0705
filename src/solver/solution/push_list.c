/* A solution as a list of pushes. */
#include "solver/solution/push_list.h"

#include <assert.h>

#include "rules/move.h"
#include "solver/board/walk.h"

typedef struct {
    const SearchContext *context;
    const StateTable *table;
    MacroGen *generator; /* made when first needed */
    SearchState state;
    PushList line;
} Tracer;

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

/* Whether one step does it: the commonest case, and on a vast board by far the cheapest. */
static bool trace_step(Tracer *tracer, const SearchState *next, Cell from, Cell to)
{
    const Course *course = tracer->context->course;
    const Grid *grid = course->grid;
    EACH_DIRECTION (direction) {
        if (from + grid->step[direction] == to && bits_has(course->can[direction], from) &&
            bits_has(tracer->state.reach, from + course->stand[direction]) &&
            bits_has(next->reach, course_player(course, to, direction))) {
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
    table_load(tracer->table, node, &next);
    bits_minus(left, tracer->state.crates, next.crates, grid->words);
    bits_minus(arrived, next.crates, tracer->state.crates, grid->words);
    const Cell from = bits_first(left, grid->words), to = bits_first(arrived, grid->words);
    if (to == NO_CELL && next.player == tracer->state.player)
        return;
    if (to == NO_CELL || !trace_step(tracer, &next, from, to))
        trace_macro(tracer, &next, left, to);
    bits_copy(tracer->state.crates, next.crates, grid->words);
    bits_copy(tracer->state.reach, next.reach, grid->words);
    tracer->state.player = next.player;
}

static void trace_begin(Tracer *tracer, const SearchContext *context, const StateTable *table)
{
    tracer->context = context;
    tracer->table = table;
    tracer->generator = NULL;
    tracer->line = (PushList){0};
}

/* Traces the line that ends in `node`, from its first position. */
static void trace_line(Tracer *tracer, NodeId node)
{
    const NodeId *path = table_list_line(tracer->table, tracer->context->pool, node);
    table_load(tracer->table, *path, &tracer->state);
    while (*path != node)
        trace_to(tracer, *++path);
}

PushList push_list_follow(const SearchContext *context, const StateTable *table, NodeId node)
{
    Tracer tracer;
    trace_begin(&tracer, context, table);
    trace_line(&tracer, node);
    return tracer.line;
}

PushList push_list_trace(const SearchContext *context)
{
    const Search *search = context->search;
    Tracer tracer;
    trace_begin(&tracer, context, &search->table);
    if (search->middle == NO_NODE) {
        push_list_append(&tracer.line, context->pool, &search->pushes, 0, search->pushes.count);
        return tracer.line;
    }
    if (search->before == NO_NODE)
        state_set(&tracer.state, search->grid, search->root.crates, search->root.player);
    else
        trace_line(&tracer, search->before);
    trace_to(&tracer, search->middle);
    for (NodeId node = search->after; node != NO_NODE;
         node = table_entry(&search->table, node)->parent)
        trace_to(&tracer, node);
    return tracer.line;
}

char *line_spell(const StepLine *line, Pool *pool, const Grid *grid, Cell finish)
{
    CellWalker walker;
    walk_init(&walker, pool, grid);
    Bits crates;
    bits_copy(crates, line->crates, grid->words);
    Cell player = line->player;
    char *letters = NULL;
    size_t length = 0, capacity = 0;
    for (size_t i = 0;; i++) {
        letters = pool_grow(pool, letters, &capacity, length + (size_t)grid->cells + 2, 1);
        if (i == line->steps.count)
            break;
        const Push push = line->steps.pushes[i];
        const int32_t step = grid->step[push.direction];
        length += (size_t)walk_spell(&walker, crates, player, push.crate - step, letters + length);
        letters[length++] = move_letter(push.direction, true);
        bits_remove(crates, push.crate);
        bits_add(crates, push.crate + step);
        player = push.crate;
    }
    if (finish != NO_CELL)
        length += (size_t)walk_spell(&walker, crates, player, finish, letters + length);
    letters[length] = '\0';
    return letters;
}
