/* A warehouse's floor plan: a goal room, and other rooms joined to it by doors and passages. */
#ifndef GENERATE_STYLES_FLOOR_PLAN_H
#define GENERATE_STYLES_FLOOR_PLAN_H

#include "generate/room.h"

enum { FLOOR_PLAN_MAX_TARGETS = 16 };

typedef struct {
    Room room;         /* all of the floor, and the targets */
    Squares goal_room; /* it never changes, and no crate starts in it */
    Squares interior;  /* of the other rooms, pillars included */
    int32_t room_count;
    /* The targets, in an order in which crates from the goal room's door can fill them. */
    Square packing_order[FLOOR_PLAN_MAX_TARGETS];
} FloorPlan;

/* Draws a plan with about `area` squares of floor. The goal room's door faces right. False if the
 * rooms did not fit, or the targets cannot all be filled. */
bool floor_plan_draw(FloorPlan *plan, const Plot *plot, int32_t targets, int32_t area,
                     Random *random);

/* Adds or removes a pillar or a door. False if that changed nothing or spoilt the plan, which is
 * then of no use. */
bool floor_plan_alter(FloorPlan *plan, Random *random);

/* How many squares of the rooms have been filled. */
int32_t floor_plan_pillars(const FloorPlan *plan);

/* How many corners the walls have. The fewer, the more the plan looks like a building. */
int32_t floor_plan_corners(const FloorPlan *plan);

#endif
