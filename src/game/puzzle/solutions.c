/* Replaying, copying, optimizing and deleting a listed solution. */
#include "game/puzzle/solutions.h"

#include <stdlib.h>
#include <string.h>

#include "game/puzzle/backward.h"
#include "game/puzzle/forward.h"
#include "game/puzzle/improvement.h"
#include "game/puzzle/playback.h"
#include "game/puzzle/solution_list.h"

void solutions_list(const PuzzleSession *play, Outcome *outcome)
{
    const SolutionList list = solution_list_gather(&play->open);
    outcome->page = SAY_SOLUTIONS_TITLE;
    for (size_t i = 0; i < list.count; i++)
        solution_list_say(&play->open, &list.items[i], i + 1, outcome);
    outcome_say(outcome, SAY_SOLUTIONS_BY_NUMBER);
    free(list.items);
}

/* Those that the replay key goes through: the ones at hand that are played forward. */
static bool in_rotation(const ListedSolution *item)
{
    return item->moves && !item->reverse;
}

static void replay(PuzzleSession *play, const SolutionList *list, size_t index, Outcome *outcome)
{
    const ListedSolution *item = &list->items[index];
    if (item->reverse) {
        const Solution snapshot =
            collection_solution(play->open.shelf->collection, play->open.index, item->index);
        playback_stop(play);
        backward_enter_snapshot(play, &snapshot, outcome);
        return;
    }
    size_t place = 0, count = 0;
    for (size_t i = 0; i < list->count; i++) {
        count += in_rotation(&list->items[i]);
        place = i == index ? count : place;
    }
    const bool wins = solution_list_measure(&play->open, item, &(Score){0}, NULL);
    playback_replay(
        play, item->moves, item->provenance,
        SAY_REPLAY_CAPTION(place, count, item->name, wins ? SAY_NOTHING : SAY_UNFINISHED));
    play->open.playback.choice = index + 1;
    play->open.playback.choices = count;
}

static void copy_or_optimize(PuzzleSession *play, Command command, const ListedSolution *item,
                             size_t number, Outcome *outcome)
{
    Text moves = {0};
    Score score;
    const bool wins = solution_list_measure(&play->open, item, &score, &moves);
    if (command == COMMAND_COPY_MOVES) {
        text_format(&moves, "%s\n", item->reverse ? item->moves : "");
        session_copy(&play->session, SAY_THE_SOLUTION, moves.bytes, outcome);
    } else if (wins) {
        improvement_ask(play, moves.bytes, command, number, outcome);
    } else {
        outcome_say(outcome, SAY_NOT_A_SOLUTION);
    }
    text_free(&moves);
}

static void take_solvers(PuzzleSession *play, Question answered)
{
    SolverSolution *solver = &play->open.solver;
    if (answered == QUESTION_SOLUTION && solver->help.verdict == VERDICT_SOLVABLE)
        solver->moves = text_release(&solver->help.solution);
}

static void ask_solver(PuzzleSession *play, Outcome *outcome)
{
    SolverSolution *solver = &play->open.solver;
    if (!solver->history) {
        SolverJobSetup setup = play->session.help.setup;
        Position start;
        position_start(&start, setup.level);
        setup.history = solver->history = history_new(setup.level, &start, plain_rules());
        setup.play = PLAY_FORWARD;
        setup.solutions = NULL; /* so that what it finds is its own */
        solver_help_open(&solver->help, &setup);
    }
    take_solvers(play, solver_help_ask(&solver->help, QUESTION_SOLUTION,
                                       session_viewpoint(&play->session), outcome));
}

static void carry_out(PuzzleSession *play, Command command, const SolutionList *list, size_t index,
                      Outcome *outcome)
{
    ListedSolution *item = &list->items[index];
    if (!item->moves) {
        play->open.solver.wanted_for = command;
        ask_solver(play, outcome);
        item->moves = play->open.solver.moves;
    }
    if (!item->moves)
        return;
    if (item->source != FROM_PLAYER)
        forward_aid(play);
    if (command == COMMAND_REPLAY)
        replay(play, list, index, outcome);
    else
        copy_or_optimize(play, command, item, index + 1, outcome);
}

static void delete_own(PuzzleSession *play, const ListedSolution *item, size_t number,
                       Outcome *outcome)
{
    OpenLevel *open = &play->open;
    if (item->source != FROM_PLAYER) {
        outcome_say(outcome, SAY_NOT_YOURS_TO_DELETE);
    } else if (forward_confirm_deletion(play, number, outcome)) {
        puzzle_delete_solution(&open->puzzle, item->index);
        session_changed(&play->session);
        outcome_say(outcome, SAY_DELETED);
    }
}

void solutions_use(PuzzleSession *play, Command command, size_t number, Outcome *outcome)
{
    const SolutionList list = solution_list_gather(&play->open);
    if (number < 1 || number > list.count)
        outcome_say(outcome, SAY_NO_SUCH_SOLUTION(list.count));
    else if (command == COMMAND_DELETE)
        delete_own(play, &list.items[number - 1], number, outcome);
    else if (list.items[number - 1].source == FROM_PLAYER ||
             forward_allow_spoiler(play, command, number, outcome))
        carry_out(play, command, &list, number - 1, outcome);
    free(list.items);
}

void solutions_replay_next(PuzzleSession *play, Outcome *outcome)
{
    const SolutionList list = solution_list_gather(&play->open);
    size_t index = play->open.playback.choice % list.count;
    for (size_t tries = 0; tries < list.count && !in_rotation(&list.items[index]); tries++)
        index = (index + 1) % list.count;
    if (!in_rotation(&list.items[index]))
        outcome_say(outcome, SAY_NOTHING_TO_REPLAY);
    else if (list.items[index].source == FROM_PLAYER ||
             forward_allow_spoiler(play, COMMAND_REPLAY, 0, outcome))
        carry_out(play, COMMAND_REPLAY, &list, index, outcome);
    else
        play->open.playback.paused = true;
    free(list.items);
}

void solutions_tick(PuzzleSession *play, Outcome *outcome)
{
    SolverSolution *solver = &play->open.solver;
    if (solver_help_question(&solver->help) == QUESTION_NONE)
        return;
    take_solvers(play, solver_help_take(&solver->help, session_viewpoint(&play->session), outcome));
    if (!solver->moves)
        return;
    const SolutionList list = solution_list_gather(&play->open);
    carry_out(play, solver->wanted_for, &list, list.count - 1, outcome);
    free(list.items);
}

void solutions_free_solver(SolverSolution *solver)
{
    solver_help_close(&solver->help);
    history_free(solver->history);
    free(solver->moves);
    *solver = (SolverSolution){0};
}
