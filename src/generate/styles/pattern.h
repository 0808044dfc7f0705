/* The pattern style: small, hard and symmetric. The functions are those of style.h, for this style.
 */
#ifndef GENERATE_STYLES_PATTERN_H
#define GENERATE_STYLES_PATTERN_H

#include "generate/generate.h"

bool pattern_accepts(const Recipe *recipe, Text *objection);
bool pattern_generate(const Recipe *recipe, const atomic_bool *cancel, Generated *generated);

#endif
