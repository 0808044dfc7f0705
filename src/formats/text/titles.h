/* Which board a title belongs to: the one below it or the one above. A file keeps to one habit. */
#ifndef FORMATS_TEXT_TITLES_H
#define FORMATS_TEXT_TITLES_H

#include "formats/text/item.h"

typedef enum {
    HABIT_BEFORE,      /* a title line, and then its board */
    HABIT_AFTER,       /* a board, and then its title line */
    HABIT_KEYS_BEFORE, /* a paragraph with "Title:" in it, and then its board */
} TitleHabit;

/* What could be a title in the text between two boards. Absent items are ITEM_END. */
typedef struct {
    Item after;     /* of the board above */
    Item before;    /* of the board below */
    Item paragraph; /* the first item of the last paragraph */
    bool has_key;   /* there is a "Title:" */
    bool key_leads; /* it is only in the last paragraph, after a blank line */
} TitleGap;

/* Finds the possible titles in the lines between two boards. `first` says that they are the lines
 * before the first board. */
TitleGap titles_survey(Span lines, bool first);

/* Decides where a whole file puts its titles. */
TitleHabit titles_habit(const char *text);

#endif
