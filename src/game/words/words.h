/* Putting messages into words. */
#ifndef GAME_WORDS_WORDS_H
#define GAME_WORDS_WORDS_H

#include "base/text.h"
#include "game/words/message.h"

/* How a front end tells the player to give a command. */
typedef struct {
    const char *press; /* "Press" or "Type" */
    void (*name_key)(const void *context, Command command, Text *name);
    const void *context;
} Wording;

/* Appends the message in words. The wording may be NULL for one that names no key. */
void words_add(Text *text, Message message, const Wording *wording);

Tone words_tone(Message message);

/* The phrase as the table has it, for one that has no blanks. */
const char *words_plain(Phrase phrase);

/* Appends a place's name: columns run from A to Z and go on with AA, and rows count from 1. */
void words_add_place(Text *text, Place place);

/* Reads such a name, in either case. False if the word is anything else. */
bool words_read_place(const char *word, Place *place);

#endif
