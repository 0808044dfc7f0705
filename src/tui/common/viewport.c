/* Sizing, centring and scrolling. */
#include "tui/common/viewport.h"

#include <string.h>

/* In a window narrower than this, a board that must scroll anyway has small squares. */
enum { NARROW = 40, SCROLL_MARGIN = 3 };

/* In squares: the room to draw in that a size must leave beside a board on a plane. */
enum { SPARE_SQUARES = 2 };

/* A board that is being drawn starts tiny, and would soon outgrow larger squares. */
#define LARGEST_ON_PLANE ((Size)4)

static int32_t at_most(int32_t value, int32_t most)
{
    return value < most ? value : most;
}

static int32_t within(int32_t offset, int32_t span)
{
    return offset < 0 || span < 1 ? 0 : at_most(offset, span - 1);
}

Rect viewport_extent(Region board, Size size)
{
    return (Rect){0, 0, board.width * square_width(size), board.height * square_height(size)};
}

/* Small squares are no help to a board that is too tall, or too wide even for them. */
static Size choose_size(Region board, bool on_plane, Rect area, SizeRange sizes)
{
    const int32_t spare = on_plane ? SPARE_SQUARES : 0;
    const Region wanted = {board.corner, board.width + spare, board.height + spare};
    Size size = on_plane ? LARGEST_ON_PLANE : SIZE_LARGEST;
    while (size > SIZE_NORMAL && !rect_fits(viewport_extent(wanted, size), area))
        size--;
    if (board.width * square_width(SIZE_NORMAL) > area.width &&
        (board.width <= area.width || (area.width < NARROW && !on_plane)))
        size = SIZE_SMALL;
    return size < sizes.least ? sizes.least : size > sizes.most ? sizes.most : size;
}

Size viewport_size(Region board, Rect area, SizeRange sizes)
{
    return choose_size(board, false, area, sizes);
}

/* The first of `span` squares to show. It holds still until the focus nears an edge, and then
 * centres it, since a scroll costs as many bytes as ten steps. */
static int32_t scroll(int32_t first, int32_t span, int32_t total, int32_t focus, bool follows)
{
    const int32_t margin = span / 4 < SCROLL_MARGIN ? span / 4 : SCROLL_MARGIN;
    if (follows && (focus < first + margin || focus >= first + span - margin))
        first = focus - span / 2;
    if (first > total - span)
        first = total - span;
    return first > 0 ? first : 0;
}

static void aim_in_play(Viewport *viewport, const SceneBoard *board, Rect area, SizeRange sizes)
{
    const Region whole = board->region;
    Region *shown = &viewport->shown;
    viewport->size = viewport_size(whole, area, sizes);
    shown->width = at_most(area.width / square_width(viewport->size), whole.width);
    shown->height = at_most(area.height / square_height(viewport->size), whole.height);
    shown->corner = (Place){scroll(shown->corner.column, shown->width, whole.width,
                                   board->focus.column, !viewport->panned),
                            scroll(shown->corner.row, shown->height, whole.height, board->focus.row,
                                   !viewport->panned)};
    viewport->cells = viewport_extent(*shown, viewport->size);
    viewport->cells.x = area.x + (area.width - viewport->cells.width) / 2;
    viewport->cells.y = area.y + (area.height - viewport->cells.height + 1) / 2;
}

/* The first of `span` squares to show. When the focus has left them, it jumps a quarter further. */
static int32_t follow(int32_t first, int32_t span, int32_t focus)
{
    if (focus < first)
        return focus - span / 4;
    return focus >= first + span ? focus + 1 + span / 4 - span : first;
}

/* The same, so that a level that has grown past an edge comes wholly into view, if it can. */
static int32_t take_in(int32_t first, int32_t span, int32_t start, int32_t length)
{
    if (length > span)
        return first;
    return start < first ? start : start + length > first + span ? start + length - span : first;
}

static void aim_on_plane(Viewport *viewport, const SceneBoard *board, Rect area, SizeRange sizes)
{
    const Region frame = board->frame;
    const Size size = choose_size(frame, true, area, sizes);
    const bool outgrown = !board->gripped && size != viewport->size &&
                          !rect_fits(viewport_extent(frame, viewport->size), area);
    Region *shown = &viewport->shown;
    if (outgrown || memcmp(&area, &viewport->area, sizeof area) != 0 ||
        sizes.least != viewport->sizes.least || sizes.most != viewport->sizes.most) {
        viewport->size = size;
        shown->width = area.width / square_width(size);
        shown->height = area.height / square_height(size);
        shown->corner = place_from(
            (Place){(shown->width - frame.width) / 2, (shown->height - frame.height) / 2},
            frame.corner);
    }
    if (!board->gripped && !viewport->panned && region_holds(frame, board->focus))
        shown->corner =
            (Place){take_in(shown->corner.column, shown->width, frame.corner.column, frame.width),
                    take_in(shown->corner.row, shown->height, frame.corner.row, frame.height)};
    if (!viewport->panned)
        shown->corner = (Place){follow(shown->corner.column, shown->width, board->focus.column),
                                follow(shown->corner.row, shown->height, board->focus.row)};
    viewport->cells = area;
}

void viewport_aim(Viewport *viewport, const SceneBoard *board, Rect area, SizeRange sizes)
{
    if (viewport->board_number != board->number)
        *viewport = (Viewport){.board_number = board->number};
    viewport->panned &= place_equal(board->focus, viewport->focus);
    memset(viewport->arrows, 0, sizeof viewport->arrows);
    (board->on_plane ? aim_on_plane : aim_in_play)(viewport, board, area, sizes);
    viewport->on_plane = board->on_plane;
    viewport->frame = board->frame;
    viewport->focus = board->focus;
    viewport->area = area;
    viewport->sizes = sizes;
}

/* How many squares of a region are out of view on a side. It may be negative. */
static int32_t beyond(Region shown, Region region, Move side)
{
    const Place offset = place_from(region.corner, shown.corner);
    return side == MOVE_UP     ? offset.row
           : side == MOVE_LEFT ? offset.column
           : side == MOVE_DOWN ? region.height - offset.row - shown.height
                               : region.width - offset.column - shown.width;
}

bool viewport_hides(const Viewport *viewport, Region region, Move side)
{
    return beyond(viewport->shown, region, side) > 0;
}

bool viewport_pan(Viewport *viewport, Move way)
{
    Region *shown = &viewport->shown;
    const int32_t span = way == MOVE_UP || way == MOVE_DOWN ? shown->height : shown->width;
    const int32_t by = at_most(beyond(*shown, viewport->frame, way), (span + 1) / 2);
    for (int32_t i = 0; i < by; i++)
        shown->corner = place_beside(shown->corner, way);
    viewport->panned |= by > 0;
    return by > 0;
}

Rect viewport_cell(const Viewport *viewport, Place place)
{
    const Place offset = place_from(viewport->shown.corner, place);
    const int width = square_width(viewport->size), height = square_height(viewport->size);
    return (Rect){viewport->cells.x + within(offset.column, viewport->shown.width) * width,
                  viewport->cells.y + within(offset.row, viewport->shown.height) * height, width,
                  height};
}

Place viewport_place_at(const Viewport *viewport, int x, int y)
{
    if (!viewport->on_plane && !rect_holds(viewport->cells, x, y))
        return (Place){-1, -1};
    const Region shown = viewport->shown;
    return place_add(
        shown.corner,
        (Place){within((x - viewport->cells.x) / square_width(viewport->size), shown.width),
                within((y - viewport->cells.y) / square_height(viewport->size), shown.height)});
}
