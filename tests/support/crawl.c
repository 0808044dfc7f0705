/* Dungeon runs for tests. */
#include "support/crawl.h"

#include <string.h>

#include "game/dungeon/dungeon_scene.h"

static void put(DungeonFloor *floor, Square square, char character)
{
    Level *level = floor->level;
    DungeonState *state = &floor->start;
    level->tiles[square] =
        (uint8_t)((character == '#' ? TILE_WALL : 0) | (character == '+' ? TILE_BARRED : 0) |
                  (strchr("$*", character) ? TILE_CRATE : 0) |
                  (strchr("x*", character) ? TILE_TARGET : 0));
    if (character == '@')
        level->player = square;
    else if (character == '>' || character == '=')
        level->stairs = square;
    else if (character == 'b')
        state->bats[state->bat_count++] = (uint16_t)square;
    else if (character == 'g')
        state->gold[state->gold_count++] = (uint16_t)square;
}

DungeonRun *crawl_start(const char *rows)
{
    const int32_t width = (int32_t)strcspn(rows, "|");
    DungeonFloor floor = {.number = 1,
                          .level = level_new(width, ((int32_t)strlen(rows) + 1) / (width + 1))};
    for (Square square = 0; square < level_squares(floor.level); square++)
        put(&floor, square, rows[square + square / width]);
    assert_int_not_equal(floor.level->stairs, NO_SQUARE);
    level_survey(floor.level);
    DungeonRecord record = {.key = {.seed = 1, .first_floor = 1}};
    dungeon_record_add(&record, floor, 1);
    return dungeon_run_replay(&record);
}

DungeonEffect crawl_give(DungeonRun *run, const char *letters)
{
    DungeonEffect effect = {0};
    for (; *letters; letters++)
        effect = dungeon_run_do(run, (DungeonCommand)*letters);
    return effect;
}

void assert_crawl(const DungeonRun *run, const char *rows, int32_t hearts, int32_t purse)
{
    Text picture = {0};
    SceneBoard board = scene_board_of((Viewpoint){.level = run->floor.level}, &run->position);
    dungeon_furnish(run, &board);
    scene_board_print(&board, &picture);
    scene_board_free(&board);
    text_cut(&picture, picture.length - 1);
    for (char *end; (end = strchr(picture.bytes, '\n'));)
        *end = '|';
    assert_string_equal(picture.bytes, rows);
    assert_int_equal(run->state.hearts, hearts);
    assert_int_equal(run->state.purse, purse);
    text_free(&picture);
}
