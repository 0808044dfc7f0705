/* What the strategies on one thread share. */
#include "solver/search/search.h"

#include <assert.h>
#include <string.h>

#include "solver/deadlock/freeze.h"

Search *search_new(Pool *pool, Pool *table_pool, const Grid *grid, const Word *crates, Cell player)
{
    Search *search = pool_new(pool, 1, sizeof *search);
    search->pool = pool;
    search->grid = grid;
    search->player = player;
    state_set(&search->root, grid, crates, player);
    table_init(&search->table, table_pool, grid);
    for (Lead lead = 0; lead < LEADS; lead++)
        search->leads[FORWARD][lead] = search->leads[BACKWARD][lead] = NO_NODE;
    return search;
}

/* Returns where the line ends in its new table. */
static NodeId copy_line(StateTable *table, const StateTable *old, NodeId end)
{
    NodeId copy = NO_NODE;
    const int32_t length = table_line_length(old, end);
    NodeId *line = table_list_line(old, table->pool, end);
    for (int32_t i = 0; i < length; i++) {
        SearchState state;
        table_recall(old, line[i], &state);
        table_add(table, &state, copy, &copy);
        table_entry(table, copy)->tag = table_entry(old, line[i])->tag;
    }
    pool_free(table->pool, line);
    return copy;
}

void search_keep_only_leads(Search *search, Pool *table_pool)
{
    const StateTable old = search->table;
    table_init(&search->table, table_pool, search->grid);
    for (Way way = FORWARD; way <= BACKWARD; way++)
        for (Lead lead = 0; lead < LEADS; lead++)
            search->leads[way][lead] = copy_line(&search->table, &old, search->leads[way][lead]);
}

NodeId search_draw(const Search *search, Random *random, NodeId end, int32_t bias)
{
    if (end == NO_NODE)
        return NO_NODE;
    int32_t back = table_line_length(&search->table, end) - 1;
    for (int32_t i = 0; i <= bias; i++)
        back = random_pick(random, back + 1);
    return table_ancestor(&search->table, end, back);
}

void search_aim_at(SearchContext *context, const Course *course, const SearchState *state)
{
    const Grid *grid = course->grid;
    /* Crates that are frozen on targets in the state never need to be pulled. */
    Bits fixed;
    bits_clear(fixed, grid->words);
    if (course->way == FORWARD) {
        freeze_find(course, state->crates, fixed);
        bits_and(fixed, fixed, grid->targets, grid->words);
    }
    context->course = course_new(context->pool, grid, way_opposite(course->way), state->crates,
                                 fixed, state->player);
    context->deadlocks = deadlock_new(context->pool, context->counter, context->course, RULE_ALL);
    work_spend(context->counter, course_work(context->course));
}

/* Returns whether this is the first verdict, and so the one that counts. */
static bool conclude(const SearchContext *context, Verdict verdict)
{
    work_halt(context->counter);
    if (context->search->verdict != VERDICT_UNKNOWN)
        return false;
    context->search->verdict = verdict;
    return true;
}

/* `beyond` continues the line on the far side of `middle` from `parent`. */
static void join(const SearchContext *context, NodeId parent, NodeId middle, NodeId beyond)
{
    Search *search = context->search;
    if (!conclude(context, VERDICT_SOLVABLE))
        return;
    search->middle = middle;
    search->before = context->course->way == FORWARD ? parent : beyond;
    search->after = context->course->way == FORWARD ? beyond : parent;
}

static bool visited_has(const VisitedSet *visited, NodeId node)
{
    return node / 64 < visited->words && (visited->seen[node / 64] >> node % 64 & 1) != 0;
}

static void visited_add(VisitedSet *visited, Pool *pool, NodeId node)
{
    if (node / 64 >= visited->words) {
        const size_t before = visited->words;
        visited->seen =
            pool_grow(pool, visited->seen, &visited->words, node / 64 + 1, sizeof(Word));
        memset(visited->seen + before, 0, (visited->words - before) * sizeof(Word));
    }
    visited->seen[node / 64] |= (Word)1 << node % 64;
}

bool search_visit(const SearchContext *context, VisitedSet *visited, const SearchState *state,
                  NodeId parent, NodeId *node)
{
    Search *search = context->search;
    const Way way = context->course->way;
    /* A level that starts solved still needs a push, so a strategy's first state is never its last.
     */
    const bool done =
        !context->aims_elsewhere && parent != NO_NODE && course_done(context->course, state);
    work_spend(context->counter, 8 + search->grid->words);

    const bool fresh = table_add(&search->table, state, parent, node);
    TableEntry *entry = table_entry(&search->table, *node);
    if (fresh)
        entry->tag = way;
    if (done)
        join(context, parent, *node, NO_NODE);
    else if (entry->tag != way && (parent != NO_NODE || entry->parent != NO_NODE))
        join(context, parent, *node, entry->parent);

    if (visited_has(visited, *node))
        return false;
    visited_add(visited, context->pool, *node);
    work_count_position(context->counter);
    return true;
}

bool search_seen(const SearchContext *context, const VisitedSet *visited, const SearchState *state)
{
    work_spend(context->counter, 8);
    const NodeId node = table_find(&context->search->table, state);
    return node != NO_NODE && visited_has(visited, node);
}

void search_load(const SearchContext *context, NodeId node, SearchState *state)
{
    Search *search = context->search;
    work_spend(context->counter, 5 + flood_work(search->grid) + context->course->goal_count / 4);
    const TableEntry *entry = table_entry(&search->table, node);
    state_set(state, search->grid, entry->crates, entry->player);
}

void search_prove_dead(const SearchContext *context, Reason reason, const Word *culprits)
{
    Search *search = context->search;
    assert(!context->start && !context->aims_elsewhere);
    if (conclude(context, VERDICT_DEAD)) {
        search->reason = reason;
        if (culprits)
            bits_copy(search->culprits, culprits, search->grid->words);
    }
}

void search_solved_at(const SearchContext *context, NodeId node)
{
    join(context, table_entry(&context->search->table, node)->parent, node, NO_NODE);
}

void search_solved_by(const SearchContext *context, PushList pushes)
{
    if (conclude(context, VERDICT_SOLVABLE)) {
        context->search->middle = NO_NODE;
        context->search->pushes = pushes;
    }
}

void search_each_start(const SearchContext *context, void (*visit)(void *, SearchState *),
                       void *user)
{
    const Grid *grid = context->search->grid;
    SearchState state;
    if (context->start) {
        state_set(&state, grid, context->start->crates, context->start->player);
        visit(user, &state);
        return;
    }
    if (context->course->way == FORWARD) {
        state_set(&state, grid, context->search->root.crates, context->search->root.player);
        visit(user, &state);
        return;
    }
    Bits left;
    bits_minus(left, grid->floor, grid->targets, grid->words);
    for (Cell cell; (cell = bits_first(left, grid->words)) != NO_CELL;) {
        state_set(&state, grid, grid->targets, cell);
        bits_minus(left, left, state.reach, grid->words);
        if (grid->exit == NO_CELL || bits_has(state.reach, grid->exit))
            visit(user, &state);
    }
}
