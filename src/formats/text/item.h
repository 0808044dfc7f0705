/* The text between boards, as a series of notes, keys and moves. */
#ifndef FORMATS_TEXT_ITEM_H
#define FORMATS_TEXT_ITEM_H

#include "base/text.h"
#include "formats/text/span.h"

typedef enum {
    ITEM_END,
    ITEM_TEXT,
    ITEM_RULE,       /* a line of dashes or the like */
    ITEM_NOTE,       /* "Key: value" that could not be a title */
    ITEM_COMMENT,    /* free text, of one line or many */
    ITEM_TITLE,      /* "Title:" */
    ITEM_AUTHOR,     /* "Author:" */
    ITEM_OPTIMALITY, /* "Optimality:", after a solution */
    ITEM_MOVES,      /* as many lines of them as follow one another */
} ItemKind;

typedef struct {
    ItemKind kind;
    Span span;
    const char *value, *value_end; /* a key's value, the moves, or a line without its ';' */
    const char *label, *label_end; /* what stands before moves on their line, if not a bare key */
    bool after_blank;
    bool commented; /* it starts with ';' */
    bool announced; /* it is moves, and the text before them says so */
} Item;

/* The first item in some lines. Its kind is ITEM_END if there is none. */
Item item_first(Span lines);

Item item_next(const Item *item, Span lines);

/* As item_first(), for lines that are known to be about solutions. */
Item item_first_announced(Span lines);

/* Whether its value holds a word, in any case. */
bool item_mentions(const Item *item, const char *word);

/* Whether it is text that would announce the moves after it, as a solution or a saved game. */
bool item_names_solution(const Item *item);

/* Whether it is text that says the moves after it are a game in progress. */
bool item_names_saved_game(const Item *item);

/* Whether it is moves that may well be a word or a title instead, such as "Dull" or "U2". */
bool item_could_be_word(const Item *item);

/* Appends its lines as notes. A comment's come without the lines that open and close it. */
void item_add_notes(Text *notes, const Item *item);

/* Appends the lines of its moves, with a newline between them. */
void item_add_moves(Text *moves, const Item *item);

#endif
