/* The timing of held keys. */
#include "tui/second_press.h"

#include <math.h>

/* In seconds. A held key repeats after a first delay, and from then on faster than fingers tap. */
static const double longest_first_delay = 0.7, longest_repeat = 0.12;

bool second_press_holds_back(SecondPress *press, Key key, double now)
{
    const double gap = key == press->key ? now - press->pressed_at : (double)INFINITY;
    const bool repeats = gap < longest_repeat && (press->in_a_row || press->held_back);
    press->key = key;
    press->pressed_at = now;
    press->in_a_row = gap < longest_first_delay;
    if (key == NO_KEY || key != press->confirming || (press->held_back && !repeats))
        return false;
    press->held_back = !repeats;
    return true;
}

void second_press_note(SecondPress *press, Key key, bool wanted)
{
    press->confirming = wanted ? key : NO_KEY;
}

double second_press_deadline(const SecondPress *press)
{
    return press->held_back ? press->pressed_at + longest_repeat : (double)INFINITY;
}

Key second_press_release(SecondPress *press, double now)
{
    if (!press->held_back || now < second_press_deadline(press))
        return NO_KEY;
    press->held_back = false;
    return press->confirming;
}
