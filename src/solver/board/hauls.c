/* Hauls, by breadth-first search over a crate's cell and the player's side of it. Which sides are
 * joined is read from the clumps of obstacles (ring.h), so no flood is needed. */
#include "solver/board/hauls.h"

/* Two obstacles that touch. The first is a crate. */
typedef struct {
    Clump crate, other;
} Contact;

/* What is known about a cell during one crate's search. */
typedef struct {
    uint32_t search;
    Ring ring;
    Sides reached;
} Stop;

struct Hauler {
    Pool *pool;
    Effort *effort;
    const Course *course;
    Clump *clumps;     /* for each cell: walls by clump, and then each crate by a name of its own */
    Clump *all, *rest; /* each name's whole clump: with every crate, and without one */
    const Clump *whole; /* the one that holds for the crate being hauled */
    Clump last_wall, last_crate;
    Contact *contacts;
    int32_t contact_count;
    Stop *stops;
    uint32_t search;
    Hauls hauls;
    size_t capacity;
};

Hauler *hauler_new(Pool *pool, Effort *effort, const Course *course)
{
    const size_t cells = (size_t)course->grid->cells, crates = (size_t)course->goal_count;
    Hauler *hauler = pool_new(pool, 1, sizeof *hauler);
    *hauler = (Hauler){.pool = pool, .effort = effort, .course = course};
    hauler->clumps = pool_new(pool, cells, sizeof(Clump));
    hauler->all = pool_new(pool, cells + 1, sizeof(Clump));
    hauler->rest = pool_new(pool, cells + 1, sizeof(Clump));
    hauler->contacts = pool_new(pool, 8 * crates, sizeof(Contact));
    hauler->stops = pool_new(pool, cells, sizeof(Stop));
    hauler->last_wall =
        ring_name_walls(course->grid, course->grid->floor, hauler->clumps, hauler->rest);
    return hauler;
}

static void place_crates(Hauler *hauler, const Word *crates)
{
    const Grid *grid = hauler->course->grid;
    const int32_t s = grid->stride;
    const int32_t around[] = {-s - 1, -s, -s + 1, 1, s + 1, s, s - 1, -1};
    Clump name = hauler->last_wall;
    int32_t count = 0;
    EACH_CELL (crate, crates, grid->words) {
        hauler->clumps[crate] = ++name;
        Clump previous = NO_CLUMP;
        for (size_t i = 0; i < sizeof around / sizeof *around; i++) {
            const Clump other = hauler->clumps[crate + around[i]];
            hauler->contacts[count] = (Contact){name, other};
            count += other != NO_CLUMP && other != previous;
            previous = other;
        }
    }
    hauler->last_crate = name;
    hauler->contact_count = count;
}

static Clump least(const Clump *whole, Clump clump)
{
    while (whole[clump] != clump)
        clump = whole[clump];
    return clump;
}

static void join_clumps(Hauler *hauler, Clump *whole, Clump left_out)
{
    for (Clump clump = 0; clump <= hauler->last_crate; clump++)
        whole[clump] = clump;
    for (int32_t i = 0; i < hauler->contact_count; i++) {
        const Contact contact = hauler->contacts[i];
        if (contact.crate == left_out || contact.other == left_out)
            continue;
        const Clump a = least(whole, contact.crate), b = least(whole, contact.other);
        whole[a > b ? a : b] = whole[contact.crate] = a < b ? a : b;
    }
    for (Clump clump = 0; clump <= hauler->last_crate; clump++)
        whole[clump] = whole[whole[clump]];
    effort_spend(hauler->effort, (hauler->last_crate + hauler->contact_count) / 2);
}

static Stop *visit(Hauler *hauler, Cell cell)
{
    Stop *stop = &hauler->stops[cell];
    if (stop->search != hauler->search)
        *stop = (Stop){
            hauler->search,
            ring_read(hauler->course->grid, hauler->clumps, hauler->whole, hauler->last_wall, cell),
            0};
    return stop;
}

/* Adds the hauls that are one step longer than `last`, which is number `index`. */
static void extend(Hauler *hauler, Haul last, int32_t index, Ring origin)
{
    const Course *course = hauler->course;
    for (uint32_t sides = last.sides; sides; sides &= sides - 1) {
        const Move side = (Move)word_first(sides), direction = course_side(course, side);
        const Cell to = last.to + course->grid->step[direction];
        if (!bits_has(course->can[direction], last.to) || hauler->clumps[to] != NO_CLUMP ||
            hauler->clumps[last.to + course->stand[direction]] != NO_CLUMP)
            continue;
        Stop *there = visit(hauler, to);
        if (there->reached >> side & 1)
            continue;
        there->reached |= there->ring.joined[side];
        hauler->hauls.items[hauler->hauls.count++] = (Haul){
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

static void haul_crate(Hauler *hauler, const State *state, const Word *open, Cell crate)
{
    const Grid *grid = hauler->course->grid;
    const int32_t first = hauler->hauls.count;
    hauler->hauls.items = pool_grow(hauler->pool, hauler->hauls.items, &hauler->capacity,
                                    (size_t)first + DIRECTIONS * (size_t)grid->cells, sizeof(Haul));
    const Clump name = hauler->clumps[crate];
    hauler->clumps[crate] = NO_CLUMP;
    hauler->whole = ring_harmless(grid, open, crate) ? hauler->all : hauler->rest;
    if (hauler->whole == hauler->rest)
        join_clumps(hauler, hauler->rest, name);
    if (++hauler->search == 0) {
        for (Cell cell = 0; cell < grid->cells; cell++)
            hauler->stops[cell].search = 0;
        hauler->search = 1;
    }

    Stop *origin = visit(hauler, crate);
    EACH_DIRECTION (side)
        origin->reached |= (Sides)(bits_has(state->reach, crate + grid->step[side]) << side);
    extend(hauler, (Haul){.from = crate, .to = crate, .sides = origin->reached}, -1, origin->ring);
    for (int32_t index = first; index < hauler->hauls.count; index++)
        extend(hauler, hauler->hauls.items[index], index, origin->ring);
    hauler->clumps[crate] = name;
    effort_spend(hauler->effort, 5 + 5 * (hauler->hauls.count - first));
}

Hauls hauler_list(Hauler *hauler, const State *state, const Word *movers)
{
    const int32_t words = hauler->course->grid->words;
    Bits ready, crates;
    bits_clear(ready, words);
    EACH_DIRECTION (direction) {
        course_steps(hauler->course, state, direction, crates);
        bits_or(ready, ready, crates, words);
    }
    bits_and(ready, ready, movers, words);

    hauler->hauls.count = 0;
    place_crates(hauler, state->crates);
    effort_spend(hauler->effort, 2 * (hauler->last_crate - hauler->last_wall) + 2 * words);
    join_clumps(hauler, hauler->all, NO_CLUMP);
    bits_minus(crates, hauler->course->grid->floor, state->crates, words);
    EACH_CELL (crate, ready, words)
        haul_crate(hauler, state, crates, crate);
    EACH_CELL (crate, state->crates, words)
        hauler->clumps[crate] = NO_CLUMP;
    return hauler->hauls;
}

Shape hauler_survey(Hauler *hauler, const State *state)
{
    const Grid *grid = hauler->course->grid;
    place_crates(hauler, state->crates);
    join_clumps(hauler, hauler->all, NO_CLUMP);
    EACH_CELL (crate, state->crates, grid->words)
        hauler->clumps[crate] = NO_CLUMP;
    int32_t cuts = 0, holes = -1;
    for (Clump clump = 1; clump <= hauler->last_crate; clump++) {
        holes += hauler->all[clump] == clump;
        cuts += hauler->all[clump] != clump && clump <= hauler->last_wall;
    }
    /* Euler's formula: regions less holes are cells, less joins, plus blocks of four. */
    Bits open, pairs;
    bits_minus(open, grid->floor, state->crates, grid->words);
    int32_t regions = holes;
    EACH_WORD (i, grid->words)
        pairs[i] = open[i] & bits_beside(open, grid->words, i, 1);
    EACH_WORD (i, grid->words)
        regions += word_count(open[i] & ~bits_beside(open, grid->words, i, grid->stride)) -
                   word_count(pairs[i] & ~bits_beside(pairs, grid->words, i, grid->stride));
    effort_spend(hauler->effort, 2 * (hauler->last_crate - hauler->last_wall) + 2 * grid->words);
    return (Shape){regions, cuts};
}
