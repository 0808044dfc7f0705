/* Macro moves, by breadth-first search over a crate's cell and the player's side of it. Which sides
 * are joined is read from the clumps of obstacles (ring.h), so no flood is needed. */
#include "solver/board/macro.h"

#include <stdlib.h>

/* Two obstacles that touch. The first is a crate. */
typedef struct {
    Clump crate, other;
} Contact;

/* What is known about a cell during one crate's search. */
typedef struct {
    uint32_t search;
    Ring ring;
    Sides reached;
} MacroCell;

/* A cell's ring with every crate in its place. Many crates pass the same cells. */
typedef struct {
    uint32_t survey; /* the one that it was read in */
    Ring ring;
} SharedRing;

struct MacroGen {
    Pool *pool;
    WorkCounter *counter;
    const Course *course;
    Clump *clumps;     /* for each cell: walls by clump, and then each crate by a name of its own */
    Clump *all, *rest; /* each name's whole clump: with every crate, and without one */
    const Clump *whole; /* the one that holds for the crate being moved */
    Clump last_wall, last_crate;
    Contact *contacts;
    int32_t contact_count;
    MacroCell *stops;
    SharedRing *rings;
    Word *placed;            /* the crates that have names */
    Cell lifted;             /* the one that is being moved */
    uint32_t survey, search; /* each counts up, to make what the cells remember stale */
    MacroList macros;
    size_t capacity;
};

MacroGen *macro_gen_new(Pool *pool, WorkCounter *counter, const Course *course)
{
    const size_t cells = (size_t)course->grid->cells, crates = (size_t)course->goal_count;
    MacroGen *generator = pool_new(pool, 1, sizeof *generator);
    *generator = (MacroGen){.pool = pool, .counter = counter, .course = course};
    generator->clumps = pool_new(pool, cells, sizeof(Clump));
    generator->all = pool_new(pool, cells + 1, sizeof(Clump));
    generator->rest = pool_new(pool, cells + 1, sizeof(Clump));
    generator->contacts = pool_new(pool, 8 * crates, sizeof(Contact));
    generator->stops = pool_new(pool, cells, sizeof(MacroCell));
    generator->rings = pool_new(pool, cells, sizeof(SharedRing));
    generator->placed = grid_new_bits(pool, course->grid);
    generator->last_wall =
        ring_name_walls(course->grid, course->grid->floor, generator->clumps, generator->rest);
    return generator;
}

static void place_crates(MacroGen *generator, const Word *crates)
{
    const Grid *grid = generator->course->grid;
    const int32_t s = grid->stride;
    const int32_t around[] = {-s - 1, -s, -s + 1, 1, s + 1, s, s - 1, -1};
    Clump name = generator->last_wall;
    int32_t count = 0;
    EACH_CELL (crate, crates, grid->words) {
        generator->clumps[crate] = ++name;
        Clump previous = NO_CLUMP;
        for (size_t i = 0; i < sizeof around / sizeof *around; i++) {
            const Clump other = generator->clumps[crate + around[i]];
            generator->contacts[count] = (Contact){name, other};
            count += other != NO_CLUMP && other != previous;
            previous = other;
        }
    }
    generator->last_crate = name;
    generator->contact_count = count;
}

static Clump least(const Clump *whole, Clump clump)
{
    while (whole[clump] != clump)
        clump = whole[clump];
    return clump;
}

static void join_clumps(MacroGen *generator, Clump *whole, Clump left_out)
{
    for (Clump clump = 0; clump <= generator->last_crate; clump++)
        whole[clump] = clump;
    for (int32_t i = 0; i < generator->contact_count; i++) {
        const Contact contact = generator->contacts[i];
        if (contact.crate == left_out || contact.other == left_out)
            continue;
        const Clump a = least(whole, contact.crate), b = least(whole, contact.other);
        whole[a > b ? a : b] = whole[contact.crate] = a < b ? a : b;
    }
    for (Clump clump = 0; clump <= generator->last_crate; clump++)
        whole[clump] = whole[whole[clump]];
    work_spend(generator->counter, (generator->last_crate + generator->contact_count) / 2);
}

/* Names the crates and joins the clumps, unless they are those of the last call. */
static void survey(MacroGen *generator, const Word *crates)
{
    const Grid *grid = generator->course->grid;
    if (generator->survey > 0 && bits_equal(generator->placed, crates, grid->words))
        return;
    EACH_CELL (crate, generator->placed, grid->words)
        generator->clumps[crate] = NO_CLUMP;
    bits_copy(generator->placed, crates, grid->words);
    place_crates(generator, crates);
    work_spend(generator->counter, 2 * (generator->last_crate - generator->last_wall));
    join_clumps(generator, generator->all, NO_CLUMP);
    if (++generator->survey == 0) {
        for (Cell cell = 0; cell < grid->cells; cell++)
            generator->rings[cell].survey = 0;
        generator->survey = 1;
    }
}

/* The ring around a cell, without the crate that is being moved. Away from where that crate stood,
 * its absence shows only if it held a clump together, and only in a ring that cuts something. */
static Ring read_ring(MacroGen *generator, Cell cell)
{
    const Grid *grid = generator->course->grid;
    const int32_t gap = abs(cell - generator->lifted);
    const bool beside_it = gap <= 1 || abs(gap - grid->stride) <= 1;
    if (!beside_it) {
        SharedRing *shared = &generator->rings[cell];
        if (shared->survey != generator->survey)
            *shared =
                (SharedRing){generator->survey, ring_read(grid, generator->clumps, generator->all,
                                                          generator->last_wall, cell)};
        if (generator->whole == generator->all ||
            (shared->ring.regions <= 0 && shared->ring.cuts == 0))
            return shared->ring;
    }
    return ring_read(grid, generator->clumps, generator->whole, generator->last_wall, cell);
}

static inline MacroCell *visit(MacroGen *generator, Cell cell)
{
    MacroCell *stop = &generator->stops[cell];
    if (stop->search != generator->search) {
        stop->search = generator->search;
        stop->ring = read_ring(generator, cell);
        stop->reached = 0;
    }
    return stop;
}

/* Adds the macro moves that are one step longer than `last`, which is number `index`. */
static void extend(MacroGen *generator, MacroMove last, int32_t index, Ring origin)
{
    const Course *course = generator->course;
    for (uint32_t sides = last.sides; sides; sides &= sides - 1) {
        const Move side = (Move)word_first(sides), direction = course_side(course, side);
        const Cell to = last.to + course->grid->step[direction];
        if (!bits_has(course->can[direction], last.to) || generator->clumps[to] != NO_CLUMP ||
            generator->clumps[last.to + course->stand[direction]] != NO_CLUMP)
            continue;
        MacroCell *there = visit(generator, to);
        if (there->reached >> side & 1)
            continue;
        there->reached |= there->ring.joined[side];
        generator->macros.items[generator->macros.count++] = (MacroMove){
            .from = last.from,
            .to = to,
            .direction = direction,
            .previous = index,
            .steps = last.steps + 1,
            .regions = (int8_t)(there->ring.regions - origin.regions),
            .cuts = (int8_t)(there->ring.cuts - origin.cuts),
            .opens = origin.regions > 0,
            .sides = there->ring.joined[side],
        };
    }
}

static void list_for_crate(MacroGen *generator, const SearchState *state, const Word *open,
                           Cell crate)
{
    const Grid *grid = generator->course->grid;
    const int32_t first = generator->macros.count;
    generator->macros.items =
        pool_grow(generator->pool, generator->macros.items, &generator->capacity,
                  (size_t)first + DIRECTIONS * (size_t)grid->cells, sizeof(MacroMove));
    const Clump name = generator->clumps[crate];
    generator->clumps[crate] = NO_CLUMP;
    generator->lifted = crate;
    generator->whole = ring_harmless(grid, open, crate) ? generator->all : generator->rest;
    if (generator->whole == generator->rest)
        join_clumps(generator, generator->rest, name);
    if (++generator->search == 0) {
        for (Cell cell = 0; cell < grid->cells; cell++)
            generator->stops[cell].search = 0;
        generator->search = 1;
    }

    MacroCell *origin = visit(generator, crate);
    EACH_DIRECTION (side)
        origin->reached |= (Sides)(bits_has(state->reach, crate + grid->step[side]) << side);
    extend(generator, (MacroMove){.from = crate, .to = crate, .sides = origin->reached}, -1,
           origin->ring);
    for (int32_t index = first; index < generator->macros.count; index++)
        extend(generator, generator->macros.items[index], index, origin->ring);
    generator->clumps[crate] = name;
    work_spend(generator->counter, 5 + 5 * (generator->macros.count - first));
}

MacroList macro_list(MacroGen *generator, const SearchState *state, const Word *movers)
{
    const int32_t words = generator->course->grid->words;
    Bits ready, crates;
    course_ready(generator->course, state, ready);
    bits_and(ready, ready, movers, words);

    generator->macros.count = 0;
    survey(generator, state->crates);
    work_spend(generator->counter, 2 * words);
    bits_minus(crates, generator->course->grid->floor, state->crates, words);
    EACH_CELL (crate, ready, words)
        list_for_crate(generator, state, crates, crate);
    return generator->macros;
}

Connectivity macro_connectivity(MacroGen *generator, const SearchState *state)
{
    const Grid *grid = generator->course->grid;
    survey(generator, state->crates);
    int32_t cuts = 0, holes = -1;
    for (Clump clump = 1; clump <= generator->last_crate; clump++) {
        holes += generator->all[clump] == clump;
        cuts += generator->all[clump] != clump && clump <= generator->last_wall;
    }
    Bits open;
    bits_minus(open, grid->floor, state->crates, grid->words);
    work_spend(generator->counter, 2 * grid->words);
    return (Connectivity){grid_regions_less_holes(grid, open) + holes, cuts};
}

MacroList macro_list_one(MacroGen *generator, const SearchState *state, Cell crate)
{
    Bits mover;
    bits_clear(mover, generator->course->grid->words);
    bits_add(mover, crate);
    return macro_list(generator, state, mover);
}
