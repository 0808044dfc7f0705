/* A question about a game under way. */
#include "solver/in_game.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"
#include "rules/move.h"
#include "solver/solution/push_list.h"

GameLines *in_game_read(Pool *pool, const Grid *grid, const GameSoFar *game)
{
    Position start, end;
    position_start(&start, grid->level);
    GameLines *lines = pool_new(pool, 1, sizeof *lines);
    lines->solutions = pool_new(pool, game->solution_count, sizeof(StepLine));
    lines->played = line_parse(pool, grid, game->reverse ? game->position : &start, game->moves,
                               strlen(game->moves));
    if (game->reverse)
        lines->played = line_reversed(pool, grid, &lines->played);
    for (size_t i = 0; i < game->solution_count; i++) {
        position_copy(&end, &start, grid->level);
        const size_t length = move_replay(&end, grid->level, game->solutions[i]);
        if (!position_solved(&end, grid->level))
            continue;
        const StepLine line = line_parse(pool, grid, &start, game->solutions[i], length);
        lines->solutions[lines->solution_count++] =
            game->reverse ? line_reversed(pool, grid, &line) : line;
    }
    return lines;
}

static uint64_t hash_line(const Grid *grid, uint64_t hash, const StepLine *line)
{
    for (size_t i = 0; i < line->steps.count; i++) {
        const Push step = line->steps.pushes[i];
        hash = hash * 3 + cell_key(step.crate) + cell_key(grid->step[step.direction]);
    }
    return hash;
}

uint64_t in_game_hash(const Grid *grid, const GameLines *lines)
{
    uint64_t hash = hash_line(grid, 1, &lines->played);
    for (int32_t i = 0; i < lines->solution_count; i++)
        hash = hash_line(grid, hash, &lines->solutions[i]);
    return hash;
}

bool in_game_continue(Pool *pool, const Grid *grid, const GameLines *lines, size_t made,
                      PushList *steps)
{
    SearchState state;
    line_load(&lines->played, grid, made, &state);
    const PushList *best = NULL;
    size_t fewest = SIZE_MAX;
    for (int32_t i = 0; i < lines->solution_count; i++) {
        const StepLine *line = &lines->solutions[i];
        size_t passed;
        if (line_passes(line, grid, &state, &passed) && line->steps.count - passed < fewest) {
            fewest = line->steps.count - passed;
            best = &line->steps;
        }
    }
    if (best)
        push_list_append(steps, pool, best, best->count - fewest, best->count);
    return best != NULL;
}

char *in_game_spell_solution(Pool *pool, const Grid *grid, const GameLines *lines,
                             const PushList *steps)
{
    Position position;
    position_start(&position, grid->level);
    StepLine line = line_parse(pool, grid, &position, "", 0);
    push_list_append(&line.steps, pool, steps, 0, steps->count);
    if (lines->played.way == BACKWARD)
        push_list_reverse(&line.steps, grid);
    const char *moves = line_spell(&line, pool, grid, grid->exit);
    const size_t length = move_replay(&position, grid->level, moves);
    assert(position_solved(&position, grid->level));
    return position_solved(&position, grid->level) ? memory_copy_bytes(moves, length) : NULL;
}

/* Plays moves until they end, one is refused, or the position has this many pushes. */
static void play_until(Position *position, const Level *level, const char *moves, size_t pushes)
{
    for (Move move; position->pushes < pushes && move_from_letter(*moves, &move) &&
                    move_apply(position, level, plain_rules(), move);)
        moves++;
}

bool in_game_replay_way_back(Pool *pool, const Grid *grid, const GameSoFar *game,
                             const GameProofs *proofs, uint32_t *move)
{
    const Level *level = grid->level;
    Position earlier, position;
    position_start(&earlier, level);
    play_until(&earlier, level, game->moves, proofs->steps_kept);

    StepLine line = line_parse(pool, grid, game->position, "", 0);
    line.steps = proofs->way_back;
    position_copy(&position, game->position, level);
    play_until(&position, level, line_spell(&line, pool, grid, grid_cell(grid, earlier.player)),
               SIZE_MAX);
    *move = earlier.moves;
    return position.player == earlier.player && position_same_crates(&position, &earlier, level);
}
