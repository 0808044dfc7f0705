/* Verdicts and hints, as messages. */
#include "game/editor/editor_messages.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/session/solver_messages.h"

/* The words for a newcomer stand until this many changes have been made. */
enum { WELCOME_STEPS = 3 };

static Message say_solvable(const EditorChecks *checks)
{
    const Optimized *best = &checks->results.best;
    const Answer *answer = &checks->results.answer;
    return SAY_EDIT_SOLVABLE(best->solution ? best->moves : answer->moves,
                             best->solution ? best->pushes : answer->pushes,
                             best->optimal                      ? SAY_EDIT_PROVED
                             : checks_task(checks) == TASK_NONE ? SAY_EDIT_NOT_PROVED
                                                                : SAY_EDIT_SHORTENING);
}

Message editor_say_verdict(const Editor *editor)
{
    const SessionContext *context = editor->session.context;
    const CheckResults *results = &editor->checks.results;
    const Answer *answer = &results->answer;
    if (editor->fault.phrase != SAY_NOTHING)
        return editor->fault;
    if (!results->answered)
        return message_of(SAY_EDIT_SEARCHING);
    if (answer->verdict == VERDICT_SOLVABLE)
        return say_solvable(&editor->checks);
    if (answer->verdict == VERDICT_DEAD)
        return solver_say_dead(answer, (Viewpoint){.level = editor->level});
    return solver_say_unknown(answer, results->turned_away,
                              policy_limit(context->policy, context->budget),
                              COMMAND_SEARCH_LONGER);
}

/* A crate that is pushed has the player on its square next, so one rule finds both kinds. */
bool *editor_find_unused(const Editor *editor)
{
    const Level *level = editor->level;
    const char *solution = checks_solution(&editor->checks);
    if (!solution)
        return NULL;
    bool *unused = memory_new((size_t)level_squares(level), sizeof *unused);
    for (Square square = 0; square < level_squares(level); square++)
        unused[square] = level_has(level, square, TILE_FLOOR) && square != level->player;
    Position position;
    position_start(&position, level);
    for (Move move; move_from_letter(*solution, &move); solution++) {
        if (move_apply(&position, level, plain_rules(), move) & EVENT_PUSHED)
            unused[level_neighbour(level, position.player, move)] = false;
        unused[position.player] = false;
    }
    return unused;
}

static void say_unused(const Editor *editor, Outcome *outcome)
{
    bool *unused = editor_find_unused(editor);
    int32_t floor = 0, crates = 0;
    if (unused) {
        for (Square square = 0; square < level_squares(editor->level); square++)
            *(level_has(editor->level, square, TILE_CRATE) ? &crates : &floor) += unused[square];
        outcome_say(outcome, SAY_EDIT_UNUSED(floor, crates));
    }
    free(unused);
}

static void say_test(const Editor *editor, Outcome *outcome)
{
    const Position *position = editor->test.session->position;
    const bool solved = position_solved(position, editor->level);
    outcome_say(outcome,
                solved ? SAY_EDIT_TEST_SOLVED(position->moves, position->pushes)
                       : SAY_EDIT_IN_TEST(position->moves, position->pushes,
                                          editor->test.follows_solution ? SAY_EDIT_SOLUTION_IN_REDO
                                                                        : SAY_NOTHING));
}

void editor_say_prompt(const Editor *editor, Outcome *outcome)
{
    static const Phrase prompts[] = {[MODE_LINE] = SAY_EDIT_IN_LINE,
                                     [MODE_PLACE] = SAY_EDIT_IN_PLACING,
                                     [MODE_PULL] = SAY_EDIT_IN_PULL,
                                     [MODE_OFFER] = SAY_EDIT_IN_OFFER};
    const Region span = region_between(editor->anchor, editor->cursor);
    if (checks_task(&editor->checks) == TASK_HARDEST)
        outcome_say(outcome, SAY_EDIT_SEEKING_HARDEST);
    else if (editor->mode == MODE_TEST)
        say_test(editor, outcome);
    else if (editor->mode == MODE_RECTANGLE)
        outcome_say(outcome, SAY_EDIT_IN_RECTANGLE(span.width, span.height));
    else if (editor->mode == MODE_SELECT)
        outcome_say(outcome, SAY_EDIT_IN_SELECTION(span.width, span.height));
    else if (editor->mode != MODE_DRAW)
        outcome_say(outcome, prompts[editor->mode]);
    else if (editor->shows_unused)
        say_unused(editor, outcome);
    else if (editor->edits.step_count < WELCOME_STEPS)
        outcome_say(outcome, SAY_EDIT_WELCOME);
}

Phrase editor_say_symmetry(DrawSymmetry symmetry)
{
    static const Phrase names[DRAW_SYMMETRIES] = {SAY_OFF,
                                                  SAY_EDIT_LEFT_AND_RIGHT,
                                                  SAY_EDIT_TOP_AND_BOTTOM,
                                                  SAY_EDIT_BOTH_MIRRORS,
                                                  SAY_EDIT_HALF_TURN,
                                                  SAY_EDIT_QUARTER_TURNS};
    return names[symmetry];
}
