/* The floor as text. */
#include "game/dungeon/run_picture.h"

static char terrain_character(const DungeonRun *run, Square square)
{
    return level_has(run->floor.level, square, TILE_FLOOR) ? '.' : '#';
}

static char square_character(const DungeonRun *run, Square square)
{
    const Level *level = run->floor.level;
    const Position *position = &run->position;
    const bool target = level_has(level, square, TILE_TARGET);
    if (square == position->player)
        return '@';
    if (dungeon_find_bat(&run->state, square) >= 0)
        return 'b';
    if (position_has_crate(position, square))
        return target ? '*' : '$';
    if (dungeon_find_gold(&run->state, square) >= 0)
        return 'g';
    if (square == level->stairs)
        return dungeon_run_stairs_open(run) ? '>' : '=';
    if (target)
        return 'x';
    return terrain_character(run, square);
}

static void add_rows(Text *rows, const DungeonRun *run,
                     char (*character)(const DungeonRun *, Square))
{
    const Level *level = run->floor.level;
    for (Square square = 0; square < level_squares(level); square++) {
        text_add_char(rows, character(run, square));
        if (level_column(level, square) == level->width - 1)
            text_add_char(rows, '\n');
    }
}

void run_picture(Text *rows, const DungeonRun *run)
{
    add_rows(rows, run, square_character);
}

void run_picture_terrain(Text *rows, const DungeonRun *run)
{
    add_rows(rows, run, terrain_character);
}

void run_picture_legend(Text *line, const DungeonRun *run)
{
    text_add(line, "@ you  b bat  g gold  > stairs");
    if (run->record.key.vaults)
        text_add(line, "  = locked  $ crate  x target  * crate on target");
    text_add_char(line, '\n');
}
