/* What a terminal would show, by libvterm. */
#include "support/display.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <vterm.h>

#include "base/memory.h"
#include "base/text.h"

enum { MIN_SIDE = 2 }; /* libvterm needs room for a wide character */

struct Display {
    VTerm *vterm;
    VTermScreen *screen;
    int columns, rows;
    bool alternate_screen, cursor_hidden, mouse_reports;
    size_t replied; /* bytes that the terminal would have sent back */
    Text held;      /* the start of a sequence or character, kept until the rest comes */
    Text text;
};

static int note_property(VTermProp property, VTermValue *value, void *user)
{
    Display *display = user;
    if (property == VTERM_PROP_ALTSCREEN)
        display->alternate_screen = value->boolean;
    else if (property == VTERM_PROP_CURSORVISIBLE)
        display->cursor_hidden = !value->boolean;
    else if (property == VTERM_PROP_MOUSE)
        display->mouse_reports = value->number != VTERM_PROP_MOUSE_NONE;
    return true;
}

static void note_reply(const char *bytes, size_t length, void *user)
{
    (void)bytes;
    Display *display = user;
    display->replied += length;
}

Display *display_new(bool utf8)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    Display *display = memory_new(1, sizeof *display);
    display->columns = display->rows = MIN_SIDE;
    display->vterm = vterm_new(display->rows, display->columns);
    vterm_set_utf8(display->vterm, utf8);
    vterm_output_set_callback(display->vterm, note_reply, display);
    display->screen = vterm_obtain_screen(display->vterm);
    vterm_screen_set_callbacks(display->screen, &callbacks, display);
    vterm_screen_enable_altscreen(display->screen, true);
    vterm_screen_reset(display->screen, true);
    return display;
}

void display_free(Display *display)
{
    vterm_free(display->vterm);
    text_free(&display->held);
    text_free(&display->text);
    free(display);
}

/* When the normal screen shrinks, libvterm 0.1 scrolls its text up and the cursor with it, even to
 * a row above the top, and crashes on the next byte drawn there. The scrolling region and the saved
 * cursor can be left off the screen too, so all three are set afresh. */
static void bring_cursor_on_screen(Display *display)
{
    const DisplayCursor cursor = display_cursor(display);
    char bytes[64];
    snprintf(bytes, sizeof bytes, "\033[r\033[%d;%dH\0337", cursor.row > 0 ? cursor.row + 1 : 1,
             cursor.column + 1);
    vterm_input_write(display->vterm, bytes, strlen(bytes));
}

void display_resize(Display *display, int columns, int rows)
{
    const bool shrinks = columns < display->columns || rows < display->rows;
    display->columns = columns > MIN_SIDE ? columns : MIN_SIDE;
    display->rows = rows > MIN_SIDE ? rows : MIN_SIDE;
    vterm_set_size(display->vterm, display->rows, display->columns);
    if (shrinks)
        bring_cursor_on_screen(display);
}

/* Whether the text, which starts with ESC, ends before its sequence does. */
static bool is_cut_sequence(const char *text)
{
    if (text[1] == '[')
        return text[2 + strspn(text + 2, "0123456789;:<=>? !\"$")] == '\0';
    if (text[1] == ']')
        return !strchr(text, '\a');
    return text[1 + strspn(text + 1, "()#%")] == '\0';
}

/* How many bytes at the end are an unfinished escape sequence or UTF-8 character. */
static size_t unfinished_length(const Text *text, bool utf8)
{
    const char *end = text->bytes + text->length;
    for (size_t back = 1; back <= text->length; back++) {
        const char *at = end - back;
        const unsigned char byte = (unsigned char)*at;
        if (byte == '\033')
            return strlen(at) == back && is_cut_sequence(at) ? back : 0;
        if (utf8 && byte >= 0xC0)
            return back < (byte >= 0xF0 ? 4U : byte >= 0xE0 ? 3U : 2U) ? back : 0;
    }
    return 0;
}

/* Takes out APC strings, which libvterm would print. Returns the length of an unfinished one at the
 * end, which is left in. */
static size_t drop_apc_strings(Text *text)
{
    char *start;
    while ((start = strstr(text->bytes, "\033_"))) {
        const char *end = strstr(start, "\033\\");
        const size_t rest = text->length - (size_t)(start - text->bytes);
        if (!end)
            return rest;
        const size_t length = (size_t)(end - start) + 2;
        memmove(start, start + length, rest - length);
        text_cut(text, text->length - length);
    }
    return 0;
}

/* libvterm is given only whole sequences and characters. It garbles a character that comes in two
 * writes, and a resize must not fall inside a sequence. */
void display_write(Display *display, const char *bytes, size_t length)
{
    if (length == 0)
        return;
    Text all = display->held;
    text_add_bytes(&all, bytes, length);
    const size_t open = drop_apc_strings(&all);
    const size_t whole =
        all.length - (open > 0 ? open : unfinished_length(&all, vterm_get_utf8(display->vterm)));
    vterm_input_write(display->vterm, all.bytes, whole);
    display->held = (Text){0};
    text_add_bytes(&display->held, all.bytes + whole, all.length - whole);
    text_free(&all);
}

static int32_t colour_index(const VTermColor *colour)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(colour) || VTERM_COLOR_IS_DEFAULT_BG(colour))
        return DEFAULT_COLOUR;
    return colour->indexed.idx;
}

DisplayCell display_cell(const Display *display, int column, int row)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(display->screen, (VTermPos){.row = row, .col = column}, &cell);
    return (DisplayCell){
        .character = cell.chars[0] ? cell.chars[0] : ' ',
        .foreground = colour_index(&cell.fg),
        .background = colour_index(&cell.bg),
        .bold = cell.attrs.bold,
        .underline = cell.attrs.underline != VTERM_UNDERLINE_OFF,
        .reverse = cell.attrs.reverse,
    };
}

DisplayCursor display_cursor(const Display *display)
{
    VTermPos place;
    vterm_state_get_cursorpos(vterm_obtain_state(display->vterm), &place);
    return (DisplayCursor){place.col, place.row, !display->cursor_hidden};
}

typedef struct {
    char bytes[VTERM_MAX_CHARS_PER_CELL * 6 + 1];
} Glyph;

/* What a cell holds, in UTF-8. The second half of a wide character holds nothing. */
static Glyph glyph_at(const Display *display, int column, int row)
{
    Glyph glyph = {" "};
    if (display_cell(display, column, row).character != ' ') {
        const VTermRect cell = {row, row + 1, column, column + 1};
        glyph.bytes[vterm_screen_get_text(display->screen, glyph.bytes, sizeof glyph - 1, cell)] =
            0;
    }
    return glyph;
}

const char *display_text(Display *display)
{
    Text *text = &display->text;
    text_cut(text, 0);
    for (int row = 0; row < display->rows; row++) {
        for (int column = 0; column < display->columns; column++)
            text_add(text, glyph_at(display, column, row).bytes);
        while (text->length > 0 && text->bytes[text->length - 1] == ' ')
            text_cut(text, text->length - 1);
        text_add_char(text, '\n');
    }
    return text_string(text);
}

static bool shows_at(const Display *display, const char *text, int left, int row)
{
    for (int column = left; *text;) {
        if (*text == '\n') {
            text++;
            row++;
            column = left;
            continue;
        }
        if (column >= display->columns || row >= display->rows)
            return false;
        const Glyph glyph = glyph_at(display, column++, row);
        if (strncmp(text, glyph.bytes, strlen(glyph.bytes)) != 0)
            return false;
        text += strlen(glyph.bytes);
    }
    return true;
}

bool display_find(const Display *display, const char *text, int *column, int *row)
{
    for (int cell = 0; cell < display->rows * display->columns; cell++) {
        if (!shows_at(display, text, cell % display->columns, cell / display->columns))
            continue;
        if (column)
            *column = cell % display->columns;
        if (row)
            *row = cell / display->columns;
        return true;
    }
    return false;
}

bool display_in_normal_modes(const Display *display)
{
    /* libvterm tells of bracketed paste only by announcing a paste when the mode is on. */
    const size_t replied = display->replied;
    vterm_keyboard_start_paste(display->vterm);
    return display->replied == replied && !display->alternate_screen && !display->cursor_hidden &&
           !display->mouse_reports;
}
