/* The solver's help, in words and marks. */
#include "tui/common/counsel.h"

#include <inttypes.h>
#include <math.h>

/* Most answers come within the patience, so they neither flicker nor race the next key. The live
 * indicator has less, as it holds up every push. Progress is shown seldom, to spare a slow link. */
static const double patience = 0.04, live_patience = 0.01, progress_interval = 0.25;

static const Command asked_by[] = {[QUESTION_CHECK] = COMMAND_CHECK,
                                   [QUESTION_HINT] = COMMAND_HINT,
                                   [QUESTION_SOLUTION] = COMMAND_SOLUTION,
                                   [QUESTION_BACK] = COMMAND_BACK};

static const char *const ways[DIRECTIONS] = {"up", "down", "left", "right"};

Question counsel_question(Command command)
{
    for (Question question = QUESTION_CHECK; question <= QUESTION_BACK; question++)
        if (asked_by[question] == command)
            return question;
    return QUESTION_NONE;
}

void counsel_open(Counsel *counsel, const Ui *ui, const Level *level, const History *history)
{
    *counsel = (Counsel){.level = level,
                         .history = history,
                         .adviser = adviser_new(level, history, ui->settings.budget, ui->wake_fd)};
}

void counsel_close(Counsel *counsel)
{
    adviser_free(counsel->adviser);
    answer_free(&counsel->advice.answer);
    *counsel = (Counsel){0};
}

static void drop_advice(Counsel *counsel)
{
    answer_free(&counsel->advice.answer);
    counsel->advice = (Advice){0};
}

void counsel_clear(Counsel *counsel)
{
    adviser_cancel(counsel->adviser);
    drop_advice(counsel);
    counsel->hinting = false;
}

static bool is_working(const Counsel *counsel)
{
    return adviser_question(counsel->adviser) > QUESTION_LIVE;
}

void counsel_walked(Counsel *counsel)
{
    if (is_working(counsel))
        adviser_cancel(counsel->adviser);
    drop_advice(counsel);
}

static void say_no_solution(const Advice *advice, Ui *ui)
{
    const Answer *answer = &advice->answer;
    const KeyName again = ui_key(ui, asked_by[advice->question]);
    if (answer->verdict == VERDICT_DEAD)
        ui_say(ui, TONE_BAD, "Not solvable: %s. %s goes back.", answer_reason(answer),
               ui_key(ui, COMMAND_BACK).text);
    else if (answer->limit == LIMIT_MEMORY)
        ui_say(ui, TONE_DOUBT, "Unknown: the search filled its %" PRIu32 " MiB. %s tries again.",
               ui->settings.budget.memory_mib, again.text);
    else
        ui_say(ui, TONE_DOUBT, "Unknown: no answer in %.1f s. %s again searches further.",
               answer->seconds, again.text);
}

static void say_hint(Counsel *counsel, Ui *ui)
{
    counsel->hinting = adviser_hint(counsel->level, history_position(counsel->history),
                                    counsel->advice.answer.solution, &counsel->hint);
    if (counsel->hinting)
        ui_say(ui, TONE_GOOD, "Hint: push the marked crate %s.", ways[counsel->hint.direction]);
    else
        ui_say(ui, TONE_GOOD, "Hint: there is nothing left to push.");
}

static void say_back(const Counsel *counsel, Ui *ui)
{
    const Advice *advice = &counsel->advice;
    const int32_t solvable = advice->last_solvable, dead = advice->first_dead;
    const KeyName redo = ui_key(ui, COMMAND_REDO);
    if (advice->answer.verdict == VERDICT_SOLVABLE)
        ui_say(ui, TONE_GOOD, "Solvable: there is nothing to take back.");
    else if (dead == 0)
        ui_say(ui, TONE_BAD, "Not solvable: this level has no solution, even from the start.");
    else if (dead == solvable + 1)
        ui_say(ui, TONE_GOOD,
               "Solvable again: push %d lost the level, going %s from here. %s redoes.", dead,
               ways[history_move(counsel->history, advice->back_to)], redo.text);
    else if (solvable >= 0 && dead > 0)
        ui_say(ui, TONE_GOOD, "Solvable again: one of pushes %d to %d lost the level. %s redoes.",
               solvable + 1, dead, redo.text);
    else if (solvable >= 0)
        ui_say(ui, TONE_GOOD, "Solvable here: from push %d on there was no answer. %s redoes.",
               solvable + 1, redo.text);
    else if (dead > 0)
        ui_say(ui, TONE_DOUBT,
               "Unknown: the level was lost by push %d, maybe sooner. This is just before it.",
               dead);
    else
        say_no_solution(advice, ui);
}

static void say_advice(Counsel *counsel, Ui *ui)
{
    const Question question = counsel->advice.question;
    const Answer *answer = &counsel->advice.answer;
    if (question == QUESTION_BACK)
        say_back(counsel, ui);
    else if (answer->verdict != VERDICT_SOLVABLE)
        say_no_solution(&counsel->advice, ui);
    else if (question == QUESTION_HINT)
        say_hint(counsel, ui);
    else
        ui_say(ui, TONE_GOOD, "Solvable: every crate can still get home.");
}

static Question take(Counsel *counsel, Ui *ui, double wait)
{
    const bool was_working = is_working(counsel);
    if (adviser_take(counsel->adviser, wait, &counsel->advice)) {
        if (was_working)
            say_advice(counsel, ui);
        return counsel->advice.question;
    }
    if (is_working(counsel))
        ui_say(ui, TONE_STRONG, "Searching: %" PRIu64 " positions in %.1f s. %s or a move cancels.",
               adviser_positions(counsel->adviser), adviser_seconds(counsel->adviser),
               ui_key(ui, COMMAND_CANCEL).text);
    return QUESTION_NONE;
}

Question counsel_ask(Counsel *counsel, Ui *ui, Question question)
{
    /* An impatient second press must not start the clock again. */
    if (question == adviser_question(counsel->adviser))
        return take(counsel, ui, 0);
    counsel_clear(counsel);
    adviser_ask(counsel->adviser, question);
    return take(counsel, ui, question == QUESTION_LIVE ? live_patience : patience);
}

Question counsel_take(Counsel *counsel, Ui *ui)
{
    return take(counsel, ui, 0);
}

double counsel_deadline(const Counsel *counsel, double now)
{
    return is_working(counsel) ? now + progress_interval : (double)INFINITY;
}

void counsel_mark(const Counsel *counsel, BoardView *view)
{
    const Answer *answer = &counsel->advice.answer;
    const Position *position = history_position(counsel->history);
    if (counsel->hinting)
        view->looks[counsel->hint.crate] = (uint8_t)(LOOK_HINT_UP + counsel->hint.direction);
    if (counsel->hinting && counsel->advice.question == QUESTION_HINT)
        view->focus = counsel->hint.crate;
    if (counsel->advice.question <= QUESTION_LIVE || answer->verdict != VERDICT_DEAD)
        return;
    for (int32_t i = 0; i < answer->culprit_count; i++) {
        if (position_has_crate(position, answer->culprits[i])) {
            view->looks[answer->culprits[i]] = LOOK_BLAMED;
            view->focus = answer->culprits[i];
        }
    }
}
