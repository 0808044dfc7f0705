/* Sending pictures to the terminal, and remembering which it has. */
#include "tui/term/tiles.h"

#include <stdlib.h>
#include <string.h>

#include <zlib.h>

#include "base/memory.h"
#include "base/unicode.h"

/* A picture's number is a colour of the palette. Those below 16 are sent in another way. */
enum { FIRST_NUMBER = 16, SLOTS = 256 - FIRST_NUMBER };
enum { PLACEHOLDER = 0x10EEEE, CHUNK_BYTES = 3072, CHANNELS = 4, SAMPLES = 3 };

/* The combining marks that stand for 0 to 15. A cell has three: its row and column in the picture,
 * and the top byte of the picture's number. */
static const uint16_t digits[] = {0x305, 0x30D, 0x30E, 0x310, 0x312, 0x33D, 0x33E, 0x33F,
                                  0x346, 0x34A, 0x34B, 0x34C, 0x350, 0x351, 0x352, 0x357};

typedef struct {
    Picture picture; /* with a side of 0 if the terminal has to be sent it again */
    int columns, rows;
    uint64_t drawn_in; /* the last frame that showed it; 0 if the slot has never been used */
} TileSlot;

struct Tiles {
    Multiplexer multiplexer;
    CellSize cell;
    unsigned top_byte;
    uint64_t frame;
    Text unsent;
    TileSlot slots[SLOTS];
};

Tiles *tiles_new(Multiplexer multiplexer, CellSize cell, unsigned salt)
{
    Tiles *tiles = memory_new(1, sizeof *tiles);
    tiles->multiplexer = multiplexer;
    tiles->cell = cell;
    tiles->top_byte = salt % COUNT_OF(digits);
    tiles->frame = 1;
    return tiles;
}

void tiles_free(Tiles *tiles)
{
    if (tiles)
        text_free(&tiles->unsent);
    free(tiles);
}

static unsigned number_of(const Tiles *tiles, const TileSlot *slot)
{
    return tiles->top_byte << 24 | (FIRST_NUMBER + (unsigned)(slot - tiles->slots));
}

/* Channels are red, green, blue and opacity. The palette is a cube of 6 x 6 x 6, and then greys. */
static unsigned channel_of(Pixel pixel, int channel)
{
    enum { FIRST_GREY = 232, OPACITY = 3 };
    static const unsigned levels[] = {0, 95, 135, 175, 215, 255}, strides[] = {36, 6, 1};
    if (pixel == PIXEL_CLEAR || channel == OPACITY)
        return pixel == PIXEL_CLEAR ? 0 : UINT8_MAX;
    if (pixel >= FIRST_GREY)
        return 8 + 10 * (unsigned)(pixel - FIRST_GREY);
    return levels[(unsigned)(pixel - FIRST_NUMBER) / strides[channel] % COUNT_OF(levels)];
}

/* The terminal would blur a picture that it had to enlarge, and leave gaps beside one of another
 * shape than its cells. So it gets the exact size, with each pixel a mean of several samples. */
static uint8_t *enlarge(const Picture *picture, int width, int height)
{
    uint8_t *bytes = memory_new((size_t)width * (size_t)height, CHANNELS), *next = bytes;
    for (int i = 0; i < width * height; i++) {
        unsigned sums[CHANNELS] = {0};
        for (int sample = 0; sample < SAMPLES * SAMPLES; sample++) {
            const int x = i % width * SAMPLES + sample % SAMPLES,
                      y = i / width * SAMPLES + sample / SAMPLES;
            const Pixel pixel = picture->pixels[y * picture->side / (height * SAMPLES)]
                                               [x * picture->side / (width * SAMPLES)];
            for (int channel = 0; channel < CHANNELS; channel++)
                sums[channel] += channel_of(pixel, channel);
        }
        for (int channel = 0; channel < CHANNELS; channel++)
            *next++ = (uint8_t)(sums[channel] / (SAMPLES * SAMPLES));
    }
    return bytes;
}

/* Returns false if there was no memory to compress it in. */
static bool send(Tiles *tiles, const TileSlot *slot)
{
    const int width = slot->columns * tiles->cell.width, height = slot->rows * tiles->cell.height;
    const uLong length = (uLong)width * (uLong)height * CHANNELS;
    uLongf packed_length = compressBound(length);
    uint8_t *bytes = enlarge(&slot->picture, width, height), *packed = memory_new(packed_length, 1);
    const bool compressed = compress(packed, &packed_length, bytes, length) == Z_OK;
    Text command = {0};
    for (size_t at = 0; compressed && at < packed_length; at += CHUNK_BYTES) {
        const bool more = at + CHUNK_BYTES < packed_length;
        text_cut(&command, 0);
        text_add(&command, "\033_G");
        if (at == 0)
            text_format(&command, "a=T,U=1,f=32,o=z,i=%u,s=%d,v=%d,c=%d,r=%d,",
                        number_of(tiles, slot), width, height, slot->columns, slot->rows);
        text_format(&command, "q=2,m=%d;", more);
        text_add_base64(&command, packed + at, more ? CHUNK_BYTES : packed_length - at);
        text_add(&command, "\033\\");
        graphics_add_command(&tiles->unsent, tiles->multiplexer, command.bytes);
    }
    text_free(&command);
    free(packed);
    free(bytes);
    return compressed;
}

static void release(const Tiles *tiles, const TileSlot *slot, Text *commands)
{
    char command[48];
    snprintf(command, sizeof command, "\033_Ga=d,d=I,q=2,i=%u\033\\", number_of(tiles, slot));
    if (slot->drawn_in > 0)
        graphics_add_command(commands, tiles->multiplexer, command);
}

/* The slot that has the picture. Failing that, it is sent in place of the one longest unused. */
static TileSlot *slot_for(Tiles *tiles, const Picture *picture, Rect cells)
{
    TileSlot *oldest = tiles->slots;
    for (TileSlot *slot = tiles->slots; slot < tiles->slots + SLOTS; slot++) {
        if (slot->columns == cells.width && slot->rows == cells.height &&
            slot->picture.side == picture->side &&
            memcmp(slot->picture.pixels, picture->pixels, sizeof picture->pixels) == 0)
            return slot;
        oldest = slot->drawn_in < oldest->drawn_in ? slot : oldest;
    }
    if (oldest->drawn_in == tiles->frame)
        return NULL;
    release(tiles, oldest, &tiles->unsent);
    *oldest = (TileSlot){*picture, cells.width, cells.height, 0};
    if (send(tiles, oldest))
        return oldest;
    *oldest = (TileSlot){0};
    return NULL;
}

/* Every cell has all its marks, so that any of them may be covered. The ground is a colour from the
 * picture, which leaves a rough board to see if the terminal loses its pictures. */
bool tiles_draw(Tiles *tiles, const Picture *picture, Canvas *canvas, Rect cells)
{
    TileSlot *slot = slot_for(tiles, picture, cells);
    if (!slot)
        return false;
    slot->drawn_in = tiles->frame;
    const Style style = {pixel_colour((Pixel)number_of(tiles, slot)),
                         pixel_colour(picture->pixels[picture->side / 2][picture->side / 2]), 0};
    Text line = {0};
    for (int row = 0; row < cells.height; row++) {
        text_cut(&line, 0);
        for (int column = 0; column < cells.width; column++) {
            unicode_add(&line, PLACEHOLDER);
            unicode_add(&line, digits[row]);
            unicode_add(&line, digits[column]);
            unicode_add(&line, digits[tiles->top_byte]);
        }
        canvas_text(canvas, cells.x, cells.y + row, cells.x + cells.width, style,
                    text_string(&line));
    }
    text_free(&line);
    return true;
}

void tiles_end_frame(Tiles *tiles, Text *commands)
{
    text_add(commands, text_string(&tiles->unsent));
    text_free(&tiles->unsent);
    tiles->frame++;
}

void tiles_forget(Tiles *tiles, CellSize cell)
{
    tiles->cell = cell;
    for (size_t i = 0; i < SLOTS; i++)
        tiles->slots[i].picture.side = 0;
}

void tiles_release(Tiles *tiles, Text *commands)
{
    for (size_t i = 0; i < SLOTS; i++)
        release(tiles, &tiles->slots[i], commands);
    memset(tiles->slots, 0, sizeof tiles->slots);
}
