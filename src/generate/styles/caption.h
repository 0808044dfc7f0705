/* A generated level as the player gets it: with a title, a par and the way to make it again. */
#ifndef GENERATE_STYLES_CAPTION_H
#define GENERATE_STYLES_CAPTION_H

#include "formats/model/collection.h"
#include "generate/generate.h"

/* Appends the options of `cratecrawl generate` that stand for a recipe, but for its seed. */
void caption_options(Text *text, const Recipe *recipe);

/* Adds the level, and its solution. `recipe` is the one that makes it alone. */
void caption_level(Collection *collection, const Generated *generated, const Recipe *recipe);

#endif
