/* The sprites of sprites.def, and putting one on a picture. */
#ifndef TUI_ART_SPRITE_H
#define TUI_ART_SPRITE_H

#include "rules/level.h"
#include "tui/term/picture.h"

typedef enum {
    SPRITE_NONE,
#define SPRITE(id, ...) SPRITE_##id,
#include "tui/art/sprites.def"
#undef SPRITE
    SPRITE_COUNT,
} Sprite;

/* A colour in four shades. */
typedef enum {
    HUE_NONE,
    HUE_WOOD,
    HUE_GREEN,
    HUE_CYAN,
    HUE_RED,
    HUE_DUSK, /* a red that is hardly there */
    HUE_YELLOW,
    HUE_WHITE,
    HUE_GREY,
    HUE_STRAW,
    HUE_PITCH,
    HUE_VIOLET,
    HUE_LIME,
    HUE_RUST,
    HUE_COUNT,
} Hue;

typedef enum { SHADE_LIGHT, SHADE_MIDDLE, SHADE_DARK, SHADE_DARKEST, SHADES } Shade;

Pixel hue_pixel(Hue hue, Shade shade);

/* How a sprite is put on. */
typedef struct {
    Hue hue;
    Move way;      /* it is drawn going right, and is mirrored or turned to go this way */
    bool faded;    /* each shade of its hue gives way to the next darker */
    bool on_crate; /* it turns about a crate's middle, which its shadow puts off centre */
} Stamp;

/* Whether it has a drawing for pictures of this size. */
bool sprite_is_drawn(Sprite sprite, int side);

/* Puts the largest drawing that fits in the middle of the picture. */
void sprite_stamp(Sprite sprite, Stamp stamp, Picture *picture);

#endif
