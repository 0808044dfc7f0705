/* Drawing the board that is being edited. */
#include "tui/editor/plane_view.h"

#include <string.h>

#include "formats/model/board.h"
#include "game/editor/drawing.h"
#include "game/editor/editor_messages.h"

/* In squares: the room to draw in that a size must leave beside the board. */
enum { SPARE_SQUARES = 2 };

Look plane_view_look(char piece)
{
    static const Look looks[] = {LOOK_WALL,  LOOK_CRATE,      LOOK_TARGET,          LOOK_PLAYER,
                                 LOOK_FLOOR, LOOK_CRATE_HOME, LOOK_PLAYER_ON_TARGET};
    static const char pieces[] = EDITOR_PIECES;
    const char *found = strchr(pieces, piece);
    return found ? looks[found - pieces] : (Look)LOOK_UNKNOWN;
}

Glyph plane_view_glyph(const Theme *theme, int look, Size size)
{
    /* Small, normal, and the two rows of large. */
    static const struct {
        const char *shapes[4];
        Tone tone;
    } own[] = {
        [LOOK_UNUSED_FLOOR - LOOK_COUNT] = {{"~", "~ ", " ~~ ", "    "}, TONE_DOUBT},
        [LOOK_UNUSED_CRATE - LOOK_COUNT] = {{"%", "{~", "+~~+", "+~~+"}, TONE_DOUBT},
        [LOOK_GAP - LOOK_COUNT] = {{"!", "!!", " !! ", " !! "}, TONE_BAD},
        [LOOK_IMAGE - LOOK_COUNT] = {{":", "><", "\\  /", "/  \\"}, TONE_KEY},
        [LOOK_UNKNOWN - LOOK_COUNT] = {{"?", "??", "????", "????"}, TONE_BAD},
    };
    if (look < LOOK_COUNT)
        return theme_glyph(theme, (Look)look, size);
    const char *const *shapes = own[look - LOOK_COUNT].shapes;
    return (Glyph){{shapes[size], size == SIZE_LARGE ? shapes[3] : NULL},
                   theme_style(theme, own[look - LOOK_COUNT].tone)};
}

static bool has_room(Region board, int32_t spare, Rect area, Size size)
{
    return (board.width + spare) * square_width(size) <= area.width &&
           (board.height + spare) * square_height(size) <= area.height;
}

/* Small squares are no help to a board that is too tall. */
static Size choose_size(Region board, Rect area, SizeRange sizes)
{
    Size size = SIZE_NORMAL;
    if (has_room(board, SPARE_SQUARES, area, SIZE_LARGE))
        size = SIZE_LARGE;
    else if (board.width * square_width(SIZE_NORMAL) > area.width && board.width <= area.width)
        size = SIZE_SMALL;
    return size < sizes.least ? sizes.least : size > sizes.most ? sizes.most : size;
}

static void centre(PlaneView *view, Region board, Rect area, SizeRange sizes)
{
    view->area = area;
    view->sizes = sizes;
    view->size = choose_size(board, area, sizes);
    Region *shown = &view->shown;
    shown->width = area.width / square_width(view->size);
    shown->height = area.height / square_height(view->size);
    shown->corner = (Place){board.corner.column - (shown->width - board.width) / 2,
                            board.corner.row - (shown->height - board.height) / 2};
}

/* The first of `span` squares to show. When the focus has left them, it jumps a quarter further. */
static int32_t follow(int32_t first, int32_t span, int32_t focus)
{
    if (focus < first)
        return focus - span / 4;
    return focus >= first + span ? focus + 1 + span / 4 - span : first;
}

static void aim(PlaneView *view, const Editor *editor, Place focus, Rect area, SizeRange sizes)
{
    const Region board = editor->sketch.region;
    const bool outgrown = !editor->dragging && !has_room(board, 0, area, view->size) &&
                          choose_size(board, area, sizes) != view->size;
    if (outgrown || view->board_number != editor->session.board_number ||
        memcmp(&area, &view->area, sizeof area) != 0 || sizes.least != view->sizes.least ||
        sizes.most != view->sizes.most)
        centre(view, board, area, sizes);
    view->board_number = editor->session.board_number;
    Region *shown = &view->shown;
    shown->corner = (Place){follow(shown->corner.column, shown->width, focus.column),
                            follow(shown->corner.row, shown->height, focus.row)};
}

/* What one frame shows. */
typedef struct {
    const Editor *editor;
    Sketch sketch;
    const bool *dead, *unused; /* by square, or NULL if they are not shown */
    Region marked;
    Place focus;
    Place images[MOST_IMAGES];
    int32_t image_count;
} PlanePicture;

static bool is_among(Square square, const Square *squares, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        if (squares[i] == square)
            return true;
    return false;
}

/* The look of a square in the player's area, with the solver's marks. */
static int mark(const PlanePicture *picture, Square square, int look)
{
    const Editor *editor = picture->editor;
    const Answer *answer = &editor->checks.results.answer;
    const bool crate = look == LOOK_CRATE || look == LOOK_CRATE_HOME;
    const bool blames = answer->verdict == VERDICT_DEAD && editor->mode != MODE_TEST;
    const Place gap = editor->fault.blanks[0].place;
    if (editor->fault.phrase == TEMPLATE_EDIT_OPEN && look == LOOK_FLOOR &&
        square == level_square(editor->level, gap.column, gap.row))
        return LOOK_GAP;
    if (blames && crate && is_among(square, answer->culprits, answer->culprit_count))
        return LOOK_BLAMED;
    if (blames && look == LOOK_TARGET &&
        is_among(square, answer->stake_squares, answer->stake_count))
        return LOOK_AT_STAKE;
    if (picture->unused && picture->unused[square] && (crate || look == LOOK_FLOOR))
        return crate ? LOOK_UNUSED_CRATE : LOOK_UNUSED_FLOOR;
    return picture->dead && picture->dead[square] && look == LOOK_FLOOR ? LOOK_DEAD_SQUARE : look;
}

/* Without a player there is no telling inside from out, so all the board's floor shows as floor. */
static int look_at_place(const PlanePicture *picture, Place place)
{
    const Editor *editor = picture->editor;
    const Square square = editor_square(editor, place);
    const bool inside = level_has(editor->level, square, TILE_FLOOR);
    char piece = sketch_at(&picture->sketch, place);
    if (inside && editor->test)
        piece = board_character(editor->level, history_position(editor->test), square);
    for (int32_t i = 1; i < picture->image_count; i++)
        if (piece == ' ' && place_equal(place, picture->images[i]))
            return LOOK_IMAGE;
    if (inside)
        return mark(picture, square, (int)plane_view_look(piece));
    const bool outside = editor->level || !region_holds(editor->sketch.region, place);
    return piece == ' ' && outside ? LOOK_OUTSIDE : (int)plane_view_look(piece);
}

static Rect cell_of(const PlaneView *view, Place place)
{
    const int width = square_width(view->size), height = square_height(view->size);
    return (Rect){view->area.x + (place.column - view->shown.corner.column) * width,
                  view->area.y + (place.row - view->shown.corner.row) * height, width, height};
}

/* A wall is one block of colour, which a highlight would hide, so there it is drawn in ASCII. */
static void draw_place(const PlaneView *view, const PlanePicture *picture, Ui *ui, Place place)
{
    const bool pointed = !picture->editor->test && place_equal(place, picture->focus);
    const bool marked = region_holds(picture->marked, place);
    int look = look_at_place(picture, place);
    if (pointed && (look == LOOK_OUTSIDE || look == LOOK_FLOOR || look == LOOK_IMAGE))
        look = LOOK_CURSOR;
    Theme theme = ui->theme;
    theme.unicode &= look != LOOK_WALL || !(pointed || marked);
    Glyph glyph = plane_view_glyph(&theme, look, view->size);
    if (pointed || marked)
        glyph.style = theme_style(&theme, TONE_SELECTED);
    if (pointed && theme.colour)
        glyph.style = (Style){COLOUR_PAPER, COLOUR_PLUM, EMPHASIS_BOLD};
    else if (pointed)
        glyph.style.emphasis |= EMPHASIS_UNDERLINE;
    const Rect cell = cell_of(view, place);
    for (int row = 0; row < cell.height; row++)
        canvas_text(ui->canvas, cell.x, cell.y + row, cell.x + cell.width, glyph.style,
                    glyph.rows[row]);
}

void plane_view_draw(PlaneView *view, const Editor *editor, Ui *ui, Rect area)
{
    PlanePicture picture = {editor, drawing_preview(editor), .marked = drawing_marked(editor),
                            .focus = editor->cursor};
    if (editor->test)
        picture.focus = editor_place(editor, history_position(editor->test)->player);
    else if (editor->mode <= MODE_RECTANGLE)
        picture.image_count = shapes_images(&editor->brush, editor->cursor, picture.images);
    if (editor->shows_dead && editor->level) {
        solver_dead_squares(editor->level, view->dead);
        picture.dead = view->dead;
    }
    if (editor->shows_unused && !editor->test && editor_say_unused(editor, view->unused))
        picture.unused = view->unused;

    aim(view, editor, picture.focus, area, ui->sizes);
    for (int32_t i = 0; area.height > 0 && i < region_size(view->shown); i++)
        draw_place(view, &picture, ui, region_place(view->shown, i));
    ui->legend_size = view->size == SIZE_SMALL ? SIZE_SMALL : SIZE_NORMAL;
    ui_rest_cursor(ui, cell_of(view, picture.focus).x, cell_of(view, picture.focus).y);
    sketch_free(&picture.sketch);
}

static int32_t within(int32_t offset, int32_t span)
{
    return offset >= span ? span - 1 : offset < 0 ? 0 : offset;
}

Place plane_view_place_at(const PlaneView *view, int x, int y)
{
    const Region shown = view->shown;
    return (Place){
        shown.corner.column + within((x - view->area.x) / square_width(view->size), shown.width),
        shown.corner.row + within((y - view->area.y) / square_height(view->size), shown.height)};
}
