/* What a typed line asks for. */
#ifndef GRAMMAR_REQUESTS_H
#define GRAMMAR_REQUESTS_H

#include "game/application.h"

/* Turns a line that is not blank into an action or a choice, and has it carried out. The line is
 * cut into words in place. Returns false if it asks to quit. */
bool requests_obey(Application *application, char *line, Outcome *outcome);

/* Whether a line is moves, or starts with the name of a command or a request. */
bool requests_understood(const char *line);

#endif
