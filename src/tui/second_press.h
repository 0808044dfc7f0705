/* Telling a second press, which confirms something, from a key that is held down.
 *
 * A terminal sends a held key as presses. So a press that would confirm is held back for a moment,
 * and dropped if yet another follows. Start with a zeroed SecondPress. */
#ifndef TUI_SECOND_PRESS_H
#define TUI_SECOND_PRESS_H

#include <stdbool.h>

#include "settings/key.h"

typedef struct {
    Key key; /* the last one pressed, or NO_KEY after any other input */
    double pressed_at;
    bool in_a_row;  /* it came soon after a press of the same key */
    Key confirming; /* the key that would confirm something, or NO_KEY */
    bool held_back; /* a press of that has come, and has not been passed on */
} SecondPress;

/* Call it for each input, with NO_KEY for one that is not a key. If it returns true, do not act on
 * the input. Otherwise first act on what second_press_release() gives for a time of INFINITY. */
bool second_press_holds_back(SecondPress *press, Key key, double now);

/* Call it after acting on an input, to say whether that asked for a second press. */
void second_press_note(SecondPress *press, Key key, bool wanted);

/* The key that was held back, if it is now known to be a press of its own. Otherwise NO_KEY. */
Key second_press_release(SecondPress *press, double now);

/* When to call second_press_release() though nothing has come, or INFINITY. */
double second_press_deadline(const SecondPress *press);

#endif
