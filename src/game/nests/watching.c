/* A line is watched by playing it in a run of its own, which is never saved. */
#include "game/nests/watching.h"

#include <stdlib.h>

#include "base/date.h"
#include "base/memory.h"
#include "game/nests/nests_messages.h"

void watching_clear(NestsWatch *watch)
{
    for (size_t i = 0; i < watch->count; i++) {
        free(watch->lines[i].owner);
        free(watch->lines[i].commands);
    }
    nests_run_free(watch->run);
    *watch = (NestsWatch){0};
}

static size_t length_of(const NestsWatch *watch)
{
    return strlen(watch->lines[watch->shown].commands);
}

static void play_turn(NestsSession *nests, Outcome *outcome)
{
    NestsWatch *watch = &nests->watch;
    const NestsCommand command = (NestsCommand)watch->lines[watch->shown].commands[watch->turn++];
    const NestsEffect effect = nests_run_do(watch->run, command);
    if (outcome && effect.obeyed)
        nests_say_tell(watch->run,
                       history_move(watch->run->history, history_cursor(watch->run->history) - 1),
                       effect, outcome);
}

/* Undo would not give hearts back, so going back is playing again from the start. */
static void show(NestsSession *nests, size_t index, size_t turn)
{
    NestsWatch *watch = &nests->watch;
    const WatchedLine *line = &watch->lines[index];
    const NestsRun *own = nests->base.run.game;
    session_drop_board(&nests->base.session);
    nests_run_free(watch->run);
    nests->run = watch->run = nests_run_visit(own->record.key, &line->floor, line->entered);
    watch->shown = index;
    for (watch->turn = 0; watch->turn < turn && watch->turn < length_of(watch);)
        play_turn(nests, NULL);
    nests_show_floor(nests);
}

/* Each floor has two lines: that of the run, and then par's. */
static void add_lines(NestsWatch *watch, const NestsRun *run, const char *owner)
{
    for (int32_t i = 0; i < run->record.floor_count; i++) {
        const NestsFloor *floor = &run->record.floors[i];
        Text commands = {0};
        nests_run_line(run, i, &commands);
        watch->lines[watch->count++] =
            (WatchedLine){owner ? memory_copy_string(owner) : NULL, false, *floor,
                          run->accounts[i].entered, text_release(&commands)};
        watch->lines[watch->count++] = (WatchedLine){NULL, true, *floor, run->accounts[i].entered,
                                                     memory_copy_string(floor->proof)};
    }
}

uint32_t watching_shared_day(const NestsSession *nests, Phrase *why_not)
{
    const SessionContext *context = nests->base.session.context;
    const RunKey own = run_result(nests->base.run).key;
    const uint32_t date = own.brief ? own.seed : date_today();
    *why_not = context->policy->shared_run ? SAY_FINISH_THE_DAILY_FIRST : SAY_NO_SHARED_RUNS;
    if (!context->policy->shared_run)
        return 0;
    const RunKey key = nests_run_key(outline_daily(date));
    return run_best_load(context->store, &nests_files, key).count > 0 ? date : 0;
}

static void open_shared(NestsSession *nests, size_t row, Outcome *outcome)
{
    const Policy *policy = nests->base.session.context->policy;
    const RunKind *kind = nests->base.run.kind;
    Phrase why_not;
    const uint32_t date = watching_shared_day(nests, &why_not);
    if (date == 0) {
        outcome_say(outcome, why_not);
        return;
    }
    Text owner = {0}, body = {0};
    policy->shared_run(policy->context, kind->name, date, row, &owner, &body);
    const Run run = run_read(kind, text_string(&body));
    if (run.game) {
        session_drop_board(&nests->base.session);
        watching_clear(&nests->watch);
        add_lines(&nests->watch, run.game, text_string(&owner));
        show(nests, 0, 0);
    } else {
        outcome_say(outcome, SAY_NO_RUN_IN_ROW(row));
    }
    run_free(run);
    text_free(&owner);
    text_free(&body);
}

/* It starts on the floor just played, or on the first of a run that is won. A lesson is about its
 * answer, so there it starts on par's line, and may do so at any time. */
void watching_open(NestsSession *nests, size_t row, Outcome *outcome)
{
    const NestsRun *run = nests->base.run.game;
    const RunResult result = nests_run_result(run);
    if (row > 0) {
        open_shared(nests, row, outcome);
    } else if (run->phase == NESTS_PLAYING && nests->lesson == 0) {
        outcome_say(outcome, SAY_WATCH_AFTER_THE_FLOOR);
    } else if (nests_run_is_ranked_daily(run) && !result.over) {
        outcome_say(outcome, SAY_WATCH_AFTER_THE_DAILY);
    } else {
        add_lines(&nests->watch, run, NULL);
        show(nests, nests->lesson > 0 ? 1 : result.won ? 0 : nests->watch.count - 2, 0);
    }
}

static void leave(NestsSession *nests)
{
    session_drop_board(&nests->base.session);
    watching_clear(&nests->watch);
    nests->run = nests->base.run.game;
    nests_show_run(nests);
}

/* The end of a line leads on to the next, and that of the last leads out. */
static void go_on(NestsSession *nests, Outcome *outcome)
{
    const NestsWatch *watch = &nests->watch;
    if (watch->turn < length_of(watch))
        play_turn(nests, outcome);
    else if (watch->shown + 1 < watch->count)
        show(nests, watch->shown + 1, 0);
    else
        leave(nests);
}

bool watching_act(NestsSession *nests, const Action *action, Outcome *outcome)
{
    const NestsWatch *watch = &nests->watch;
    const Command command = action->command;
    const Move way = nests_way_of(action);
    if (way == MOVE_RIGHT || command == COMMAND_CONFIRM || command == COMMAND_REPLAY)
        go_on(nests, outcome);
    else if (way == MOVE_LEFT || command == COMMAND_UNDO)
        show(nests, watch->shown, watch->turn - (watch->turn > 0));
    else if (way == MOVE_UP || way == MOVE_DOWN)
        show(nests, (watch->shown + (way == MOVE_DOWN ? 1 : watch->count - 1)) % watch->count, 0);
    else if (action->kind == ACTION_JUMP)
        show(nests, watch->shown, action->number);
    else if (command == COMMAND_RUN_LEFT || command == COMMAND_RUN_RIGHT)
        show(nests, watch->shown, command == COMMAND_RUN_LEFT ? 0 : SIZE_MAX);
    else if (command == COMMAND_CANCEL)
        leave(nests);
    else if (!action_only_looks(action))
        outcome_say(outcome, SAY_HOW_TO_WATCH);
    else
        return false;
    return true;
}

Message watching_caption(const NestsWatch *watch)
{
    const WatchedLine *line = &watch->lines[watch->shown];
    return SAY_WATCHING(line->is_par  ? message_of(SAY_PARS_LINE)
                        : line->owner ? SAY_THEIR_LINE(line->owner)
                                      : message_of(SAY_YOUR_LINE),
                        line->floor.number, watch->turn, length_of(watch));
}
