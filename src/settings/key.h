/* Keys as values, and their names in the config file and in help. */
#ifndef SETTINGS_KEY_H
#define SETTINGS_KEY_H

#include <stdbool.h>
#include <stdint.h>

/* A Unicode code point or one of the named keys, with any modifiers added. Shift is only ever
 * added to a named key, and Ctrl only to a small letter, never to a capital. There is no Alt:
 * terminals send it as Escape and then the key, and so it is taken. */
typedef int32_t Key;

enum {
    NO_KEY = 0,
    KEY_FIRST_NAMED = 0x110000,
    KEY_ARROW_UP = KEY_FIRST_NAMED,
    KEY_ARROW_DOWN,
    KEY_ARROW_LEFT,
    KEY_ARROW_RIGHT,
    KEY_RETURN,
    KEY_ESCAPE,
    KEY_TAB,
    KEY_ERASE,
    KEY_DELETE,
    KEY_INSERT,
    KEY_TOP,
    KEY_BOTTOM,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_FUNCTION, /* F1; the others follow */
    KEY_FUNCTION_COUNT = 12,

    KEY_SHIFT = 1 << 24,
    KEY_CTRL = 1 << 25,

    KEY_INTERRUPT = KEY_CTRL | 'c', /* these two mean what they do in a shell, on every screen */
    KEY_STOP = KEY_CTRL | 'z',
};

typedef struct {
    char text[32];
} KeyName;

/* Such as "z", "Space", "Ctrl-R" or "Shift-Up". */
KeyName key_name(Key key);

/* The key of that name, or NO_KEY. Case matters only in a lone character. */
Key key_parse(const char *name);

/* Ctrl with a small letter. Some are named keys, which terminals send as the same bytes. */
Key key_with_ctrl(Key letter);

/* The key in the same place on a US keyboard, for a letter of the Russian or Ukrainian layout:
 * 'w' for 'ц', and 'W' for 'Ц'. NO_KEY for any other key. */
Key key_on_latin_layout(Key key);

/* Whether it is a character to be typed into a prompt. */
bool key_is_text(Key key);

#endif
