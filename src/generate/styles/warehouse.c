/* Makes a warehouse by hill climbing. It draws a floor plan, adds the crates one by one, and all
 * the while moves a crate, a pillar or a door, keeping the changes that make for more parking. */
#include "generate/styles/warehouse.h"

#include "generate/draft.h"
#include "generate/shape.h"
#include "generate/styles/delivery.h"
#include "generate/styles/parking.h"
#include "rules/orientation.h"

typedef struct {
    int32_t crates[3];        /* one is picked, unless the recipe says */
    int32_t least_parked;     /* as ParkingReport.parked_crates; one a crate is always enough */
    int32_t most_parked;      /* more than this earns nothing */
    int32_t search_positions; /* a level that needs a longer search is too hard */
    int32_t effort;           /* as ParkingReport.work, for one climb */
} WarehouseGrade;

static const WarehouseGrade grades[DIFFICULTIES] = {
    [DIFFICULTY_EASY] = {{8, 8, 9}, 3, 6, 150, 6000000},
    [DIFFICULTY_MEDIUM] = {{9, 10, 12}, 6, 13, 600, 20000000},
    [DIFFICULTY_HARD] = {{10, 12, 12}, 10, 22, 1200, 30000000},
    [DIFFICULTY_EXPERT] = {{14, 15, 16}, 12, 40, 2000, 32000000},
};

enum { MIN_CRATES = 8, MAX_CRATES = FLOOR_PLAN_MAX_TARGETS };

/* With the outer wall. The largest leaves room for the game's own lines on a screen of 80 x 24. */
enum { MIN_SIDE = 10, MAX_WIDTH = 24, MAX_HEIGHT = 18 };

/* What a warehouse needs inside its outer wall: so many squares, and so many for each crate. */
enum { BASE_SQUARES = 56, SQUARES_PER_CRATE = 8 };

/* The floor that a plan aims for, likewise. */
enum { BASE_FLOOR = 42, FLOOR_PER_CRATE = 5 };

enum { MIN_ROOMS = 4, PLAN_TRIES = 20000, PLANS_COMPARED = 40, CLIMBS = 4 };

/* The score of a level. */
enum {
    PARKED_MERIT = 24,
    PARKING_PUSH_MERIT = 3,
    JAM_MERIT = 8,
    SEARCH_DOUBLING_MERIT = 8,
    PUSH_MERIT = 1,
    FREE_CRATE_COST = 12,
    UNUSED_COST = 4,
    CORNER_COST = 2,
    PILLAR_COST = 3,
    STAIR_COST = 10,
    FIRST_TOLERANCE = 24,
    CRATE_CONCESSION = 3,
    WORTHLESS = INT32_MIN / 2,
};

/* More pushes than these are a chore, and earn nothing. */
enum { WANTED_PUSHES = 50, WANTED_PUSHES_PER_CRATE = 10, PUSHES_PER_PARKED = 3 };

/* What a change and a survey cost, in the units of effort. */
enum { CHANGE_EFFORT = 40, SURVEY_EFFORT = 2000 };

typedef struct {
    const WarehouseGrade *grade;
    int32_t crates;
    ParkingSearch *search;
    int32_t spent;
    Warehouse current;
    int32_t score;
    Generated best; /* the best finished level so far, if any */
    int32_t best_score;
} WarehouseClimb;

static int32_t smaller(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static int32_t most_crates(const Recipe *recipe)
{
    const int32_t squares = (recipe->width - 2) * (recipe->height - 2);
    return recipe->width ? smaller((squares - BASE_SQUARES) / SQUARES_PER_CRATE, MAX_CRATES)
                         : MAX_CRATES;
}

bool warehouse_accepts(const Recipe *recipe, Text *objection)
{
    if ((recipe->width || recipe->height) &&
        (recipe->width < MIN_SIDE || recipe->width > MAX_WIDTH || recipe->height < MIN_SIDE ||
         recipe->height > MAX_HEIGHT)) {
        text_format(objection,
                    "a warehouse must be from %d to %d squares wide and from %d to %d high, the "
                    "outer wall included",
                    MIN_SIDE, MAX_WIDTH, MIN_SIDE, MAX_HEIGHT);
        return false;
    }
    if (recipe->crates && (recipe->crates < MIN_CRATES || recipe->crates > MAX_CRATES)) {
        text_format(objection, "a warehouse can have from %d to %d crates", MIN_CRATES, MAX_CRATES);
        return false;
    }
    const int32_t crates = recipe->crates ? recipe->crates : MIN_CRATES;
    if (crates > most_crates(recipe)) {
        text_format(objection,
                    "a warehouse with %d crates needs %d squares inside its outer wall, and %dx%d "
                    "has %d",
                    crates, BASE_SQUARES + SQUARES_PER_CRATE * crates, recipe->width,
                    recipe->height, (recipe->width - 2) * (recipe->height - 2));
        return false;
    }
    return true;
}

/* Where a crate may start: outside the goal room, and not on a dead square. */
static void find_storage(const FloorPlan *plan, uint64_t *storage)
{
    const Room *room = &plan->room;
    delivery_sources(room->plot, room->floor, room->targets, storage);
    for (int32_t word = 0; word < room->plot->words; word++)
        storage[word] &= ~plan->goal_room[word];
}

/* A plan is good if it is compact, and crates can come from all over it. */
static int32_t rate_plan(const FloorPlan *plan, int32_t area)
{
    const Room *room = &plan->room;
    Squares storage;
    find_storage(plan, storage);
    Level *level = room_level(room);
    level->player = room_level_square(room, plan->packing_order[0]);
    level_survey(level);
    const FloorBox box = shape_floor_box(level);
    level_free(level);
    const int32_t floor = squares_count(room->plot, room->floor);
    return 200 * squares_count(room->plot, storage) / squares_count(room->plot, plan->interior) +
           200 * floor / ((box.width + 1) * (box.height + 1)) - 2 * (area - smaller(floor, area));
}

static bool choose_plan(FloorPlan *best, const Plot *plot, int32_t crates, Random *random)
{
    const int32_t area = BASE_FLOOR + FLOOR_PER_CRATE * crates;
    int32_t best_rating = WORTHLESS;
    for (int32_t i = 0, compared = 0; i < PLAN_TRIES && compared < PLANS_COMPARED; i++) {
        FloorPlan plan;
        if (!floor_plan_draw(&plan, plot, crates, area, random) || plan.room_count < MIN_ROOMS)
            continue;
        compared++;
        const int32_t rating = rate_plan(&plan, area);
        if (rating > best_rating) {
            *best = plan;
            best_rating = rating;
        }
    }
    return best_rating != WORTHLESS;
}

static int32_t merit(const WarehouseClimb *climb, const ParkingReport *report)
{
    const int32_t parked = smaller(report->parked_crates, climb->grade->most_parked);
    int32_t doublings = 0;
    while (report->positions >> doublings > 1)
        doublings++;
    return PARKED_MERIT * parked + JAM_MERIT * smaller(report->jams, parked / 2) +
           PARKING_PUSH_MERIT * smaller(report->parking_pushes, PUSHES_PER_PARKED * parked) +
           SEARCH_DOUBLING_MERIT * doublings - FREE_CRATE_COST * report->free_crates +
           PUSH_MERIT *
               smaller(report->pushes, WANTED_PUSHES + WANTED_PUSHES_PER_CRATE * climb->crates);
}

/* Moves the climb to `warehouse` if it can be solved and scores `needed` or more. */
static void consider(WarehouseClimb *climb, const Warehouse *warehouse, int32_t needed)
{
    const Room *room = &warehouse->plan.room;
    const int32_t crates = squares_count(room->plot, warehouse->crates);
    /* The limit grows with the crates, which leaves some slack for those still to come. */
    const int32_t limit = FLOOR_PLAN_MAX_TARGETS + climb->grade->search_positions * crates *
                                                       crates / (climb->crates * climb->crates);
    const ParkingReport report = parking_solve(climb->search, warehouse, limit);
    climb->spent += report.work;
    if (!report.solved)
        return;
    int32_t score = merit(climb, &report) - CORNER_COST * floor_plan_corners(&warehouse->plan) -
                    PILLAR_COST * floor_plan_pillars(&warehouse->plan);
    if (score < needed)
        return;

    Generated draft = parking_draft(climb->search);
    const Survey survey = draft_survey(&draft);
    climb->spent += SURVEY_EFFORT;
    score -= UNUSED_COST * survey.unused + STAIR_COST * survey.stair_steps;
    if (score >= needed) {
        climb->current = *warehouse;
        climb->score = score;
    }
    if (crates == climb->crates && score > climb->best_score &&
        report.parked_crates >= smaller(climb->grade->least_parked, crates) &&
        2 * delivery_count_stuck(room, warehouse->crates, warehouse->player) >= crates) {
        generated_free(&climb->best);
        climb->best = draft;

        climb->best_score = score;
    } else {
        generated_free(&draft);
    }
}

static bool is_vacant(const Warehouse *warehouse, Square square)
{
    return square != NO_SQUARE && square != warehouse->player &&
           squares_have(warehouse->plan.room.floor, square) &&
           !squares_have(warehouse->plan.goal_room, square) &&
           !squares_have(warehouse->crates, square);
}

static bool add_crate(Warehouse *warehouse, Random *random)
{
    const Room *room = &warehouse->plan.room;
    Squares storage;
    find_storage(&warehouse->plan, storage);
    if (squares_count(room->plot, storage) == 0)
        return false;
    const Square square = room_pick(room, storage, random);
    if (!is_vacant(warehouse, square))
        return false;
    squares_flip(warehouse->crates, square);
    return true;
}

/* Moves a crate by one square, or to anywhere. */
static bool move_crate(Warehouse *warehouse, Random *random)
{
    const Room *room = &warehouse->plan.room;
    const Square from = room_pick(room, warehouse->crates, random);
    const Square beside = plot_neighbour(room->plot, from, (Move)random_pick(random, DIRECTIONS));
    if (random_pick(random, 2) == 0 && is_vacant(warehouse, beside))
        squares_flip(warehouse->crates, beside);
    else if (!add_crate(warehouse, random))
        return false;
    squares_flip(warehouse->crates, from);
    return true;
}

static bool move_player(Warehouse *warehouse, Random *random)
{
    const Room *room = &warehouse->plan.room;
    const Square square = room_pick(room, room->floor, random);
    if (!is_vacant(warehouse, square))
        return false;
    warehouse->player = square;
    return true;
}

/* Makes one random change. False if it is not worth solving. */
static bool change(Warehouse *warehouse, Random *random)
{
    const int32_t choice = random_pick(random, 20);
    if (choice == 0)
        return move_player(warehouse, random);
    if (choice < 10)
        return move_crate(warehouse, random);
    return floor_plan_alter(&warehouse->plan, random) &&
           squares_have(warehouse->plan.room.floor, warehouse->player);
}

/* A change is kept unless it loses more than a tolerance, which falls to nothing as the effort runs
 * out. The crates all arrive in the first half of the effort. */
static void advance(WarehouseClimb *climb, Random *random)
{
    enum { FIRST_CRATES = 4 };
    const int64_t effort = climb->grade->effort;
    const int32_t due = smaller(FIRST_CRATES + (int32_t)(2 * (climb->crates - FIRST_CRATES) *
                                                         (int64_t)climb->spent / effort),
                                climb->crates);
    Warehouse warehouse = climb->current;
    const int32_t crates = squares_count(warehouse.plan.room.plot, warehouse.crates);
    climb->spent += CHANGE_EFFORT;
    if (crates == 0 || (crates < due && random_pick(random, 4) > 0)) {
        /* The crate has to go somewhere, so each try lowers the score that the next one needs. */
        climb->score -= CRATE_CONCESSION;
        if (add_crate(&warehouse, random))
            consider(climb, &warehouse, climb->score);
    } else if (change(&warehouse, random)) {
        const int64_t tolerance = FIRST_TOLERANCE * (effort - climb->spent) / effort;
        consider(climb, &warehouse, climb->score - (int32_t)tolerance);
    }
}

static bool climb_on(const Plot *plot, const WarehouseGrade *grade, int32_t crates, Random *random,
                     const atomic_bool *cancel, Generated *generated)
{
    WarehouseClimb climb = {
        .grade = grade, .crates = crates, .score = WORTHLESS, .best_score = WORTHLESS};
    if (!choose_plan(&climb.current.plan, plot, crates, random))
        return false;
    const Room *room = &climb.current.plan.room;
    climb.current.player = room_pick(room, climb.current.plan.interior, random);
    climb.search = parking_new(plot, FLOOR_PLAN_MAX_TARGETS + grade->search_positions);
    while (climb.spent < grade->effort && !generate_cancelled(cancel))
        advance(&climb, random);
    parking_free(climb.search);
    if (generate_cancelled(cancel))
        generated_free(&climb.best);
    *generated = climb.best;
    return climb.best.level != NULL;
}

/* Trims the level, and turns it so that the goal room may face any way. */
static void finish(Generated *generated, Orientation orientation)
{
    Level *trimmed = shape_trim(generated->level);
    shape_fill_holes(trimmed);
    level_free(generated->level);
    generated->level = orientation_level(orientation, trimmed);
    orientation_letters(orientation, generated->solution);
    level_free(trimmed);
}

bool warehouse_generate(const Recipe *recipe, const atomic_bool *cancel, Generated *generated)
{
    const WarehouseGrade *grade = &grades[recipe->difficulty];
    /* Each difficulty has its own stream, or a seed would give them much the same plan. */
    Random random = {recipe->seed};
    random.state = random_next(&random) + (uint32_t)recipe->difficulty;
    for (int32_t i = 0; i < CLIMBS && !generate_cancelled(cancel); i++) {
        const int32_t usual = smaller(grade->crates[random_pick(&random, 3)], most_crates(recipe));
        const int32_t crates = recipe->crates ? recipe->crates : usual;
        const int32_t width = recipe->width ? recipe->width - 2 : crates <= 12 ? 17 : 19;
        const int32_t height = recipe->height ? recipe->height - 2 : crates <= 12 ? 11 : 13;
        const Orientation orientation = orientation_at(random_pick(&random, ORIENTATION_COUNT));
        const Plot plot = orientation_swaps_sides(orientation) ? plot_new(height, width)
                                                               : plot_new(width, height);
        if (climb_on(&plot, grade, crates, &random, cancel, generated)) {
            finish(generated, orientation);
            return true;
        }
    }
    return false;
}
