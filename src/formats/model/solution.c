/* Checking solutions. */
#include "formats/model/solution.h"

#include <inttypes.h>

#include "rules/move.h"
#include "rules/region.h"

static const char *why_refused(const Position *position, const Level *level, Move move)
{
    return position_has_crate(position, level_neighbour(level, position->player, move))
               ? "pushes a crate that cannot move"
               : "walks into a wall";
}

static bool replay(const Solution *solution, const Level *level, Position *position,
                   Problem *problem, Text *played)
{
    if (solution->fault)
        return problem_set(problem, solution->line, "%s", solution->fault);
    if (solution->reverse)
        return problem_set(problem, solution->line, "these moves are for reverse play");
    Move move;
    for (const char *letter = solution->moves; move_from_letter(*letter, &move); letter++) {
        const Events events = move_apply(position, level, plain_rules(), move);
        if (!events)
            return problem_set(problem, solution->line, "move %" PRIu32 " (%c) %s",
                               position->moves + 1, *letter, why_refused(position, level, move));
        if (played)
            text_add_char(played, move_letter(move, (events & EVENT_PUSHED) != 0));
        if (events & EVENT_SOLVED)
            return true;
    }
    if (position->crates_home == level->crate_count)
        return problem_set(problem, solution->line, "the moves end without a push");
    return problem_set(problem, solution->line,
                       "the moves end with %" PRId32 " of %" PRId32 " crates on targets",
                       position->crates_home, level->crate_count);
}

bool solution_check(const Solution *solution, const Level *level, Score *score, Problem *problem,
                    Text *played)
{
    Position position;
    position_start(&position, level);
    const bool solved = replay(solution, level, &position, problem, played);
    *score = (Score){position.moves, position.pushes};
    return solved;
}

bool solution_is_offered(const Solution *solution, const Level *level)
{
    Score score;
    return !solution->saved_game ||
           (level && solution_check(solution, level, &score, &(Problem){0}, NULL) &&
            solution->cursor >= score.moves);
}

/* A claim to be shortest holds only until a shorter solution is seen. */
static void improve(Par *par, const Solution *solution, Score score, bool first)
{
    if (first || score.moves < par->by_moves.moves)
        par->fewest_moves = false;
    if (first || score.pushes < par->by_pushes.pushes)
        par->fewest_pushes = false;
    if (first || score_fewer_moves(score, par->by_moves)) {
        par->by_moves = score;
        par->moves = solution->moves;
    }
    if (first || score_fewer_pushes(score, par->by_pushes))
        par->by_pushes = score;
    if (solution->fewest_moves && score.moves == par->by_moves.moves)
        par->fewest_moves = true;
    if (solution->fewest_pushes && score.pushes == par->by_pushes.pushes)
        par->fewest_pushes = true;
}

size_t solution_par(const Collection *collection, size_t index, const Level *level, Par *par)
{
    const size_t count = collection_entry(collection, index).solution_count;
    if (count == 0)
        return 0;
    Position start, position;
    position_start(&start, level);
    size_t valid = 0;
    for (size_t i = 0; i < count; i++) {
        const Solution solution = collection_solution(collection, index, i);
        Problem problem;
        position_copy(&position, &start, level);
        if (solution_is_offered(&solution, level) &&
            replay(&solution, level, &position, &problem, NULL))
            improve(par, &solution, (Score){position.moves, position.pushes}, valid++ == 0);
    }
    return valid;
}

bool score_fewer_moves(Score a, Score b)
{
    return a.moves != b.moves ? a.moves < b.moves : a.pushes < b.pushes;
}

bool score_fewer_pushes(Score a, Score b)
{
    return a.pushes != b.pushes ? a.pushes < b.pushes : a.moves < b.moves;
}

FinerCounts solution_finer_counts(const char *played)
{
    FinerCounts counts = {0};
    Place player = {0, 0}, last_crate = {0, 0};
    Move last_move = MOVE_WAIT;
    bool was_pushing = false;
    for (Move move; move_from_letter(*played, &move); played++) {
        const bool pushes = *played == move_letter(move, true);
        player = place_beside(player, move);
        counts.player_lines += move != last_move;
        if (pushes) {
            counts.box_lines += move != last_move || !was_pushing;
            counts.box_changes += counts.box_changes == 0 || !place_equal(player, last_crate);
            counts.pushing_sessions += !was_pushing;
            last_crate = place_beside(player, move);
        }
        last_move = move;
        was_pushing = pushes;
    }
    return counts;
}
