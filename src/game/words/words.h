/* Messages as data, and putting them into words. phrases.def has every sentence that the game says.
 */
#ifndef GAME_WORDS_WORDS_H
#define GAME_WORDS_WORDS_H

#include "base/text.h"
#include "game/words/command.h"

typedef enum {
    TONE_PLAIN,
    TONE_STRONG,
    TONE_GOOD,
    TONE_BAD,
    TONE_DOUBT,
    TONE_NARRATION, /* it says what a picture shows, so only a front end without one needs it */
    TONE_QUIET,     /* labels and rules; still readable, and never the only sign of anything */
    TONE_KEY,
    TONE_SELECTED,
    TONE_COUNT,
} Tone;

typedef enum {
    SAY_NOTHING,
#define PHRASE(id, ...) SAY_##id,
#include "game/words/phrases.def"
#undef PHRASE
    PHRASE_COUNT,
} Phrase;

/* A square as the player sees it, counted from 0 at the top left. Column 3 of row 3 is D4. */
typedef struct {
    int32_t column, row;
} Place;

enum { MESSAGE_NUMBERS = 8, MESSAGE_PLACES = 5, MESSAGE_PARTS = 3 };

/* A phrase, and what goes into its blanks. phrases.def explains the blanks. */
typedef struct {
    Phrase phrase;
    int64_t numbers[MESSAGE_NUMBERS];
    Place places[MESSAGE_PLACES];
    int32_t place_count; /* for a list of places; it may be more than there is room for */
    Move way;
    Phrase parts[MESSAGE_PARTS]; /* these take their blanks from this same message */
    const char *texts[MESSAGE_PARTS];
    bool narrates;  /* here it counts as TONE_NARRATION, whatever its phrase has */
    bool continues; /* where each message gets a line, this one shares the line before it */
} Message;

/* How a front end tells the player to give a command. */
typedef struct {
    const char *press; /* "Press" or "Type" */
    void (*name_key)(const void *context, Command command, Text *name);
    const void *context;
} Wording;

/* Appends the message in words. */
void words_add(Text *text, const Message *message, const Wording *wording);

Tone words_tone(const Message *message);

/* The phrase as the table has it, for one that has no blanks. */
const char *words_plain(Phrase phrase);

/* Appends a place's name: columns run from A to Z and go on with AA, and rows count from 1. */
void words_add_place(Text *text, Place place);

/* Reads such a name, in either case. False if the word is anything else. */
bool words_read_place(const char *word, Place *place);

#endif
