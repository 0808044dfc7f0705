/* From the letters of sprites.def to pixels. */
#include "tui/art/sprite.h"

#include <string.h>

#include "base/memory.h"

enum { SPRITE_ROWS = 14 };

static const char *const rows[SPRITE_COUNT][SPRITE_ROWS] = {
#define SPRITE(id, ...) [SPRITE_##id] = {__VA_ARGS__},
#include "tui/art/sprites.def"
#undef SPRITE
};

/* One of the drawings that stand side by side in those rows. */
typedef struct {
    int side, first_column;
} SpriteSize;

static const Pixel fixed_colours[128] = {
    ['k'] = 233, ['w'] = 231, ['s'] = 250, /* black, white and silver */
    ['f'] = 223, ['F'] = 180,              /* a face */
    ['b'] = 33,  ['B'] = 26,               /* blue overalls */
    ['t'] = 143, ['T'] = 101,              /* twigs */
    ['h'] = 130, ['y'] = 220,              /* hair or leather, and yellow */
};

Pixel hue_pixel(Hue hue, Shade shade)
{
    static const Pixel hues[HUE_COUNT][SHADES] = {
        [HUE_WOOD] = {222, 179, 130, 94},   [HUE_GREEN] = {157, 77, 28, 22},
        [HUE_CYAN] = {159, 45, 31, 24},     [HUE_RED] = {210, 203, 160, 88},
        [HUE_DUSK] = {131, 95, 239, 238},   [HUE_YELLOW] = {229, 220, 172, 136},
        [HUE_WHITE] = {231, 231, 250, 244}, [HUE_GREY] = {252, 247, 242, 239},
        [HUE_STRAW] = {186, 143, 101, 58},  [HUE_PITCH] = {146, 103, 234, 16},
        [HUE_VIOLET] = {219, 177, 97, 54},  [HUE_LIME] = {192, 148, 106, 58},
        [HUE_RUST] = {217, 167, 131, 95},
    };
    return hues[hue][shade];
}

static SpriteSize size_for(int side)
{
    static const SpriteSize sizes[] = {{4, 0}, {6, 5}, {8, 12}, {10, 21}, {SPRITE_ROWS, 32}};
    size_t i = COUNT_OF(sizes) - 1;
    while (i > 0 && sizes[i].side > side)
        i--;
    return sizes[i];
}

bool sprite_is_drawn(Sprite sprite, int side)
{
    return sprite != SPRITE_NONE && rows[sprite][0][size_for(side).first_column] != ' ';
}

static Pixel pixel_at(Sprite sprite, Stamp stamp, SpriteSize size, int x, int y)
{
    static const char shades[] = "o#-=";
    const bool upright = stamp.way == MOVE_UP || stamp.way == MOVE_DOWN;
    const bool backward = stamp.way == MOVE_UP || stamp.way == MOVE_LEFT;
    const int along = upright ? y : x, across = upright ? x : y;
    const int column = backward ? size.side - 1 - stamp.on_crate - along : along;
    if (column < 0)
        return PIXEL_CLEAR;
    const char letter = rows[sprite][across][size.first_column + column];
    const char *shade = strchr(shades, letter);
    if (!shade)
        return fixed_colours[(unsigned char)letter];
    return hue_pixel(stamp.hue, (Shade)(shade - shades + (stamp.faded && shade[1])));
}

void sprite_stamp(Sprite sprite, Stamp stamp, Picture *picture)
{
    if (!sprite_is_drawn(sprite, picture->side))
        return;
    const SpriteSize size = size_for(picture->side);
    const int margin = (picture->side - size.side) / 2;
    for (int y = 0; y < size.side; y++) {
        for (int x = 0; x < size.side; x++) {
            const Pixel pixel = pixel_at(sprite, stamp, size, x, y);
            if (pixel != PIXEL_CLEAR)
                picture->pixels[margin + y][margin + x] = pixel;
        }
    }
}
