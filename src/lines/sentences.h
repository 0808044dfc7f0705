/* Outcomes as plain lines. */
#ifndef LINES_SENTENCES_H
#define LINES_SENTENCES_H

#include "game/session/outcome.h"

/* Appends whole lines: any title, the messages, and then any text that was copied. */
void sentences_add(Text *lines, const Outcome *outcome);

#endif
