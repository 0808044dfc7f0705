/* Choosing what to play, in lines: what the browser is to the screen. */
#ifndef GRAMMAR_CHOOSING_H
#define GRAMMAR_CHOOSING_H

#include "game/application.h"

/* Carries out one of packs, pack, recent, search, levels and level, or the name of a kind of run.
 * `rest` is the rest of its line. */
void choosing_obey(Application *application, const char *word, const char *rest, Outcome *outcome);

/* Acts on a choice that a session has returned, if it is not CHOICE_NONE. */
void choosing_follow(Application *application, Choice choice, Outcome *outcome);

#endif
