/* What a terminal would show for the bytes it is sent. Tests reach it through pty.h. */
#ifndef SUPPORT_DISPLAY_H
#define SUPPORT_DISPLAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Display Display;

enum { DEFAULT_COLOUR = -1 };

typedef struct {
    uint32_t character;             /* a code point; ' ' where nothing is drawn */
    int32_t foreground, background; /* an index in the palette, or DEFAULT_COLOUR */
    bool bold, underline, reverse;
} DisplayCell;

typedef struct {
    int column, row;
    bool visible;
} DisplayCursor;

Display *display_new(bool utf8);
void display_free(Display *display);

void display_resize(Display *display, int columns, int rows);
void display_write(Display *display, const char *bytes, size_t length);

/* As pty_screen(), pty_find() and pty_cell(). */
const char *display_text(Display *display);
bool display_find(const Display *display, const char *text, int *column, int *row);
DisplayCell display_cell(const Display *display, int column, int row);

DisplayCursor display_cursor(const Display *display);

/* The normal screen, a visible cursor, and no mouse or paste reports. */
bool display_in_normal_modes(const Display *display);

#endif
