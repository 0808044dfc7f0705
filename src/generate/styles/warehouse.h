/* The warehouse style: several rooms and passages, and one goal room. The functions are those of
 * style.h, for this style. */
#ifndef GENERATE_STYLES_WAREHOUSE_H
#define GENERATE_STYLES_WAREHOUSE_H

#include "generate/generate.h"

bool warehouse_accepts(const Recipe *recipe, Text *objection);
bool warehouse_generate(const Recipe *recipe, const atomic_bool *cancel, Generated *generated);

#endif
