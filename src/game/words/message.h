/* Messages as data: a phrase, and what goes into its blanks. phrases.def has the phrases. */
#ifndef GAME_WORDS_MESSAGE_H
#define GAME_WORDS_MESSAGE_H

#include "game/words/command.h"
#include "rules/region.h"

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

/* SAY_X is a phrase that has no blanks. One that has is TEMPLATE_X, and is only ever used through
 * the function SAY_X(), which takes an argument of the right type for each blank. */
typedef enum {
    SAY_NOTHING,
#define PHRASE(id, ...) SAY_##id,
#define TEMPLATE(id, ...) TEMPLATE_##id,
#include "game/words/phrases.def"
#undef PHRASE
#undef TEMPLATE
    PHRASE_COUNT,
} Phrase;

typedef const char *String;

/* A list of places, of which only the first few are named. Zeroed, it is empty. */
enum { MOST_PLACES_NAMED = 5 };
typedef struct {
    Place items[MOST_PLACES_NAMED];
    int32_t count; /* it may be more than there is room for */
} Places;

void places_add(Places *places, Place place);

typedef enum {
    BLANK_NUMBER,
    BLANK_TEXT,
    BLANK_PLACE,
    BLANK_PLACES,
    BLANK_WAY,
    BLANK_COMMAND,
    BLANK_PART, /* another message */
} BlankKind;

typedef struct {
    BlankKind kind;
    int32_t span; /* how many of the blanks after it are its own: those of a part, or places */
    union {
        int64_t number; /* also the length of a list of places */
        String text;
        Place place;
        Move way;
        Command command;
        Phrase part;
    };
} Blank;

enum { MOST_BLANKS = 14 };

/* A plain value, which borrows its texts. Zeroed, it says nothing. */
typedef struct {
    Phrase phrase;
    bool narrates;  /* here it counts as TONE_NARRATION, whatever its phrase has */
    bool continues; /* where each message gets a line, this one shares the line before it */
    int32_t count;
    Blank blanks[MOST_BLANKS];
} Message;

#define PHRASE(...)
#define TEMPLATE(id, tone, text, ...) Message SAY_##id(__VA_ARGS__);
#include "game/words/phrases.def"
#undef PHRASE
#undef TEMPLATE

/* The macros here take a Phrase wherever they take a Message. */
#define message_of(words)                                                                          \
    _Generic((words), Message : message_itself, default : message_plain)(words)
#define message_if(condition, words) ((condition) ? message_of(words) : message_of(SAY_NOTHING))
#define message_continuing(words) message_flagged(message_of(words), true, false)
#define message_narrated(words) message_flagged(message_of(words), false, true)

Message message_itself(Message message);
Message message_plain(Phrase phrase);
Message message_flagged(Message message, bool continues, bool narrates);

bool message_names_a_square(Message message);

/* Messages in the order in which they are said, with copies of their texts. Zeroed, it is empty. */
typedef struct {
    Message *items;
    size_t count, capacity;
    char **texts;
    size_t text_count, text_capacity;
} Messages;

#define messages_say(messages, words) messages_add(messages, message_of(words))
void messages_add(Messages *messages, Message message);

/* Adds all of `more`, and leaves that empty. */
void messages_take(Messages *messages, Messages *more);

/* Moves the messages from index `first` on, in their order, so that they start at index `to`. */
void messages_move_back(Messages *messages, size_t first, size_t to);

/* Makes narration of the messages from index `first` on. */
void messages_narrate_from(Messages *messages, size_t first);

/* Leaves it empty. */
void messages_free(Messages *messages);

#endif
