/* Symmetry groups, as tables of each square's images. */
#include "generate/styles/symmetry.h"

#include "rules/orientation.h"

bool symmetry_group(SymmetryGroup *group, const Plot *plot, SymmetryKind kind)
{
    static const struct {
        int32_t order;
        Orientation members[SYMMETRY_MAX_ORDER];
    } kinds[] = {
        [SYMMETRY_KIND_MIRROR] = {2, {{0, false}, {0, true}}},
        [SYMMETRY_KIND_HALF_TURN] = {2, {{0, false}, {2, false}}},
        [SYMMETRY_KIND_TWO_MIRRORS] = {4, {{0, false}, {0, true}, {2, false}, {2, true}}},
        [SYMMETRY_KIND_QUARTER_TURN] = {4, {{0, false}, {1, false}, {2, false}, {3, false}}},
    };
    if (kind == SYMMETRY_KIND_QUARTER_TURN && plot->width != plot->height)
        return false;
    group->plot = plot;
    group->kind = kind;
    group->order = kinds[kind].order;
    for (int32_t i = 0; i < group->order; i++)
        for (Square square = 0; square < plot->width * plot->height; square++)
            group->images[i][square] = (int16_t)orientation_square(
                kinds[kind].members[i], plot->width, plot->height, square);
    return true;
}

int32_t symmetry_orbit_size(const SymmetryGroup *group, Square square)
{
    int32_t unmoved = 1;
    for (int32_t i = 1; i < group->order; i++)
        unmoved += group->images[i][square] == square;
    return group->order / unmoved;
}

bool symmetry_allows(const SymmetryGroup *group, int32_t count)
{
    /* Bit n is set if the orbits so far can make up n squares. */
    uint64_t sums = 1;
    Squares seen = {0};
    for (Square square = 0; square < group->plot->width * group->plot->height; square++) {
        if (!squares_have(seen, square))
            sums |= sums << symmetry_orbit_size(group, square);
        symmetry_put(group, seen, square, true);
    }
    return (sums >> count & 1) != 0;
}

void symmetry_put(const SymmetryGroup *group, uint64_t *set, Square square, bool member)
{
    for (int32_t i = 0; i < group->order; i++)
        squares_put(set, group->images[i][square], member);
}

int32_t symmetry_count_kept(const SymmetryGroup *group, const uint64_t *set)
{
    int32_t kept = 1;
    for (int32_t i = 1; i < group->order; i++) {
        Square square = squares_next(group->plot, set, 0);
        while (square != NO_SQUARE && squares_have(set, group->images[i][square]))
            square = squares_next(group->plot, set, square + 1);
        kept += square == NO_SQUARE;
    }
    return kept;
}
