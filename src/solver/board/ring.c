/* What a crate on a cell would cut off. */
#include "solver/board/ring.h"

Clump ring_name_walls(const Grid *grid, const Word *floor, Clump *clumps, Cell *scratch)
{
    const int32_t s = grid->stride;
    const int32_t around[] = {-s - 1, -s, -s + 1, -1, 1, s - 1, s, s + 1};
    Clump last = NO_CLUMP;
    for (Cell cell = 0; cell < grid->cells; cell++)
        clumps[cell] = NO_CLUMP;
    for (Cell seed = 0; seed < grid->cells; seed++) {
        if (clumps[seed] != NO_CLUMP || bits_has(floor, seed))
            continue;
        clumps[seed] = ++last;
        scratch[0] = seed;
        for (int32_t count = 1; count > 0;) {
            const Cell cell = scratch[--count];
            for (size_t i = 0; i < sizeof around / sizeof *around; i++) {
                const Cell next = cell + around[i];
                if (next >= 0 && next < grid->cells && clumps[next] == NO_CLUMP &&
                    !bits_has(floor, next)) {
                    clumps[next] = last;
                    scratch[count++] = next;
                }
            }
        }
    }
    return last;
}

Ring ring_read(const Grid *grid, const Clump *clumps, const Clump *whole, Clump last_wall,
               Cell cell)
{
    static const Move clockwise[] = {MOVE_UP, MOVE_RIGHT, MOVE_DOWN, MOVE_LEFT};
    const int32_t s = grid->stride;
    const Clump *at = clumps + cell;
    const Clump around[] = {at[-s],    at[1 - s], at[1],      at[1 + s], at[s],
                            at[s - 1], at[-1],    at[-s - 1], at[-s]};
    uint32_t blocked = 0;
#pragma GCC unroll 8
    for (int32_t i = 0; i < 8; i++)
        blocked |= (uint32_t)(around[i] != NO_CLUMP) << i;
    const Sides open = (Sides)(!around[0] << MOVE_UP | !around[2] << MOVE_RIGHT |
                               !around[4] << MOVE_DOWN | !around[6] << MOVE_LEFT);
    Ring ring = {.joined = {open, open, open, open}, .regions = (int8_t)(open ? 0 : -1)};
    const uint32_t ends = ring_arc_ends(blocked);
    if (!(ends & (ends - 1)))
        return ring;

    /* The open sides fall into arcs, with a run of obstacles after each. */
    struct {
        int32_t count;
        Sides sides[DIRECTIONS + 1];
        Clump after[DIRECTIONS + 1];
    } arcs = {0};
    for (int32_t i = 0; i < DIRECTIONS; i++) {
        arcs.sides[arcs.count] |= (Sides)(open & 1 << clockwise[i]);
        arcs.after[arcs.count] = around[2 * i + 1] ? around[2 * i + 1] : around[2 * i + 2];
        arcs.count += (int32_t)(ends >> 2 * i & 1);
    }
    arcs.sides[0] |= arcs.sides[arcs.count];

    int32_t walls = 0;
    for (int32_t i = 0; i < arcs.count; i++) {
        if (whole)
            arcs.after[i] = whole[arcs.after[i]];
        /* The loop back to the same clump's previous run encloses the arcs between the two. */
        Sides inside = arcs.sides[i];
        int32_t j = i - 1;
        while (j >= 0 && arcs.after[j] != arcs.after[i])
            inside |= arcs.sides[j--];
        if (j < 0) {
            walls += arcs.after[i] <= last_wall;
            continue;
        }
        ring.regions++;
        EACH_DIRECTION (side)
            ring.joined[side] &= (Sides)(inside >> side & 1 ? inside : ~inside);
    }
    ring.cuts = (int8_t)(walls > 1 ? walls - 1 : 0);
    return ring;
}
