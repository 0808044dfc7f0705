/* One question's common ground. */
#include "solver/search/search.h"

#include <string.h>

void search_init(Search *search, const Pool *like, const Grid *grid, const Position *position)
{
    search->grid = grid;
    search->verdict = VERDICT_UNKNOWN;
    search->shared = false;
    search->pool = pool_like(like);
    pthread_mutex_init(&search->lock, NULL);
    state_from_position(&search->root, grid, position);
    search->player = grid_cell(grid, position->player);
    bits_clear(search->culprits, grid->words);
    table_init(&search->table, &search->pool, grid);
}

void search_destroy(Search *search)
{
    pool_drain(&search->pool);
    pthread_mutex_destroy(&search->lock);
}

static void lock(Search *search)
{
    /* The lock is held for nanoseconds, and going to sleep takes microseconds. */
    enum { SPINS = 200 };
    if (!search->shared)
        return;
    for (int32_t spin = 0; spin < SPINS; spin++)
        if (pthread_mutex_trylock(&search->lock) == 0)
            return;
    pthread_mutex_lock(&search->lock);
}

static void unlock(Search *search)
{
    if (search->shared)
        pthread_mutex_unlock(&search->lock);
}

/* With the lock held. Returns whether this is the first verdict, and so the one that counts. */
static bool conclude(const Seeker *seeker, Verdict verdict)
{
    atomic_store(&seeker->effort->allowance->over, true);
    seeker->effort->stopped = true;
    if (seeker->search->verdict != VERDICT_UNKNOWN)
        return false;
    seeker->search->verdict = verdict;
    return true;
}

/* With the lock held. `beyond` continues the line on the far side of `middle` from `parent`. */
static void join(const Seeker *seeker, Node parent, Node middle, Node beyond)
{
    Search *search = seeker->search;
    if (!conclude(seeker, VERDICT_SOLVABLE))
        return;
    search->middle = middle;
    search->before = seeker->course->way == FORWARD ? parent : beyond;
    search->after = seeker->course->way == FORWARD ? beyond : parent;
}

static bool trail_has(const Trail *trail, Node node)
{
    return node / 64 < trail->words && (trail->seen[node / 64] >> node % 64 & 1) != 0;
}

static void trail_add(Trail *trail, Pool *pool, Node node)
{
    if (node / 64 >= trail->words) {
        const size_t before = trail->words;
        trail->seen = pool_grow(pool, trail->seen, &trail->words, node / 64 + 1, sizeof(Word));
        memset(trail->seen + before, 0, (trail->words - before) * sizeof(Word));
    }
    trail->seen[node / 64] |= (Word)1 << node % 64;
}

bool search_visit(const Seeker *seeker, Trail *trail, const State *state, Node parent, Node *node)
{
    Search *search = seeker->search;
    const Way way = seeker->course->way;
    /* A level that starts solved still needs a push, so a lane's first state is never its last. */
    const bool done = parent != NO_NODE && course_done(seeker->course, state);
    effort_spend(seeker->effort, 8 + search->grid->words);

    lock(search);
    if (!table_reserve(&search->table)) {
        unlock(search);
        pool_escape(seeker->pool);
    }
    const bool fresh = table_add(&search->table, state, parent, node);
    Stored *entry = table_entry(&search->table, *node);
    if (fresh)
        entry->tag = way;
    if (done)
        join(seeker, parent, *node, NO_NODE);
    else if (entry->tag != way && (parent != NO_NODE || entry->parent != NO_NODE))
        join(seeker, parent, *node, entry->parent);
    unlock(search);

    if (trail_has(trail, *node))
        return false;
    trail_add(trail, seeker->pool, *node);
    effort_count_position(seeker->effort);
    return true;
}

bool search_seen(const Seeker *seeker, const Trail *trail, const State *state)
{
    effort_spend(seeker->effort, 8);
    lock(seeker->search);
    const Node node = table_find(&seeker->search->table, state);
    unlock(seeker->search);
    return node != NO_NODE && trail_has(trail, node);
}

void search_load(const Seeker *seeker, Node node, State *state)
{
    Search *search = seeker->search;
    effort_spend(seeker->effort, 5 + flood_work(search->grid) + seeker->course->goal_count / 4);
    lock(search);
    const Stored *entry = table_entry(&search->table, node);
    unlock(search);
    state_set(state, search->grid, entry->crates, entry->player);
}

void search_prove_dead(const Seeker *seeker, Reason reason, const Word *culprits)
{
    Search *search = seeker->search;
    lock(search);
    if (conclude(seeker, VERDICT_DEAD)) {
        search->reason = reason;
        if (culprits)
            bits_copy(search->culprits, culprits, search->grid->words);
    }
    unlock(search);
}

void search_solved_at(const Seeker *seeker, Node node)
{
    lock(seeker->search);
    join(seeker, table_entry(&seeker->search->table, node)->parent, node, NO_NODE);
    unlock(seeker->search);
}

void search_each_start(const Seeker *seeker, void (*visit)(void *, State *), void *context)
{
    const Grid *grid = seeker->search->grid;
    State state;
    if (seeker->course->way == FORWARD) {
        state_set(&state, grid, seeker->search->root.crates, seeker->search->root.player);
        visit(context, &state);
        return;
    }
    Bits left;
    bits_minus(left, grid->floor, grid->targets, grid->words);
    for (Cell cell; (cell = bits_first(left, grid->words)) != NO_CELL;) {
        state_set(&state, grid, grid->targets, cell);
        bits_minus(left, left, state.reach, grid->words);
        if (grid->exit == NO_CELL || bits_has(state.reach, grid->exit))
            visit(context, &state);
    }
}
