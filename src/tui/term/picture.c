/* Drawing pictures with characters. */
#include "tui/term/picture.h"

Colour pixel_colour(Pixel pixel)
{
    return pixel == PIXEL_CLEAR ? COLOUR_DEFAULT : (Colour)(COLOUR_NUMBERED + pixel);
}

/* Many fonts leave a seam beside a block, where the ground shows. So a cell of one colour is a
 * blank, and otherwise the block is the upper half, whose seam is the finer. */
static void draw_cell(Canvas *canvas, int x, int y, Pixel upper, Pixel lower)
{
    if (upper == lower)
        canvas_text(canvas, x, y, x + 1, (Style){.ground = pixel_colour(upper)}, " ");
    else if (upper == PIXEL_CLEAR)
        canvas_text(canvas, x, y, x + 1, (Style){.ink = pixel_colour(lower)}, "▄");
    else
        canvas_text(canvas, x, y, x + 1, (Style){pixel_colour(upper), pixel_colour(lower), 0}, "▀");
}

void picture_draw(const Picture *picture, Canvas *canvas, int x, int y)
{
    for (int row = 0; row < picture->side; row += 2)
        for (int column = 0; column < picture->side; column++)
            draw_cell(canvas, x + column, y + row / 2, picture->pixels[row][column],
                      picture->pixels[row + 1][column]);
}
