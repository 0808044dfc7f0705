/* The goal-side test, by a small search that undoes steps. */
#include "solver/deadlock/goal_side.h"

#include "solver/board/table.h"
#include "solver/support/heap.h"

/* A search gives up at either of these: in positions, and in words of their bitboards. */
enum { MAX_POSITIONS = 400, MAX_POSITION_WORDS = 8000 };

/* Past either of these, all that was found is forgotten. */
enum { MAX_FROZEN_SETS = 1 << 15, MAX_REMNANT_WORDS = 1 << 18 };

/* The tag of a frozen set whose search rules nothing out. */
#define RULES_OUT_NOTHING UINT32_MAX

struct GoalSide {
    Pool *pool;
    WorkCounter *counter;
    const Course *course;

    /* A frozen set's tag is an offset in `remnants`. There stands their number, and then for each
     * remnant its crates and the player's region. */
    StateTable frozen_sets;
    Word *remnants;
    size_t length, capacity;

    /* The search in hand. */
    const Word *frozen;
    Word *arrivals[DIRECTIONS]; /* where a step can bring a crate, past the frozen ones */
    Word *clear;                /* where a crate is taken off: off the goals, and no dead end */
    StateTable seen;
    Heap queue;
};

GoalSide *goal_side_new(Pool *pool, WorkCounter *counter, const Course *course)
{
    GoalSide *side = pool_new(pool, 1, sizeof *side);
    *side = (GoalSide){.pool = pool, .counter = counter, .course = course};
    table_init(&side->frozen_sets, pool, course->grid);
    table_init(&side->seen, pool, course->grid);
    EACH_DIRECTION (direction)
        side->arrivals[direction] = grid_new_bits(pool, course->grid);
    side->clear = grid_new_bits(pool, course->grid);
    return side;
}

/* Word `i` of the cells that a step in `direction` can reach, with `obstacles` in the way. */
static Word arrivals_word(const Course *course, const Word *obstacles, Move direction, int32_t i)
{
    const int32_t words = course->grid->words, back = -course->grid->step[direction];
    return bits_beside(course->can[direction], words, i, back) &
           ~bits_beside(obstacles, words, i, back) &
           ~bits_beside(obstacles, words, i, back + course->stand[direction]);
}

static void set_frozen(GoalSide *side, const Word *frozen)
{
    const Course *course = side->course;
    side->frozen = frozen;
    EACH_WORD (i, course->grid->words) {
        side->clear[i] = 0;
        EACH_DIRECTION (direction) {
            side->arrivals[direction][i] = arrivals_word(course, frozen, direction, i) & ~frozen[i];
            side->clear[i] |= side->arrivals[direction][i] & ~course->goals[i];
        }
    }
}

/* Sets `crates` to those of a settled state whose last step can have been in `direction`. */
static void find_undoable(const GoalSide *side, const SearchState *state, Move direction,
                          Word *crates)
{
    const Course *course = side->course;
    const int32_t words = course->grid->words;
    const int32_t to_player = course->grid->step[course_side(course, direction)];
    EACH_WORD (i, words)
        crates[i] = state->crates[i] & side->arrivals[direction][i] &
                    arrivals_word(course, state->crates, direction, i) &
                    bits_beside(state->reach, words, i, to_player);
    work_spend(side->counter, words);
}

/* Whether a crate that can undo one step can go straight on until it is clear. */
static bool slides_clear(const GoalSide *side, const SearchState *state, Cell crate, Move direction)
{
    const int32_t step = side->course->grid->step[direction];
    const int32_t ahead = side->course->way == FORWARD ? -2 * step : -step;
    for (crate -= step; !bits_has(side->clear, crate); crate -= step)
        if (!bits_has(side->arrivals[direction], crate) || bits_has(state->crates, crate + ahead))
            return false;
    return true;
}

static void drop_cleared(const GoalSide *side, SearchState *state)
{
    const Grid *grid = side->course->grid;
    for (int32_t turn = 0, idle = 0; idle < DIRECTIONS && !side->counter->stopped; turn++) {
        const Move direction = (Move)(turn % DIRECTIONS);
        Bits crates;
        find_undoable(side, state, direction, crates);
        idle++;
        EACH_CELL (crate, crates, grid->words) {
            if (slides_clear(side, state, crate, direction)) {
                state_remove(state, grid, crate);
                work_spend(side->counter, 2 + grid->words);
                idle = 0;
            }
        }
    }
}

/* Queues a settled state if it is new. False if the search can prove nothing now: the board is
 * cleared, or the budget is spent. */
static bool reach(GoalSide *side, SearchState *state)
{
    const int32_t words = side->course->grid->words;
    work_spend(side->counter, 2 * flood_work(side->course->grid));
    drop_cleared(side, state);
    NodeId node;
    if (table_add(&side->seen, state, NO_NODE, &node)) {
        /* Fewest crates first, then fewest on goals, then the newest. */
        const uint64_t crates = (uint64_t)bits_count(state->crates, words);
        const uint64_t home =
            (uint64_t)bits_count_common(state->crates, side->course->goals, words);
        heap_push(&side->queue, side->pool,
                  (HeapItem){crates << 48 | home << 32 | (UINT32_MAX - node), node, 0});
    }
    const int32_t positions = (int32_t)side->seen.count;
    return !bits_within(state->crates, side->frozen, words) && !side->counter->stopped &&
           positions <= MAX_POSITIONS && positions * words <= MAX_POSITION_WORDS;
}

/* Reaches every state that undoing one step leads to. False as soon as reach() is. */
static bool expand(GoalSide *side, NodeId node)
{
    const Course *course = side->course;
    const Grid *grid = course->grid;
    SearchState state, next;
    Bits crates;
    table_load(&side->seen, node, &state);
    EACH_DIRECTION (direction) {
        find_undoable(side, &state, direction, crates);
        EACH_CELL (crate, crates, grid->words) {
            const Cell from = crate - grid->step[direction];
            state_move(&next, &state, grid, crate, from, course_player(course, from, direction));
            state_settle(&next, grid);
            if (!reach(side, &next))
                return false;
        }
    }
    return true;
}

/* Searches from each region that the player can end in. True if `seen` then has every remnant. */
static bool list_remnants(GoalSide *side, const Word *frozen)
{
    const Course *course = side->course;
    const Grid *grid = course->grid;
    table_clear(&side->seen);
    side->queue.count = 0;
    set_frozen(side, frozen);
    Bits left;
    bits_minus(left, grid->floor, course->goals, grid->words);
    for (Cell cell; (cell = bits_first(left, grid->words)) != NO_CELL;) {
        SearchState state;
        state_set(&state, grid, course->goals, cell);
        bits_minus(left, left, state.reach, grid->words);
        if (course_done(course, &state) && !reach(side, &state))
            return false;
    }
    while (side->queue.count > 0)
        if (!expand(side, heap_pop(&side->queue).node))
            return false;
    return true;
}

/* Returns their offset. */
static uint32_t keep_remnants(GoalSide *side)
{
    const int32_t words = side->course->grid->words;
    const size_t offset = side->length;
    side->length += 1 + 2 * (size_t)words * side->seen.count;
    side->remnants =
        pool_grow(side->pool, side->remnants, &side->capacity, side->length, sizeof(Word));
    side->remnants[offset] = side->seen.count;
    Word *boards = side->remnants + offset + 1;
    for (NodeId node = 0; node < side->seen.count; node++, boards += 2 * words) {
        SearchState state;
        table_load(&side->seen, node, &state);
        bits_copy(boards, state.crates, words);
        bits_copy(boards + words, state.reach, words);
    }
    return (uint32_t)offset;
}

/* The frozen set's tag. */
static uint32_t find_remnants(GoalSide *side, const Word *frozen)
{
    const Grid *grid = side->course->grid;
    SearchState key;
    bits_copy(key.crates, frozen, grid->words);
    key.hash = grid_hash(grid, frozen);
    key.player = NO_CELL;
    NodeId node = table_find(&side->frozen_sets, &key);
    if (node != NO_NODE)
        return table_entry(&side->frozen_sets, node)->tag;

    if (side->frozen_sets.count > MAX_FROZEN_SETS || side->length > MAX_REMNANT_WORDS) {
        table_clear(&side->frozen_sets);
        side->length = 0;
    }
    const bool listed = list_remnants(side, frozen);
    if (!listed && side->counter->stopped)
        return RULES_OUT_NOTHING;
    const uint32_t tag = listed ? keep_remnants(side) : RULES_OUT_NOTHING;
    table_add(&side->frozen_sets, &key, NO_NODE, &node);
    table_entry(&side->frozen_sets, node)->tag = tag;
    return tag;
}

bool goal_side_fails(GoalSide *side, const SearchState *state, const Word *frozen)
{
    const int32_t words = side->course->grid->words;
    const uint32_t offset = find_remnants(side, frozen);
    if (offset == RULES_OUT_NOTHING || bits_count(state->crates, words) != side->course->goal_count)
        return false;
    const int32_t count = (int32_t)side->remnants[offset];
    const Word *crates = side->remnants + offset + 1;
    work_spend(side->counter, count / 4);
    for (int32_t i = 0; i < count; i++, crates += 2 * words)
        if (bits_within(crates, state->crates, words) && bits_has(crates + words, state->player))
            return false;
    return true;
}
