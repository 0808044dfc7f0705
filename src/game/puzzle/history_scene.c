/* The rows, the timeline and the review's marks. */
#include "game/puzzle/history_scene.h"

#include <inttypes.h>

#include "base/memory.h"
#include "game/puzzle/history_rows.h"
#include "game/puzzle/win_review.h"
#include "rules/stride.h"

static SceneRow show_row(const OpenLevel *open, const HistoryRows *rows, size_t row, Scene *scene)
{
    const Branch *branch = history_rows_branch(rows, row);
    if (branch)
        return (SceneRow){game_tree_name(open, branch),
                          row == 0 ? scene_text(scene, "%zu", branch->length)
                          : branch->fork == branch->length
                              ? scene_text(scene, "at %zu", branch->length)
                              : scene_text(scene, "%zu-%zu", branch->fork + 1, branch->length),
                          branch->depth, false};
    const ListedSolution *solution = history_rows_solution(rows, row);
    Score score;
    solution_list_measure(open, solution, &score, NULL);
    return (SceneRow){
        solution->name,
        score.moves > 0 ? scene_text(scene, "%" PRIu32 ":%" PRIu32, score.moves, score.pushes) : "",
        0, true};
}

static void judge(SceneHistory *history, size_t first, size_t last, Judgement judgement)
{
    history->stretches = memory_grow(history->stretches, &history->stretch_capacity,
                                     history->stretch_count + 1, sizeof *history->stretches);
    if (first <= last)
        history->stretches[history->stretch_count++] = (SceneStretch){first, last, judgement};
}

/* Just before the push that lost the game, its crate is blamed. */
static void show_verdicts(const PuzzleSession *play, const Reply *reply, Scene *scene)
{
    SceneHistory *history = &scene->history;
    const size_t doubt_from = reply->last_solvable >= 0 ? reply->back_to + 1 : 0;
    const size_t lost_from = reply->first_dead >= 0 ? reply->lost_at : history->length + 1;
    if (doubt_from > 0)
        judge(history, 0, doubt_from - 1, JUDGED_SOLVABLE);
    if (lost_from > 0)
        judge(history, doubt_from, lost_from - 1, JUDGED_UNKNOWN);
    judge(history, lost_from, history->length, JUDGED_LOST);
    if (reply->first_dead > 0 && doubt_from == lost_from && history->cursor + 1 == lost_from)
        scene_board_square(&scene->board, session_viewpoint(&play->session),
                           stride_crate(play->open.view.preview, history->cursor))
            ->marks |= MARK_BLAMED;
}

static void show_shortcuts(const OpenLevel *open, SceneHistory *history)
{
    Text moves = {0};
    if (open->review.solution && !open->reverse.level)
        history_spell(open->view.preview, history->length, &moves);
    if (moves.length > 0 && win_review_is_of(&open->review, moves.bytes)) {
        const Shortcuts *shortcuts = &open->review.shortcuts;
        judge(history, 0, history->length, JUDGED_SOLVABLE);
        for (size_t i = 0; i < shortcuts->count; i++)
            judge(history, shortcuts->items[i].from + 1, shortcuts->items[i].to, JUDGED_LONG);
    }
    text_free(&moves);
}

void history_scene(const PuzzleSession *play, Scene *scene)
{
    const OpenLevel *open = &play->open;
    const HistoryView *view = &open->view;
    const Reply *reply = &play->session.help.reply;
    HistoryRows rows = history_rows_of(open);
    SceneHistory *history = &scene->history;
    *history =
        (SceneHistory){memory_new(rows.count, sizeof *history->rows), rows.count,
                       view->selected < rows.count ? view->selected : 0,
                       history_length(view->preview), .cursor = history_cursor(view->preview)};
    history->mark = view->marking ? view->mark : history->cursor;
    for (size_t row = 0; row < rows.count; row++)
        history->rows[row] = show_row(open, &rows, row, scene);
    if (view->selected == 0 && reply->question == QUESTION_REVIEW)
        show_verdicts(play, reply, scene);
    else
        show_shortcuts(open, history);
    const bool solution = history->rows[history->selected].is_solution;
    SCENE_OFFER(scene, {COMMAND_CONFIRM, solution ? "replay" : "play from here"},
                {view->marking || solution ? COMMAND_COPY_MOVES : COMMAND_REVIEW,
                 view->marking || solution ? "copy" : "review"},
                {solution ? COMMAND_OPTIMIZE : COMMAND_BOOKMARK, solution ? "shorten" : "bookmark"},
                {COMMAND_NAME, "name"},
                {view->selected > 0 ? COMMAND_DELETE : COMMAND_MARK,
                 view->selected > 0 ? "delete" : "mark"},
                {COMMAND_HELP, "help"}, {COMMAND_CANCEL, "back"});
    history_rows_free(&rows);
}

void history_prompt(const PuzzleSession *play, Outcome *outcome)
{
    const OpenLevel *open = &play->open;
    HistoryRows rows = history_rows_of(open);
    const ListedSolution *solution =
        open->view.selected < rows.count ? history_rows_solution(&rows, open->view.selected) : NULL;
    if (open->view.marking)
        outcome_say(outcome, SAY_MARKING);
    else if (solution)
        outcome_say(outcome, SAY_CAPITALIZED(solution_list_details(open, solution)));
    else
        outcome_say(outcome, SAY_TIMELINE_TIP);
    history_rows_free(&rows);
}
