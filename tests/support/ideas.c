/* An exhaustive search of pushes that tells the crates apart, and remembers what an idea needs. */
#include "support/ideas.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { MOST_CRATES = 3, MOST_SQUARES = 128, CORRAL_SQUARES = 3, SWITCHES = 4 };

typedef struct {
    Square player; /* the lowest square in reach */
    Square crates[MOST_CRATES];
    int32_t memory[MOST_CRATES];
    int32_t has_pushed;
} IdeaGame;

typedef struct {
    const Level *level;
    IdeaGame start, before, after;
    const bool *reach_before, *reach_after;
    int32_t crate;
    Move way;
} IdeaPush;

static int32_t crate_at(const Level *level, const IdeaGame *game, Square square)
{
    for (int32_t i = 0; i < level->crate_count; i++)
        if (game->crates[i] == square)
            return i;
    return -1;
}

static bool is_free(const Level *level, const IdeaGame *game, Square square)
{
    return level_has(level, square, TILE_FLOOR) && crate_at(level, game, square) < 0;
}

static void find_reach(const Level *level, IdeaGame *game, bool reach[MOST_SQUARES])
{
    Square queue[MOST_SQUARES] = {game->player};
    memset(reach, 0, MOST_SQUARES);
    reach[game->player] = true;
    for (int32_t taken = 0, count = 1; taken < count; taken++) {
        game->player = queue[taken] < game->player ? queue[taken] : game->player;
        for (Move way = MOVE_UP; way <= MOVE_RIGHT; way++) {
            const Square next = level_neighbour(level, queue[taken], way);
            if (is_free(level, game, next) && !reach[next])
                reach[queue[count++] = next] = true;
        }
    }
}

static bool is_won(const Level *level, const IdeaGame *game)
{
    bool won = true;
    for (int32_t i = 0; i < level->crate_count; i++)
        won &= level_has(level, game->crates[i], TILE_TARGET);
    return won;
}

/* Whether a square has this tile on two opposite sides. */
static bool is_between(const Level *level, Square square, Tile tile)
{
    bool has[DIRECTIONS];
    for (Move way = MOVE_UP; way <= MOVE_RIGHT; way++)
        has[way] = level_has(level, level_neighbour(level, square, way), tile);
    return (has[MOVE_UP] && has[MOVE_DOWN]) || (has[MOVE_LEFT] && has[MOVE_RIGHT]);
}

static bool is_doorway(const Level *level, Square square)
{
    return is_between(level, square, TILE_WALL) && !level_has(level, square, TILE_TARGET);
}

static bool ends_elsewhere(const IdeaPush *push, bool starts_home)
{
    const Level *level = push->level;
    for (int32_t i = 0; i < level->crate_count; i++) {
        const Square start = push->start.crates[i], end = push->after.crates[i];
        bool beside_a_target = false, ends_beside = false;
        for (Move way = MOVE_UP; way <= MOVE_RIGHT; way++) {
            beside_a_target |= level_has(level, level_neighbour(level, start, way), TILE_TARGET);
            ends_beside |= level_neighbour(level, start, way) == end;
        }
        if (level_has(level, start, TILE_TARGET) ? starts_home && end != start
                                                 : !starts_home && beside_a_target && !ends_beside)
            return true;
    }
    return false;
}

/* How many free squares are in one reach and not in the other. */
static int32_t count_only_in(const IdeaPush *push, const bool *one, const bool *other)
{
    int32_t count = 0;
    for (Square square = 0; square < level_squares(push->level); square++)
        count += one[square] && !other[square] && is_free(push->level, &push->before, square) &&
                 is_free(push->level, &push->after, square);
    return count;
}

static bool blocks_a_door(const IdeaPush *push)
{
    bool blocks = false;
    for (int32_t i = 0; i < push->level->crate_count; i++)
        blocks |= i != push->crate && push->after.crates[i] != push->start.crates[i] &&
                  is_doorway(push->level, push->after.crates[i]);
    return blocks;
}

static bool uses(Idea idea, IdeaPush *push)
{
    const Level *level = push->level;
    const Square to = push->after.crates[push->crate];
    int32_t *all = push->after.memory, *own = &all[push->crate];
    const int32_t known = *own;
    const bool won = is_won(level, &push->after);
    switch (idea) {
    case IDEA_TURN_ROUND:
        *own = 1 << push->way;
        return known == 1 << move_opposite(push->way);
    case IDEA_CIRCLE:
        return (*own |= 1 << push->way) == (1 << DIRECTIONS) - 1;
    case IDEA_FAR_TARGET:
    case IDEA_HAND_OVER:
        return won && ends_elsewhere(push, idea == IDEA_HAND_OVER);
    case IDEA_DOOR:
        return to == push->start.crates[push->crate] && is_doorway(level, to);
    case IDEA_BLOCK_DOOR:
        return blocks_a_door(push);
    case IDEA_OPEN_CORRAL:
        return !push->before.has_pushed &&
               count_only_in(push, push->reach_after, push->reach_before) >= CORRAL_SQUARES;
    case IDEA_MAKE_CORRAL:
        return !won && count_only_in(push, push->reach_before, push->reach_after) >= CORRAL_SQUARES;
    case IDEA_PACKING_ORDER:
        return won && is_between(level, to, TILE_TARGET);
    case IDEA_HOME_TWICE:
        *own = level_has(level, to, TILE_TARGET) ? to : known;
        return known == to;
    case IDEA_CHANGE_PLACES:
        *own |= push->crate < 2 && to == push->start.crates[1 - push->crate];
        return all[0] && all[1];
    case IDEA_TAKE_TURNS:
        all[1] += push->before.has_pushed && all[0] != push->crate;
        all[0] = push->crate;
        return all[1] == SWITCHES;
    default:
        return false;
    }
}

static bool is_lost(const Level *level, const IdeaGame *game, Solver *solver)
{
    if (!solver)
        return false;
    Position position;
    position_start(&position, level);
    for (Square square = 0; square < level_squares(level); square++)
        position_set_crate(&position, level, square, crate_at(level, game, square) >= 0);
    position.player = game->player;
    Answer answer = solver_ask(solver, &position, &(Budget){0});
    const bool lost = answer.verdict == VERDICT_DEAD;
    answer_free(&answer);
    return lost;
}

bool ideas_can_do_without(const Level *level, Idea idea, Solver *solver)
{
    bool before[MOST_SQUARES], after[MOST_SQUARES], won = false;
    IdeaPush push = {level, .start.player = level->player, .reach_before = before,
                     .reach_after = after};
    for (Square square = 0, crate = 0; square < level_squares(level); square++)
        if (level_has(level, square, TILE_CRATE))
            push.start.crates[crate++] = square;
    size_t count = 1, capacity = 0;
    IdeaGame *games = memory_grow(NULL, &capacity, count, sizeof *games);
    games[0] = push.start;
    for (size_t taken = 0; taken < count && !won; taken++) {
        push.before = games[taken];
        find_reach(level, &push.before, before);
        for (int32_t i = 0; i < level->crate_count * DIRECTIONS && !won; i++) {
            push.crate = i / DIRECTIONS;
            push.way = (Move)(i % DIRECTIONS);
            const Square from = push.before.crates[push.crate];
            const Square to = level_neighbour(level, from, push.way);
            if (!before[level_neighbour(level, from, move_opposite(push.way))] ||
                !is_free(level, &push.before, to))
                continue;
            push.after = push.before;
            push.after.crates[push.crate] = to;
            push.after.player = from;
            push.after.has_pushed = true;
            find_reach(level, &push.after, after);
            if (uses(idea, &push))
                continue;
            won = is_won(level, &push.after);
            size_t seen = 0;
            while (seen < count && memcmp(&games[seen], &push.after, sizeof *games) != 0)
                seen++;
            if (seen < count || is_lost(level, &push.after, solver))
                continue;
            games = memory_grow(games, &capacity, count + 1, sizeof *games);
            games[count++] = push.after;
        }
    }
    free(games);
    return won;
}
