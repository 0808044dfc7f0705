/* How bats fly and bite. */
#include "rules/bats.h"

#include <stdlib.h>

/* Crates are rock to bats, so bats never change whether a vault can be solved. */
static bool is_rock(const Position *position, const Level *level, Square square)
{
    return !level_has(level, square, TILE_FLOOR) || position_has_crate(position, square);
}

bool bats_see(const Level *level, Square bat, Square hero)
{
    const int32_t columns = level_column(level, hero) - level_column(level, bat);
    return abs(columns) + abs(level_row(level, hero) - level_row(level, bat)) <= BAT_SIGHT;
}

static Square aim(Position *position, const Level *level, Square bat)
{
    if (!bats_see(level, bat, position->player))
        return level_neighbour(level, bat, (Move)random_pick(&position->crawl.random, DIRECTIONS));
    const int32_t columns = level_column(level, position->player) - level_column(level, bat);
    const int32_t rows = level_row(level, position->player) - level_row(level, bat);
    if (columns != 0) {
        const Square beside = level_neighbour(level, bat, columns < 0 ? MOVE_LEFT : MOVE_RIGHT);
        if (!is_rock(position, level, beside))
            return beside;
    }
    return rows == 0 ? bat : level_neighbour(level, bat, rows < 0 ? MOVE_UP : MOVE_DOWN);
}

bool bats_act(Position *position, const Level *level)
{
    Crawl *crawl = &position->crawl;
    bool bitten = false;
    for (int32_t i = 0; i < crawl->bat_count; i++) {
        const Square square = aim(position, level, crawl->bats[i]);
        if (square == position->player) {
            bitten = true;
            if (crawl->hearts > 0)
                crawl->hearts--;
        } else if (!is_rock(position, level, square) && position_find_bat(position, square) < 0) {
            crawl->bats[i] = (uint16_t)square;
        }
    }
    return bitten;
}
