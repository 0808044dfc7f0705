/* Takes one crate at a time straight to a goal. */
#include "solver/search/direct.h"

#include "solver/board/macro.h"

typedef struct {
    Strategy strategy;
    SearchContext context;
    MacroGen *generator;
    VisitedSet visited;
    NodeId node;   /* the position so far */
    Word *waiting; /* the crates that this pass has still to try */
    bool moved;    /* whether this pass has moved any */
} Direct;

/* Counts the empty goals that could not be filled, in any order, if no crate on a goal moved again.
 * It fills them all, and takes crates off again while any has room to have been pushed there. */
static int32_t count_blocked_goals(const SearchContext *context, const Word *crates)
{
    const Course *course = context->course;
    const int32_t words = course->grid->words;
    Bits full, empty;
    bits_copy(full, course->goals, words);
    bits_minus(empty, course->goals, crates, words);
    for (bool removed = true; removed;) {
        removed = false;
        EACH_CELL (goal, empty, words) {
            work_spend(context->counter, 1);
            EACH_DIRECTION (direction) {
                const Cell from = goal - course->grid->step[direction];
                if (bits_has(course->can[direction], from) && !bits_has(full, from) &&
                    !bits_has(full, from + course->stand[direction])) {
                    bits_remove(full, goal);
                    bits_remove(empty, goal);
                    removed = true;
                }
            }
        }
    }
    return bits_count(empty, words);
}

/* Moves a crate to the nearest goal where it is in no other's way. False if there is none. */
static bool bring_home(Direct *direct, Cell crate)
{
    const SearchContext *context = &direct->context;
    const Course *course = context->course;
    SearchState state, next;
    search_load(context, direct->node, &state);
    const MacroList macros = macro_list_one(direct->generator, &state, crate);
    const int32_t blocked = macros.count > 0 ? count_blocked_goals(context, state.crates) : 0;
    for (int32_t i = 0; i < macros.count && !context->counter->stopped; i++) {
        const MacroMove *macro = &macros.items[i];
        if (!bits_has(course->goals, macro->to))
            continue;
        macro_apply(course, &next, &state, macro);
        if (deadlock_after_push(context->deadlocks, &next, macro->to) ||
            count_blocked_goals(context, next.crates) > blocked)
            continue;
        state_settle(&next, course->grid);
        const bool harmless = macro->regions <= 0 || course_done(course, &next);
        if (harmless && !deadlock_in_position(context->deadlocks, &next, macro->to)) {
            search_visit(context, &direct->visited, &next, direct->node, &direct->node);
            return true;
        }
    }
    return false;
}

static bool advance(Strategy *strategy)
{
    Direct *direct = (Direct *)strategy;
    const SearchContext *context = &direct->context;
    const int32_t words = context->course->grid->words;
    const Cell crate = bits_first(direct->waiting, words);
    if (crate != NO_CELL) {
        const bool moved = bring_home(direct, crate);
        direct->moved |= moved;
        if (moved || !context->counter->stopped)
            bits_remove(direct->waiting, crate);
        return true;
    }
    const bool again = direct->moved;
    direct->moved = false;
    bits_minus(direct->waiting, table_entry(&context->search->table, direct->node)->crates,
               context->course->goals, words);
    return again;
}

Strategy *direct_new(const SearchContext *context, uint32_t variant)
{
    (void)variant;
    Direct *direct = pool_new(context->pool, 1, sizeof *direct);
    *direct = (Direct){.strategy = {.advance = advance}, .context = *context, .moved = true};
    direct->generator = macro_gen_new(context->pool, context->counter, context->course);
    direct->waiting = grid_new_bits(context->pool, context->course->grid);
    search_visit(context, &direct->visited, &context->search->root, NO_NODE, &direct->node);
    return &direct->strategy;
}
