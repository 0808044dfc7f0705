/* Verdicts and hints, as messages. */
#include "game/editor/findings.h"

#include <stdlib.h>

#include "base/memory.h"

/* The words for a newcomer stand until this many changes have been made. */
enum { WELCOME_STEPS = 3 };

static Message say_solvable(const Assessor *assessor)
{
    const Optimized *best = &assessor->assessment.best;
    const Answer *answer = &assessor->assessment.answer;
    return (Message){SAY_EDIT_SOLVABLE,
                     .numbers = {best->solution ? best->moves : answer->moves,
                                 best->solution ? best->pushes : answer->pushes},
                     .parts = {best->optimal                          ? SAY_EDIT_PROVED
                               : assessor_task(assessor) == TASK_NONE ? SAY_EDIT_NOT_PROVED
                                                                      : SAY_EDIT_SHORTENING}};
}

static Message say_dead(const Level *level, const Answer *answer)
{
    Message message = {SAY_NOT_SOLVABLE, .texts = {answer_reason(answer)},
                       .parts = {answer->culprit_count > 0 ? SAY_NAMED_PLACES : SAY_NOTHING}};
    for (int32_t i = 0; i < answer->culprit_count; i++)
        viewpoint_list((Viewpoint){.level = level}, answer->culprits[i], &message);
    return message;
}

Message findings_verdict(const Editor *editor)
{
    const SessionContext *context = editor->session.context;
    const Assessment *assessment = &editor->assessor.assessment;
    const Answer *answer = &assessment->answer;
    if (editor->fault.phrase != SAY_NOTHING)
        return editor->fault;
    if (!assessment->answered)
        return (Message){.phrase = SAY_EDIT_SEARCHING};
    if (answer->verdict == VERDICT_SOLVABLE)
        return say_solvable(&editor->assessor);
    if (answer->verdict == VERDICT_DEAD)
        return say_dead(editor->level, answer);
    return (Message){assessment->turned_away         ? SAY_UNKNOWN_BUSY
                     : answer->limit == LIMIT_MEMORY ? SAY_UNKNOWN_MEMORY
                                                     : SAY_UNKNOWN_TIME,
                     .numbers = {(int64_t)(answer->seconds * 1000),
                                 policy_limit(context->policy, context->budget).memory_mib},
                     .parts = {SAY_EDIT_LONGER_KEY}};
}

/* A crate that is pushed has the player on its square next, so one rule finds both kinds. */
bool findings_unused(const Editor *editor, bool *unused)
{
    const Level *level = editor->level;
    const char *solution = assessor_solution(&editor->assessor);
    if (!solution)
        return false;
    for (Square square = 0; square < level_squares(level); square++)
        unused[square] = level_has(level, square, TILE_FLOOR) && square != level->player;
    Position position;
    position_start(&position, level);
    for (Move move; move_from_letter(*solution, &move); solution++) {
        if (move_apply(&position, level, plain_rules(), move) & EVENT_PUSHED)
            unused[level_neighbour(level, position.player, move)] = false;
        unused[position.player] = false;
    }
    return true;
}

static void say_unused(const Editor *editor, Outcome *outcome)
{
    bool *unused = memory_new(LEVEL_MAX_SQUARES, sizeof *unused);
    Message message = {.phrase = SAY_EDIT_UNUSED};
    if (findings_unused(editor, unused)) {
        for (Square square = 0; square < level_squares(editor->level); square++)
            message.numbers[level_has(editor->level, square, TILE_CRATE)] += unused[square];
        outcome_add(outcome, message);
    }
    free(unused);
}

static void say_test(const Editor *editor, Outcome *outcome)
{
    const Position *position = history_position(editor->test);
    const bool solved = position_solved(position, editor->level);
    outcome_add(outcome,
                (Message){solved ? SAY_EDIT_TEST_SOLVED : SAY_EDIT_IN_TEST,
                          .numbers = {position->moves, position->pushes},
                          .parts = {editor->test_follows_solution ? SAY_EDIT_SOLUTION_IN_REDO
                                                                  : SAY_NOTHING}});
}

void findings_standing(const Editor *editor, Outcome *outcome)
{
    static const Phrase prompts[] = {
        [MODE_LINE] = SAY_EDIT_IN_LINE,        [MODE_RECTANGLE] = SAY_EDIT_IN_RECTANGLE,
        [MODE_SELECT] = SAY_EDIT_IN_SELECTION, [MODE_PLACE] = SAY_EDIT_IN_PLACING,
        [MODE_PULL] = SAY_EDIT_IN_PULL,        [MODE_OFFER] = SAY_EDIT_IN_OFFER};
    const Region span = region_between(editor->anchor, editor->cursor);
    if (assessor_task(&editor->assessor) == TASK_HARDEST)
        outcome_say(outcome, SAY_EDIT_SEEKING_HARDEST);
    else if (editor->mode == MODE_TEST)
        say_test(editor, outcome);
    else if (editor->mode != MODE_DRAW)
        outcome_add(outcome,
                    (Message){prompts[editor->mode], .numbers = {span.width, span.height}});
    else if (editor->shows_unused)
        say_unused(editor, outcome);
    else if (editor->edits.step_count < WELCOME_STEPS)
        outcome_say(outcome, SAY_EDIT_WELCOME);
}

Phrase findings_symmetry(DrawSymmetry symmetry)
{
    static const Phrase names[DRAW_SYMMETRIES] = {SAY_OFF,
                                                  SAY_EDIT_LEFT_AND_RIGHT,
                                                  SAY_EDIT_TOP_AND_BOTTOM,
                                                  SAY_EDIT_BOTH_MIRRORS,
                                                  SAY_EDIT_HALF_TURN,
                                                  SAY_EDIT_QUARTER_TURNS};
    return names[symmetry];
}
