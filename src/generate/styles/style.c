/* Hands a recipe to its style. */
#include "generate/styles/style.h"

#include "generate/styles/single_room.h"

bool generate_accepts(const Recipe *recipe, Text *objection)
{
    return single_room_accepts(recipe, objection);
}

bool generate_level(const Recipe *recipe, const atomic_bool *cancel, Generated *generated)
{
    return single_room_generate(recipe, cancel, generated);
}
