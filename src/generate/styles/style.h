/* Fresh levels from a seed, in any of the styles. Any thread may call these. */
#ifndef GENERATE_STYLES_STYLE_H
#define GENERATE_STYLES_STYLE_H

#include "generate/generate.h"

/* Whether the recipe is worth trying. If not, appends the reason to `objection`. Each style has
 * its own limits on size and crates. */
bool generate_accepts(const Recipe *recipe, Text *objection);

/* For a recipe that generate_accepts(): whether its size is known to give a level for few seeds or
 * none, and only after a long search. If so, appends why to `objection`. A caller that has no
 * particular seed in mind should refuse it. One that has must try, since that seed may work. */
bool generate_is_unlikely(const Recipe *recipe, Text *objection);

/* Makes the level for a recipe that generate_accepts(), in at most a few seconds. False if
 * `cancel`, which may be NULL, was raised, or if a bounded search found no level that good at that
 * size. Release what it made with generated_free(), or take over both pointers. */
bool generate_level(const Recipe *recipe, const atomic_bool *cancel, Generated *generated);

#endif
