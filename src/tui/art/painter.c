/* A square is painted in layers: floor or wall, what lies on it and its mark, what stands there and
 * its mark, and last the cursor. */
#include "tui/art/painter.h"

#include "tui/art/sprite.h"

/* Pixels that are given a hue, besides those of a sprite. */
typedef enum {
    TRIM_NONE,
    TRIM_CORNERS,
    TRIM_DASHES,
    TRIM_OUTLINE,
    TRIM_HATCHING,
    TRIM_STIPPLE,
    TRIM_PLATE, /* on a crate, behind the sprite */
} Trim;

typedef struct {
    Sprite sprite;
    Hue hue;
    Trim trim;
    const char *sign;
} Art;

#define ART(sprite, hue, trim, sign)                                                               \
    {                                                                                              \
        SPRITE_##sprite, HUE_##hue, TRIM_##trim, sign                                              \
    }
#define NO_ART ART(NONE, NONE, NONE, "")
#define PIECE(id, name, letter, scopes, art, ...) [PIECE_##id] = art,
#define MONSTER(id, name, letter, hue, ...)                                                        \
    [PIECE_##id] = ART(id, hue, NONE, ""), [PIECE_##id##_NEST] = ART(NEST, STRAW, NONE, ""),
static const Art arts[PIECE_COUNT] = {
#include "game/scene/pieces.def"
};

/* From this many pixels across, a picture has room for thin lines round a piece. */
enum { FINE_SIDE = 8 };

static int from_edge(int at, int side)
{
    return at < side - 1 - at ? at : side - 1 - at;
}

static bool is_trimmed(Trim trim, int side, int x, int y)
{
    const int across = from_edge(x, side), down = from_edge(y, side);
    const bool on_edge = across == 0 || down == 0;
    switch (trim) {
    case TRIM_CORNERS:
        return on_edge && across + down < side / 4;
    case TRIM_DASHES:
        return on_edge && (across + down) % 2 == 1;
    case TRIM_OUTLINE:
        return on_edge;
    case TRIM_HATCHING:
        return (x + y) % (side < FINE_SIDE ? side : side / 2) == side / 2 - 1;
    case TRIM_STIPPLE:
        return x % 2 == 0 && (y + x / 2) % 2 == 0;
    default:
        return false;
    }
}

static void paint_trim(Trim trim, Pixel colour, Picture *picture)
{
    for (int y = 0; trim != TRIM_NONE && y < picture->side; y++)
        for (int x = 0; x < picture->side; x++)
            if (is_trimmed(trim, picture->side, x, y))
                picture->pixels[y][x] = colour;
}

static void paint(Art art, Stamp stamp, Painting *painting)
{
    const Picture *picture = &painting->picture;
    const Pixel middle = picture->pixels[picture->side / 2][picture->side / 2];
    stamp.hue = art.hue;
    stamp.on_crate = art.trim == TRIM_PLATE;
    if (stamp.on_crate)
        sprite_stamp(SPRITE_PLATE, (Stamp){art.hue, .way = MOVE_RIGHT}, &painting->picture);
    sprite_stamp(art.sprite, stamp, &painting->picture);
    paint_trim(art.trim,
               hue_pixel(art.hue, art.trim == TRIM_HATCHING || art.trim == TRIM_STIPPLE
                                      ? SHADE_DARK
                                      : SHADE_MIDDLE),
               &painting->picture);
    if (*art.sign && !sprite_is_drawn(art.sprite, painting->picture.side)) {
        painting->sign = art.sign;
        const Pixel hue = hue_pixel(art.hue, SHADE_MIDDLE);
        painting->sign_style =
            stamp.on_crate ? (Style){COLOUR_INK, pixel_colour(hue), EMPHASIS_BOLD}
                           : (Style){pixel_colour(hue), pixel_colour(middle), EMPHASIS_BOLD};
    }
}

static void paint_mark(SceneSquare square, Painting *painting)
{
    const Piece mark = square_mark(square);
    if (mark == PIECE_NONE) {
        /* A nest, tar or a monster leaves no room for the mark of danger, but has it all the same.
         */
        painting->warns =
            square.marks & (MARK_UNSAFE | MARK_CHARGE) && square.piece != PIECE_PLAYER;
        if (painting->warns && painting->picture.side >= FINE_SIDE)
            paint_trim(TRIM_DASHES, hue_pixel(HUE_RED, SHADE_MIDDLE), &painting->picture);
        return;
    }
    const bool points = arts[mark].sprite == SPRITE_ARROW || arts[mark].sprite == SPRITE_CHEVRON;
    paint(arts[mark], (Stamp){.way = points ? square.way : MOVE_RIGHT}, painting);
}

static void paint_piece(SceneSquare square, Painting *painting)
{
    Art art = arts[square.pose == POSE_FALLEN    ? PIECE_FALLEN
                   : square.piece == PIECE_CRATE ? square_piece(square)
                                                 : square.piece];
    const bool turned = square.pose == POSE_TURNED || square.pose == POSE_AIMING;
    if (art.sprite == SPRITE_PLAYER && turned && square.way != MOVE_DOWN)
        art.sprite = square.way == MOVE_UP ? SPRITE_PLAYER_BACK : SPRITE_PLAYER_SIDE;
    painting->piece_colour =
        hue_pixel(art.hue, square.pose == POSE_RESTING ? SHADE_DARK : SHADE_MIDDLE);
    paint(art,
          (Stamp){.way = turned && square.way == MOVE_LEFT ? MOVE_LEFT : MOVE_RIGHT,
                  .faded = square.pose == POSE_RESTING},
          painting);
}

static void paint_ground(const SquareInView *view, Painting *painting)
{
    const SceneSquare square = view->square;
    const bool covered = square.piece != PIECE_NONE;
    if (square.ground == PIECE_WALL)
        masonry_paint_wall(&view->round, &painting->picture);
    else if (covered || (square.ground != PIECE_OUTSIDE && square.ground != PIECE_ROCK))
        masonry_paint_floor(&view->round, &painting->picture);
    if (!covered && arts[square.ground].sprite != SPRITE_NONE)
        paint(arts[square.ground], (Stamp){.way = MOVE_RIGHT}, painting);
    if (covered && square.marks & MARK_DEAD)
        paint(arts[PIECE_DEAD_SQUARE], (Stamp){0}, painting);
}

/* What is under a piece shows as corners in its hue. A crate has a sprite of its own for that. */
static void paint_what_is_under(SceneSquare square, Picture *picture)
{
    const Art art = arts[square.ground];
    if (art.sprite != SPRITE_NONE && square_piece(square) != PIECE_CRATE_HOME)
        paint_trim(TRIM_CORNERS, hue_pixel(art.hue, SHADE_MIDDLE), picture);
}

/* The cursor may be on the outside, whose colour we do not know, so it is not white. An outline
 * would hide a small piece, so there it is just the corners. */
static void paint_cursor(bool on_a_piece, Picture *picture)
{
    const Art art = arts[PIECE_CURSOR];
    paint_trim(on_a_piece && picture->side < FINE_SIDE ? TRIM_CORNERS : art.trim,
               hue_pixel(art.hue, SHADE_MIDDLE), picture);
}

Painting painter_paint(const SquareInView *view, int side)
{
    Painting painting = {.picture.side = side, .sign = ""};
    const bool covered = view->square.piece != PIECE_NONE;
    paint_ground(view, &painting);
    if (view->pointed && covered)
        paint(arts[PIECE_CURSOR], (Stamp){0}, &painting);
    if (covered) {
        paint_piece(view->square, &painting);
        paint_what_is_under(view->square, &painting.picture);
    }
    if (view->square.marks & MARK_COIN)
        sprite_stamp(SPRITE_COIN, (Stamp){HUE_YELLOW, .way = MOVE_RIGHT}, &painting.picture);
    paint_mark(view->square, &painting);
    if (view->selected)
        paint_trim(TRIM_STIPPLE, hue_pixel(HUE_CYAN, SHADE_DARK), &painting.picture);
    if (view->pointed)
        paint_cursor(covered, &painting.picture);
    return painting;
}
