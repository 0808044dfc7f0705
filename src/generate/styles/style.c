/* Hands a recipe to its style. */
#include "generate/styles/style.h"

#include "generate/styles/pattern.h"
#include "generate/styles/single_room.h"
#include "generate/styles/warehouse.h"

static const struct {
    bool (*accepts)(const Recipe *recipe, Text *objection);
    bool (*generate)(const Recipe *recipe, const atomic_bool *cancel, Generated *generated);
} styles[STYLES] = {
    [STYLE_ROOM] = {single_room_accepts, single_room_generate},
    [STYLE_WAREHOUSE] = {warehouse_accepts, warehouse_generate},
    [STYLE_PATTERN] = {pattern_accepts, pattern_generate},
};

bool generate_accepts(const Recipe *recipe, Text *objection)
{
    return styles[recipe->style].accepts(recipe, objection);
}

bool generate_is_unlikely(const Recipe *recipe, Text *objection)
{
    return recipe->style == STYLE_ROOM && single_room_is_unlikely(recipe, objection);
}

bool generate_level(const Recipe *recipe, const atomic_bool *cancel, Generated *generated)
{
    return styles[recipe->style].generate(recipe, cancel, generated);
}
