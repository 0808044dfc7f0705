/* Making a level of a search's result, and measuring it. */
#include "generate/draft.h"

#include <assert.h>

#include "generate/distance.h"
#include "rules/move.h"

static void play(Position *position, const Level *level, Move move, Text *letters)
{
    const Events events = move_apply(position, level, plain_rules(), move);
    text_add_char(letters, move_letter(move, events & EVENT_PUSHED));
}

static void walk(Position *position, const Level *level, Square goal, Text *letters)
{
    Distances distances;
    distance_measure(&distances, level, position, goal);
    while (position->player != goal)
        play(position, level, distance_descend(&distances, level, position->player), letters);
}

Generated draft_play(const Room *room, const uint64_t *crates, Square player, const PushLine *lines,
                     int32_t line_count)
{
    Level *level = room_level(room);
    for (Square square = 0; square < room->plot->width * room->plot->height; square++)
        if (squares_have(crates, square))
            level->tiles[room_level_square(room, square)] |= TILE_CRATE;
    level->player = room_level_square(room, player);
    level_survey(level);

    Position position;
    position_start(&position, level);
    Text letters = {0};
    for (int32_t i = 0; i < line_count; i++) {
        const PushLine *line = &lines[i];
        const Square crate = room_level_square(room, line->crate);
        walk(&position, level, level_neighbour(level, crate, move_opposite(line->direction)),
             &letters);
        for (int32_t push = 0; push < line->length; push++)
            play(&position, level, line->direction, &letters);
    }
    if (level->exit != NO_SQUARE)
        walk(&position, level, level->exit, &letters);
    assert(position_solved(&position, level));
    return (Generated){level, text_release(&letters), line_count};
}

Generated draft_build(const Room *room, const Farthest *farthest, Square player)
{
    return draft_play(room, farthest->crates, player, farthest->lines, farthest->line_count);
}

/* The length of the plain passage that runs from `square` in a direction, down or right. */
static int32_t passage(const Level *level, Square square, Move direction)
{
    const int32_t along = direction == MOVE_RIGHT ? 1 : level->width;
    const int32_t across = direction == MOVE_RIGHT ? level->width : 1;
    int32_t length = 0;
    for (; level_has(level, square, TILE_FLOOR) && !level_has(level, square, TILE_TARGET) &&
           level_has(level, square - across, TILE_WALL) &&
           level_has(level, square + across, TILE_WALL);
         square += along)
        length++;
    return length;
}

static bool is_corner(const Level *level, Square square, int32_t down, int32_t across)
{
    return level_has(level, square, TILE_FLOOR) && level_has(level, square + down, TILE_WALL) &&
           level_has(level, square + across, TILE_WALL);
}

/* How many of the corners at `square` are repeated one square along a diagonal, like stairs. */
static int32_t stair_steps(const Level *level, Square square)
{
    int32_t steps = 0;
    for (int32_t down = -level->width; down <= level->width; down += 2 * level->width)
        for (int32_t across = -1; across <= 1; across += 2)
            steps += is_corner(level, square, down, across) &&
                     is_corner(level, square + down - across, down, across);
    return steps;
}

static int32_t larger(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

/* Sets a flag, and returns whether it was clear before. */
static bool mark(bool *flag)
{
    const bool fresh = !*flag;
    *flag = true;
    return fresh;
}

Survey draft_survey(const Generated *draft)
{
    const Level *level = draft->level;
    Survey survey = {0};
    bool visited[DISTANCE_SQUARES] = {false};
    bool column_used[GENERATE_MAX_SIDE] = {false}, row_used[GENERATE_MAX_SIDE] = {false};
    Square player = level->player;
    visited[player] = true;
    for (Move move; move_from_letter(draft->solution[survey.moves], &move); survey.moves++) {
        Square square = player;
        player = level_neighbour(level, player, move);
        visited[player] = true;
        if (draft->solution[survey.moves] != move_letter(move, true))
            continue;
        /* A push takes three squares: where the player and the crate stand, and the one beyond. */
        for (int32_t i = 0; i < 3; i++, square = level_neighbour(level, square, move)) {
            survey.columns += mark(&column_used[level_column(level, square)]);
            survey.rows += mark(&row_used[level_row(level, square)]);
        }
    }

    for (Square square = 0; square < level_squares(level); square++) {
        if (!level_has(level, square, TILE_FLOOR))
            continue;
        survey.area++;
        survey.stair_steps += stair_steps(level, square);
        /* The player follows a crate over every square of its way but the last. */
        if (level_has(level, square, TILE_TARGET))
            survey.target_pairs += level_has(level, square + 1, TILE_TARGET) +
                                   level_has(level, square + level->width, TILE_TARGET);
        else
            survey.unused += !visited[square];
        survey.corridor = larger(survey.corridor, passage(level, square, MOVE_RIGHT));
        survey.corridor = larger(survey.corridor, passage(level, square, MOVE_DOWN));
    }
    return survey;
}
