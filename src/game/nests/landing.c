/* Making the rooms below a floor ahead of time. */
#include "game/nests/landing.h"

#include "generate/nests/floors.h"

static void make_rooms(void *context, const Budget *budget)
{
    (void)budget;
    Landing *landing = context;
    for (Stair stair = STAIR_QUIET; stair <= STAIR_LOUD; stair++) {
        RoomPreview *room = &landing->rooms[stair];
        Position start;
        room->floor = nests_floor_generate(landing->recipe, landing->number, stair);
        room->level = nests_floor_level(&room->floor);
        room->state = nests_floor_state(&room->floor, (Supplies){0});
        position_start(&start, room->level);
        room->history = history_new(room->level, &start, nests_rules(&room->state));
    }
}

void landing_begin(Landing *landing, NestsRecipe recipe, int32_t number,
                   const SessionContext *context)
{
    landing_clear(landing);
    landing->recipe = recipe;
    landing->number = number;
    job_start(&landing->job, &(JobSetup){make_rooms, landing, .policy = context->policy,
                                         .light = true, .wake_fd = context->wake_fd});
}

void landing_finish(Landing *landing)
{
    job_wait(&landing->job);
}

void landing_clear(Landing *landing)
{
    landing_finish(landing);
    for (RoomPreview *room = landing->rooms; room < landing->rooms + STAIRS; room++) {
        history_free(room->history);
        level_free(room->level);
        *room = (RoomPreview){0};
    }
}
