/* The room style: one small irregular room. The functions are those of style.h, for this style. */
#ifndef GENERATE_STYLES_SINGLE_ROOM_H
#define GENERATE_STYLES_SINGLE_ROOM_H

#include "generate/generate.h"

bool single_room_accepts(const Recipe *recipe, Text *objection);
bool single_room_is_unlikely(const Recipe *recipe, Text *objection);
bool single_room_generate(const Recipe *recipe, const atomic_bool *cancel, Generated *generated);

#endif
