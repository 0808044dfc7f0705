/* Keeping a session's board and its saved file in step with its run. */
#include "game/nests/upkeep.h"

#include "game/nests/saving.h"

void upkeep_show_stair(NestsSession *nests, Stair stair)
{
    landing_finish(&nests->landing);
    const RoomPreview *room = &nests->landing.rooms[stair];
    nests->selected = stair;
    session_set_board(&nests->session, &(SessionBoard){.level = room->level,
                                                       .position = history_position(room->history),
                                                       .history = room->history});
}

void upkeep_show_floor(NestsSession *nests)
{
    const NestsRun *run = nests->run;
    if (run->floor->number < NESTS_FLOORS && !nests_run_over(run))
        landing_begin(&nests->landing, run->record.key.seed, run->floor->number + 1,
                      nests->session.context);
    if (run->phase == NESTS_CHOOSING)
        upkeep_show_stair(nests, STAIR_QUIET);
    else
        session_set_board(&nests->session, &(SessionBoard){.level = run->level,
                                                           .position = &run->position,
                                                           .history = run->history});
}

void upkeep_replace_run(NestsSession *nests, NestsRun *run)
{
    session_drop_board(&nests->session);
    nests_run_free(nests->run);
    nests->run = run;
    nests->place = 0;
    nests->reported = nests_run_over(run);
    nests->unsaved = nests_run_over(run); /* saving it again tells its place */
    upkeep_show_floor(nests);
}

bool upkeep_catch_up(NestsSession *nests, Outcome *outcome)
{
    NestsRun *further = nests_catch_up(nests->session.context->store, nests->run);
    if (!further)
        return false;
    upkeep_replace_run(nests, further);
    session_changed(&nests->session);
    outcome_say(outcome, nests_run_over(further) ? SAY_RUN_ENDED_ELSEWHERE : SAY_RUN_CAUGHT_UP);
    return true;
}

bool upkeep_is_ranked(const NestsSession *nests)
{
    const NestsKey key = nests->run->record.key;
    return nests->session.context->policy->daily_ended && key.daily && key.attempt == 1;
}

/* This comes before the ended run is written, so that a kill between them loses no entry. */
static void report_daily(NestsSession *nests)
{
    const Policy *policy = nests->session.context->policy;
    const NestsRecord *record = &nests->run->record;
    if (!upkeep_is_ranked(nests) || nests->reported || !nests_run_over(nests->run))
        return;
    nests->reported = true;
    Text saved = {0};
    nests_record_format(&saved, record);
    policy->daily_ended(policy->context, nests_rule_set.name, saved.bytes);
    text_free(&saved);
}

bool upkeep_save(Session *session, Outcome *outcome)
{
    NestsSession *nests = (NestsSession *)session;
    Store *store = session->context->store;
    if (!nests->unsaved)
        return true;
    report_daily(nests);
    const size_t failures = store_failures(store);
    nests->place = nests_save(store, nests->run);
    nests->unsaved = store_failures(store) > failures;
    upkeep_catch_up(nests, outcome);
    return !nests->unsaved;
}

void upkeep_save_now(NestsSession *nests, Outcome *outcome)
{
    nests->unsaved = true;
    session_save(&nests->session, outcome);
}
