/* Handing out labels. */
#include "game/session/labels.h"

/* The last letters of the alphabet each start a set of long labels: as few as will do. */
static void spell(SquareLabel *labels, size_t count)
{
    const size_t prefixes = count <= LABEL_LETTERS ? 0 : (count - 2) / (LABEL_LETTERS - 1);
    const size_t singles = LABEL_LETTERS - prefixes;
    for (size_t i = 0; i < count; i++) {
        labels[i].letters[0] =
            (char)('a' + (i < singles ? i : singles + (i - singles) / LABEL_LETTERS));
        if (i >= singles)
            labels[i].letters[1] = (char)('a' + (i - singles) % LABEL_LETTERS);
    }
}

size_t labels_assign(Viewpoint viewpoint, const Position *position, const bool *wanted,
                     SquareLabel labels[MOST_LABELS])
{
    const Region board = {{0, 0}, viewpoint_width(viewpoint), viewpoint_height(viewpoint)};
    size_t count = 0;
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t i = 0; i < region_size(board) && count < MOST_LABELS; i++) {
            const Square square = viewpoint_square(viewpoint, region_place(board, i));
            const bool foremost = position_has_crate(position, square) ||
                                  level_has(viewpoint.level, square, TILE_TARGET);
            if (wanted[square] && foremost == (pass == 0))
                labels[count++] = (SquareLabel){.square = square};
        }
    }
    spell(labels, count);
    return count;
}
