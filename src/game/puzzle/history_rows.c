/* Listing the history, and going to a place in it. */
#include "game/puzzle/history_rows.h"

#include <stdlib.h>

#include "game/puzzle/backward.h"
#include "game/puzzle/forward.h"
#include "game/puzzle/playback.h"
#include "game/puzzle/solutions.h"

HistoryRows history_rows_of(const OpenLevel *open)
{
    HistoryRows rows = {.tree = game_tree_of(open)};
    if (!open->reverse.level)
        rows.solutions = solution_list_gather(open);
    rows.count = rows.tree.count + rows.solutions.count;
    return rows;
}

void history_rows_free(HistoryRows *rows)
{
    free(rows->solutions.items);
}

const Branch *history_rows_branch(const HistoryRows *rows, size_t row)
{
    return row < rows->tree.count ? &rows->tree.branches[row] : NULL;
}

const ListedSolution *history_rows_solution(const HistoryRows *rows, size_t row)
{
    return row < rows->tree.count ? NULL : &rows->solutions.items[row - rows->tree.count];
}

static Message say_branch(const OpenLevel *open, const GameTree *tree, size_t row)
{
    const Branch *branch = &tree->branches[row];
    const Message name = game_tree_name(open, branch);
    if (row == 0)
        return SAY_GAME_LINE(name, history_cursor(open_level_game(open)), branch->length);
    size_t parent = row;
    while (tree->branches[parent].depth >= branch->depth)
        parent--;
    return branch->fork == branch->length
               ? SAY_POINT_LINE(row + 1, name, branch->length, parent + 1)
               : SAY_BRANCH_LINE(row + 1, name, branch->length, parent + 1, branch->fork);
}

void history_rows_say(const OpenLevel *open, Outcome *outcome)
{
    HistoryRows rows = history_rows_of(open);
    outcome->page = SAY_HISTORY_TITLE;
    for (size_t row = 0; row < rows.count; row++) {
        const ListedSolution *solution = history_rows_solution(&rows, row);
        Score score;
        if (!solution) {
            outcome_say(outcome, say_branch(open, &rows.tree, row));
        } else if (solution_list_measure(open, solution, &score, NULL)) {
            outcome_say(outcome, SAY_SOLUTION_ROW(row + 1, solution->name,
                                                  SAY_SCORED(score.moves, score.pushes)));
            outcome_say(outcome,
                        message_continuing(SAY_IN_BRACKETS(solution_list_details(open, solution))));
        } else {
            outcome_say(outcome,
                        SAY_SOLUTION_ROW(row + 1, solution->name, message_of(SAY_NOTHING)));
        }
    }
    outcome_say(outcome, SAY_HISTORY_BY_NUMBER);
    history_rows_free(&rows);
}

void history_rows_jump(PuzzleSession *play, size_t move, Outcome *outcome)
{
    Session *session = &play->session;
    const History *replay = play->open.playback.history;
    const History *line = replay ? replay : open_level_game(&play->open);
    const size_t length = history_length(line), to = move == SIZE_MAX ? length : move;
    if (to > length)
        outcome_say(outcome, SAY_NO_SUCH_MOVE(length));
    else if (to == history_cursor(line))
        outcome_say(outcome, SAY_MOVES_NOW(session->position->moves, message_of(SAY_NOTHING),
                                           message_of(SAY_NOTHING)));
    else if (replay)
        playback_seek(play, to);
    else
        session->ops->go_back(session, to, outcome);
}

static void go_to_branch(PuzzleSession *play, int number, size_t move, Outcome *outcome)
{
    const Bookmark *bookmark = puzzle_bookmark(&play->open.puzzle, number);
    if (!bookmark)
        history_rows_jump(
            play, move == SIZE_MAX ? history_cursor(open_level_game(&play->open)) : move, outcome);
    else if (bookmark->kind == BOOKMARK_REVERSE)
        backward_go_to_line(play, bookmark, move, outcome);
    else
        forward_go_to_bookmark(play, number, move, outcome);
}

void history_rows_go(PuzzleSession *play, size_t row, size_t move, Outcome *outcome)
{
    HistoryRows rows = history_rows_of(&play->open);
    if (row >= rows.count) {
        outcome_say(outcome, SAY_NOT_IN_LIST(rows.count));
    } else if (row < rows.tree.count) {
        go_to_branch(play, rows.tree.branches[row].bookmark, move, outcome);
    } else {
        solutions_use(play, COMMAND_REPLAY, row - rows.tree.count + 1, outcome);
        if (play->open.playback.history && move < play->open.playback.length)
            playback_seek(play, move);
    }
    history_rows_free(&rows);
}
