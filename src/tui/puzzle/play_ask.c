/* Asking the solver from the puzzle screen, and acting on its answers. */
#include "tui/puzzle/play_state.h"

bool play_allow_spoiler(Sitting *sitting, Ui *ui, Command command)
{
    if (sitting->puzzle.record.aided || sitting->warned)
        return true;
    sitting->warned = true;
    ui_say(ui, TONE_DOUBT, "Spoiler: this game will count as aided. Press %s again to see %s.",
           ui_key(ui, command).text, command == COMMAND_HINT ? "a hint" : "a solution");
    return false;
}

/* Acts on advice that has just come, and been put into words. */
static void heed(Play *play, Ui *ui, Question answered)
{
    Sitting *sitting = &play->sitting;
    const Advice *advice = &sitting->counsel.advice;
    if (answered == QUESTION_NONE)
        return;
    sitting->verdict_known = true;
    sitting->verdict = advice->answer.verdict;
    if (answered == QUESTION_BACK && advice->back_to != history_cursor(sitting->puzzle.history)) {
        puzzle_seek(&sitting->puzzle, advice->back_to);
        play_moved(sitting, ui, false);
    } else if ((answered == QUESTION_HINT || answered == QUESTION_SOLUTION) &&
               sitting->verdict == VERDICT_SOLVABLE) {
        puzzle_aid(&sitting->puzzle);
        ui_changed(ui);
        if (answered == QUESTION_SOLUTION)
            play_watch_solution(play, advice->answer.solution);
    }
}

void play_ask(Play *play, Ui *ui, Command command)
{
    Sitting *sitting = &play->sitting;
    const Question question = counsel_question(command);
    const bool spoils = question == QUESTION_HINT || question == QUESTION_SOLUTION;
    if (puzzle_solved(&sitting->puzzle))
        ui_say(ui, TONE_GOOD, "Solvable: every crate is home already.");
    else if (!spoils || play_allow_spoiler(sitting, ui, command))
        heed(play, ui, counsel_ask(&sitting->counsel, ui, question));
}

double play_ask_tick(Play *play, Ui *ui, double now)
{
    Sitting *sitting = &play->sitting;
    Counsel *counsel = &sitting->counsel;
    heed(play, ui, counsel_take(counsel, ui));
    if (ui->settings.live && !sitting->verdict_known && !sitting->playback.moves &&
        adviser_question(counsel->adviser) == QUESTION_NONE)
        heed(play, ui, counsel_ask(counsel, ui, QUESTION_LIVE));
    return counsel_deadline(counsel, now);
}
