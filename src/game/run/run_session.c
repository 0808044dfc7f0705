/* Keeping a session, its run and the saved file in step. */
#include "game/run/run_session.h"

#include "base/memory.h"
#include "game/run/run_saving.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void replace_run(RunSession *session, Run run, bool visiting)
{
    session_drop_board(&session->session);
    run_free(session->run);
    session->run = run;
    session->place = 0;
    session->unsaved = false;
    session->visiting = visiting;
    run.kind->play->show(session);
}

/* A run only goes forward: if another window has taken it further, this one follows. */
static bool catch_up(RunSession *session, Outcome *outcome)
{
    Store *store = session->session.context->store;
    const Run further = session->visiting ? (Run){0} : run_catch_up(store, session->run);
    if (!further.game)
        return false;
    replace_run(session, further, false);
    const bool over = run_result(further).over;
    if (over)
        session->place = run_save(store, further); /* it is saved, but this tells its place */
    outcome_say(outcome, over ? SAY_RUN_ENDED_ELSEWHERE : SAY_RUN_CAUGHT_UP);
    return true;
}

/* Whether the run's result will be ranked against other players'. */
static bool is_contested(const RunSession *session)
{
    const RunResult result = run_result(session->run);
    return session->session.context->policy->daily_ended && result.daily && !result.practice;
}

bool run_session_save(Session *base, Outcome *outcome)
{
    RunSession *session = (RunSession *)base;
    const Policy *policy = base->context->policy;
    if (session->unsaved && !session->visiting) {
        session->unsaved = false;
        /* This comes first, since a run that is saved as ended is never played again. */
        if (is_contested(session) && run_result(session->run).over) {
            char *body = run_format(session->run);
            policy->daily_ended(policy->context, session->run.kind->name, body);
            free(body);
        }
        session->place = run_save(base->context->store, session->run);
        catch_up(session, outcome);
    }
    return progress_retry(base->context->progress);
}

void run_session_save_now(RunSession *session, Outcome *outcome)
{
    session->unsaved = true;
    session_save(&session->session, outcome);
}

void run_session_moved(RunSession *session, bool walked)
{
    session->unsaved = true;
    session_moved(&session->session, walked);
}

static void begin_run(RunSession *session, Run run, Outcome *outcome)
{
    replace_run(session, run, false);
    run.kind->play->greet(session, outcome);
    run_session_save_now(session, outcome);
}

static void leave_run(RunSession *session, Outcome *outcome)
{
    if (session->unsaved)
        session_save(&session->session, outcome);
}

void run_session_begin(RunSession *session, RunKey key, Outcome *outcome)
{
    leave_run(session, outcome);
    begin_run(session, run_open(session->session.context->store, session->run.kind, key), outcome);
}

/* `last` is as for run_next_key(). */
static void begin_new(RunSession *session, const RunKey *last, Outcome *outcome)
{
    const RunKind *kind = session->run.kind;
    if (kind->play->begin_new)
        kind->play->begin_new(session, outcome);
    else
        run_session_begin(session, run_next_key(kind, last), outcome);
}

void run_session_resume(RunSession *session, Outcome *outcome)
{
    leave_run(session, outcome);
    const Run run = run_open_latest(session->session.context->store, session->run.kind);
    if (run.game)
        begin_run(session, run, outcome);
    else
        begin_new(session, NULL, outcome);
}

void run_session_visit(RunSession *session, void *game, Outcome *outcome)
{
    leave_run(session, outcome);
    replace_run(session, (Run){session->run.kind, game}, true);
}

Session *run_session_open(SessionContext *context, const RunKind *kind, const RunKey *key,
                          Outcome *outcome)
{
    RunSession *session = memory_new(1, kind->play->size);
    session_init(&session->session, &kind->play->ops, context);
    session->run.kind = kind;
    if (key)
        run_session_begin(session, *key, outcome);
    else
        run_session_resume(session, outcome);
    return &session->session;
}

void run_session_close(Session *session)
{
    run_free(((RunSession *)session)->run);
    free(session);
}

bool run_session_rewind(Session *base, Command command, Outcome *outcome)
{
    RunSession *session = (RunSession *)base;
    const RunPlay *play = session->run.kind->play;
    const int letter = command == COMMAND_UNDO        ? play->letters.undo
                       : command == COMMAND_UNDO_PUSH ? play->letters.undo_push
                       : command == COMMAND_REDO      ? play->letters.redo
                                                      : play->letters.restart;
    const bool obeyed = play->rewind(session, (char)letter, outcome);
    if (obeyed && command == COMMAND_RESTART)
        outcome_say(outcome, play->restarted);
    return obeyed;
}

void run_session_go_back(Session *base, size_t snapshot, Outcome *outcome)
{
    (void)outcome;
    RunSession *session = (RunSession *)base;
    const Run run = session->run;
    while (history_cursor(base->help.setup.history) > snapshot &&
           run.kind->obey(run.game, run.kind->play->letters.undo))
        continue;
    run_session_moved(session, false);
}

/* Unlike travel, pasted moves may fight. Only what the last of them did is told. */
static void paste(RunSession *session, const char *text, Outcome *outcome)
{
    const size_t said = outcome->said.count;
    if (is_contested(session)) {
        outcome_say(outcome, SAY_PASTE_RANKED);
    } else if (text[strspn(text, "udlrUDLR. \t\r\n")]) {
        outcome_say(outcome, SAY_PASTE_NOT_MOVES);
    } else {
        for (Move move; *text && !run_result(session->run).over; text++) {
            if (!move_from_letter(*text, &move))
                continue;
            outcome->said.count = said;
            if (!session->run.kind->play->paste(session, move, outcome))
                break;
        }
    }
}

void run_session_show(const RunSession *session, const char *seed_label, int32_t hearts,
                      int32_t gold, Scene *scene)
{
    const RunResult result = run_result(session->run);
    Counter *counters = scene->counters;
    counters[COUNTER_FLOOR] = (Counter){"Floor", result.floor, .tone = TONE_STRONG};
    counters[COUNTER_HEARTS] = (Counter){"Hearts", hearts, session->run.kind->play->hearts,
                                         hearts > 1 ? TONE_STRONG : TONE_BAD};
    counters[COUNTER_GOLD] = (Counter){"Gold", gold, .tone = TONE_STRONG};
    counters[COUNTER_SEED] = (Counter){seed_label, .value = result.key.seed};
    scene->caption = scene_text(scene, "%s %" PRIu32 " (generator %" PRIu32 ")", seed_label,
                                result.key.seed, result.generator);
}

Message run_session_rank(const RunSession *session)
{
    const RunResult result = run_result(session->run);
    if (session->place > 1)
        return SAY_RANKED(session->place);
    return message_of(session->place == 1          ? SAY_RANKED_FIRST
                      : result.practice            ? SAY_PRACTICE_UNRANKED
                      : result.key.first_floor > 1 ? SAY_SKIPPING_UNRANKED
                                                   : SAY_UNRANKED);
}

static void list_best_runs(const RunSession *session, RunKey key, Outcome *outcome)
{
    const RunKind *kind = session->run.kind;
    const BestRuns best = run_best_load(session->session.context->store, kind->files, key);
    outcome->page = kind->play->best_title(key);
    outcome_say(outcome, best.count == 0 ? SAY_NO_BEST_RUNS : kind->play->best_heading(key));
    for (size_t place = 1; place <= best.count; place++)
        kind->play->best_row(place, &best.runs[place - 1],
                             place == session->place ? SAY_THIS_RUN : SAY_NOTHING, &outcome->said);
    session_add_shared_tables(session->session.context, outcome);
}

/* An action that finds the run further on was meant for another position, so it is dropped. */
static bool act_in_run(RunSession *session, const Action *action, Outcome *outcome)
{
    if (catch_up(session, outcome) || session->run.kind->play->act(session, action, outcome))
        return true;
    if (action->kind == ACTION_PASTE)
        paste(session, action->text, outcome);
    return action->kind == ACTION_PASTE;
}

bool run_session_act(Session *base, const Action *action, Outcome *outcome)
{
    RunSession *session = (RunSession *)base;
    const RunKind *kind = session->run.kind;
    const RunResult result = run_result(session->run);
    if (action_only_looks(action))
        return false;
    if (action->command == COMMAND_BEST_RUNS)
        list_best_runs(session, result.key, outcome);
    else if (action->command == COMMAND_BROWSE)
        outcome->choice = CHOICE_BROWSE_PACKS;
    else if (!result.over)
        return act_in_run(session, action, outcome);
    else if (action->command == COMMAND_RESTART)
        begin_new(session, &result.key, outcome);
    else if (action->command != COMMAND_CANCEL)
        outcome_say(outcome, result.won ? kind->play->won : kind->play->lost);
    return true;
}
