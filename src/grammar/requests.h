/* The one grammar of --lines and the screen's command line. */
#ifndef GRAMMAR_REQUESTS_H
#define GRAMMAR_REQUESTS_H

#include "game/application.h"
#include "store/disk/disk.h"

/* Carries out a line, which it may change. Two things are left to the front end: the outcome's
 * choice, and the command that is returned, unless that is COMMAND_NONE. In --lines that can only
 * be COMMAND_QUIT. On the screen it is any command that is given alone, to be taken as its key is.
 */
Command requests_obey(Application *application, char *text, Outcome *outcome);

/* Whether the first line of the text is moves, or starts with a word of the grammar. */
bool requests_understood(const char *text);

/* Adds the first words that a line may have, with the commands of this scope. */
void requests_list_words(const Application *application, Scope scope, Names *words);

/* Whether a first word is followed by the name of a file. */
bool requests_take_file(const char *word);

#endif
