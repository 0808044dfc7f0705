/* Puzzle identity. The player's area is hashed in each orientation, and the smallest hash is the
 * id. The orientation that gives it is the board's standard form, which all its other forms share.
 */
#include "rules/identity.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "rules/move.h"
#include "rules/orientation.h"
#include "rules/walker.h"

/* The flags of a square that go into the hash. A square outside the player's area has none. */
enum { SEEN_FLOOR = 1, SEEN_TARGET = 2, SEEN_CRATE = 4, SEEN_REACHABLE = 8 };

/* The smallest rectangle that holds the player's area. */
typedef struct {
    int32_t left, top, width, height;
} AreaBounds;

typedef struct {
    PuzzleId id;
    AreaBounds bounds;
    Orientation orientation; /* turns that rectangle into the standard form */
    Square player;           /* in the standard form */
} StandardForm;

static AreaBounds area_bounds(const Level *level)
{
    int32_t left = level->width, right = 0, top = level->height, bottom = 0;
    for (int32_t row = 0; row < level->height; row++) {
        for (int32_t column = 0; column < level->width; column++) {
            if (!level_has(level, level_square(level, column, row), TILE_FLOOR))
                continue;
            left = column < left ? column : left;
            right = column > right ? column : right;
            top = row < top ? row : top;
            bottom = row;
        }
    }
    return (AreaBounds){left, top, right - left + 1, bottom - top + 1};
}

static uint8_t *describe_squares(const Level *level)
{
    Position start;
    position_start(&start, level);
    Walker walker = walker_new(level);
    walker.crates = &start;
    walker_search(&walker, level->player, NO_SQUARE);
    uint8_t *seen = memory_new((size_t)level_squares(level), sizeof *seen);
    for (Square square = 0; square < level_squares(level); square++)
        if (level_has(level, square, TILE_FLOOR))
            seen[square] =
                (uint8_t)(SEEN_FLOOR | (walker_reached(&walker, square) ? SEEN_REACHABLE : 0) |
                          (level_has(level, square, TILE_TARGET) ? SEEN_TARGET : 0) |
                          (level_has(level, square, TILE_CRATE) ? SEEN_CRATE : 0));
    walker_free(&walker);
    return seen;
}

static Square to_standard(const Level *level, const StandardForm *form, Square square)
{
    const AreaBounds *bounds = &form->bounds;
    const int32_t column = level_column(level, square) - bounds->left;
    const int32_t row = level_row(level, square) - bounds->top;
    return orientation_square(form->orientation, bounds->width, bounds->height,
                              row * bounds->width + column);
}

static int32_t standard_width(const StandardForm *form)
{
    return orientation_swaps_sides(form->orientation) ? form->bounds.height : form->bounds.width;
}

static int32_t standard_height(const StandardForm *form)
{
    return orientation_swaps_sides(form->orientation) ? form->bounds.width : form->bounds.height;
}

static Square from_standard(const Level *level, const StandardForm *form, Square square)
{
    const AreaBounds *bounds = &form->bounds;
    const Square inside = orientation_square(orientation_inverse(form->orientation),
                                             standard_width(form), standard_height(form), square);
    return level_square(level, bounds->left + inside % bounds->width,
                        bounds->top + inside / bounds->width);
}

/* What one step in the standard form adds to a square's number in the level. */
static int32_t stride(const Level *level, const StandardForm *form, Move step)
{
    const int32_t strides[DIRECTIONS] = {
        [MOVE_UP] = -level->width, [MOVE_DOWN] = level->width, [MOVE_LEFT] = -1, [MOVE_RIGHT] = 1};
    return strides[orientation_move(orientation_inverse(form->orientation), step)];
}

/* The finalizer of SplitMix64: each bit of the input affects every bit of the result. */
static uint64_t mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/* Hashes the size, and then the squares in reading order, sixteen to a word. */
static PuzzleId hash_form(const Level *level, const StandardForm *form, const uint8_t *seen)
{
    const int32_t width = standard_width(form), height = standard_height(form);
    const int32_t across = stride(level, form, MOVE_RIGHT), down = stride(level, form, MOVE_DOWN);
    const Square corner = from_standard(level, form, 0);
    uint64_t hash = mix((uint64_t)width * (UINT64_C(1) << 32) + (uint64_t)height), word = 0;
    for (int32_t row = 0, count = 0; row < height; row++) {
        for (int32_t column = 0; column < width; column++) {
            word = word << 4 | seen[corner + row * down + column * across];
            if (++count % 16 == 0)
                hash = mix(hash ^ word);
        }
    }
    return mix(hash + word);
}

/* A symmetric board has several orientations with the smallest hash. The player's square decides
 * between them, so that a solution carried to a turned copy keeps its opening walk. */
static StandardForm standard_form(const Level *level)
{
    uint8_t *seen = describe_squares(level);
    StandardForm form = {.bounds = area_bounds(level)}, best = form;
    for (int32_t i = 0; i < ORIENTATION_COUNT; i++) {
        form.orientation = orientation_at(i);
        form.id = hash_form(level, &form, seen);
        form.player = to_standard(level, &form, level->player);
        if (i == 0 || form.id < best.id || (form.id == best.id && form.player < best.player))
            best = form;
    }
    free(seen);
    return best;
}

PuzzleId identity_of(const Level *level)
{
    return standard_form(level).id;
}

PuzzleIdText identity_text(PuzzleId id)
{
    PuzzleIdText digits;
    snprintf(digits.text, sizeof digits.text, "%016" PRIx64, id);
    return digits;
}

/* Steps past the moves before the first push, and returns the square that they lead to. */
static Square skip_opening_walk(const Level *level, const char **letters)
{
    Position position;
    position_start(&position, level);
    Square player = position.player;
    for (Move move; move_from_letter(**letters, &move) &&
                    move_apply(&position, level, plain_rules(), move) == EVENT_STEPPED;
         ++*letters)
        player = position.player;
    return player;
}

/* Appends a shortest walk from the start to `square`, if there is one. */
static void find_opening_walk(const Level *level, Square square, Text *moves)
{
    Position start;
    position_start(&start, level);
    Walker walker = walker_new(level);
    walker.crates = &start;
    walker_walk(&walker, level->player, square, moves);
    walker_free(&walker);
}

char *identity_carry(const Level *from, const Level *to, const char *solution)
{
    const StandardForm source = standard_form(from), target = standard_form(to);
    /* The sizes are compared too, so that even a hash collision cannot lead off the board. */
    if (source.id != target.id || standard_width(&source) != standard_width(&target) ||
        standard_height(&source) != standard_height(&target))
        return NULL;

    Text moves = {0};
    if (source.player != target.player) {
        const Square pushes_from = to_standard(from, &source, skip_opening_walk(from, &solution));
        find_opening_walk(to, from_standard(to, &target, pushes_from), &moves);
    }
    const size_t walk = moves.length;
    text_add(&moves, solution);
    char *carried = text_release(&moves);
    orientation_letters(
        orientation_compose(source.orientation, orientation_inverse(target.orientation)),
        carried + walk);

    Position position;
    position_start(&position, to);
    carried[move_replay(&position, to, carried)] = '\0';
    if (position_solved(&position, to))
        return carried;
    free(carried);
    return NULL;
}
