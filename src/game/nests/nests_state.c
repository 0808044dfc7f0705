/* Putting a room on show. */
#include "game/nests/nests_state.h"

void nests_show_floor(NestsSession *nests)
{
    const NestsRun *run = nests->run;
    session_set_board(
        &nests->base.session,
        &(SessionBoard){.level = run->level, .position = &run->position, .history = run->history});
}

void nests_show_stair(NestsSession *nests, Stair stair)
{
    landing_finish(&nests->landing);
    const RoomPreview *room = &nests->landing.rooms[stair];
    nests->selected = stair;
    session_set_board(&nests->base.session,
                      &(SessionBoard){.level = room->level,
                                      .position = history_position(room->history),
                                      .history = room->history});
}

void nests_show_run(NestsSession *nests)
{
    if (nests->run->phase == NESTS_CHOOSING)
        nests_show_stair(nests, STAIR_QUIET);
    else
        nests_show_floor(nests);
}

Move nests_way_of(const Action *action)
{
    Move way = MOVE_WAIT;
    if (action->kind == ACTION_MOVES && action->length == 1)
        move_from_letter(*action->text, &way);
    else
        command_step(action->command, &way);
    return way;
}
