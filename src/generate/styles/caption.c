/* Titles and notes for generated levels. */
#include "generate/styles/caption.h"

#include <inttypes.h>

#include "formats/model/board.h"

void caption_options(Text *text, const Recipe *recipe)
{
    if (recipe->style != STYLE_ROOM)
        text_format(text, "--style %s ", style_name(recipe->style));
    text_format(text, "--difficulty %s", difficulty_name(recipe->difficulty));
    if (recipe->width)
        text_format(text, " --size %dx%d", recipe->width, recipe->height);
    if (recipe->crates)
        text_format(text, " --crates %d", recipe->crates);
}

void caption_level(Collection *collection, const Generated *generated, const Recipe *recipe)
{
    Text title = {0}, notes = {0}, rows = {0};
    text_format(&title, "Seed %" PRIu32 ", generator %d", recipe->seed, GENERATOR_VERSION);
    text_format(&notes, "Made by: cratecrawl generate --seed %" PRIu32 " ", recipe->seed);
    caption_options(&notes, recipe);
    text_add_char(&notes, '\n');
    if (generated->lines > 0)
        text_format(&notes, "Fewest straight runs of pushes: %d\n", generated->lines);
    Position start;
    position_start(&start, generated->level);
    board_format(&rows, generated->level, &start);
    collection_add(collection,
                   &(Entry){.title = title.bytes, .notes = notes.bytes, .rows = rows.bytes});
    collection_add_solution(collection, &(Solution){.moves = generated->solution});
    text_free(&title);
    text_free(&notes);
    text_free(&rows);
}
