/* Finds a packing plan, by feature-space search. sinks.h explains "start" and "nest". */
#include "solver/fess/planner.h"

#include "solver/fess/advisors.h"
#include "solver/fess/sinks.h"

/* Marks a haul that ends with its crate taken off. No other is rated so well. */
#define SINKING ((Rating)0)

/* What a spot has besides. */
typedef struct {
    Node real; /* in the search's table, as long as no crate has been taken off */
    bool sunk; /* the haul that led here ended with its crate taken off */
} Extra;

struct Planner {
    Kit kit;
    Hauler *hauler;
    const Planning *planning;
    const Word *nest;
    Sinks sinks;
    int32_t *remoteness; /* for each cell, from the nest */
    Fess fess;
    Table table;
    Trail trail;
    Extra *extras;
    size_t extra_capacity;
    bool complete;
};

/* A position, as far as rating it goes. */
typedef struct {
    Bits starts; /* those not used up */
    Bits done;   /* where a crate is no longer astray */
    int32_t features[FEATURES];
} Outlook;

/* The starts that are not used up on the way to a spot. */
static void find_starts(const Planner *planner, int32_t spot, Word *starts)
{
    const Course *course = planner->kit.seeker.course;
    const Spot *spots = planner->fess.spots;
    bits_and(starts, course->goals, course->floor, course->grid->words);
    for (; spot != NO_SPOT && planner->extras[spot].real == NO_NODE; spot = spots[spot].parent)
        if (planner->extras[spot].sunk)
            bits_remove(starts, spots[spot].to);
}

/* Adds what one crate counts for, or takes it away if `sign` is -1. */
static inline void count_crate(const Planner *planner, const Word *done, Cell crate, int32_t sign,
                               int32_t *features)
{
    if (bits_has(done, crate))
        return;
    features[FEATURE_LEFT] += sign;
    features[FEATURE_NESTED] += sign * bits_has(planner->nest, crate);
    features[FEATURE_TIE] -= sign * planner->remoteness[crate];
}

/* Fills in an outlook, given its starts. */
static Rating rate(const Planner *planner, const State *state, Outlook *outlook)
{
    const Course *course = planner->kit.seeker.course;
    const int32_t words = course->grid->words;
    bits_minus(outlook->done, course->grid->floor, course->floor, words);
    if (!planner->planning->sinks_only || !bits_meet(outlook->starts, planner->sinks.cells, words))
        bits_or(outlook->done, outlook->done, outlook->starts, words);
    const Shape shape = hauler_survey(planner->hauler, state);
    int32_t *features = outlook->features;
    for (Feature feature = 0; feature < FEATURES; feature++)
        features[feature] = 0;
    features[FEATURE_REGIONS] = shape.regions;
    features[FEATURE_CUTS] = shape.cuts;
    features[FEATURE_TIE] = TIE_MIDDLE;
    EACH_CELL (crate, state->crates, words)
        count_crate(planner, outlook->done, crate, 1, features);
    return scale_rate(&planner->planning->manner.scale, features);
}

static void rate_haul(const Planner *planner, const Outlook *before, Haul *haul)
{
    int32_t features[FEATURES];
    for (Feature feature = 0; feature < FEATURES; feature++)
        features[feature] = before->features[feature];
    count_crate(planner, before->done, haul->from, -1, features);
    count_crate(planner, before->done, haul->to, 1, features);
    features[FEATURE_REGIONS] += haul->regions;
    features[FEATURE_CUTS] += haul->cuts;
    haul->rating = scale_rate(&planner->planning->manner.scale, features);
}

static bool is_fruitful(void *context, const State *state, const Haul *haul)
{
    const Planner *planner = context;
    State next;
    haul_apply(planner->kit.seeker.course, &next, state, haul);
    return !judge_move(planner->kit.judge, &next, haul->to);
}

/* When a crate can be taken off, nothing else is tried. */
static void expand(Planner *planner, int32_t spot, const State *state, const Outlook *outlook)
{
    const Hauls hauls = hauler_list(planner->hauler, state, state->crates);
    const bool first = planner->fess.spots[spot].offered == 0;
    const Haul *out = first ? sinks_choose(&planner->sinks, state, outlook->starts, hauls) : NULL;
    if (out) {
        Haul sinking = *out;
        sinking.rating = SINKING;
        fess_advise(&planner->fess, spot, &sinking);
        return;
    }
    for (int32_t i = 0; i < hauls.count; i++)
        rate_haul(planner, outlook, &hauls.items[i]);
    effort_spend(planner->kit.seeker.effort, hauls.count);
    if (first)
        advisors_consult(&planner->fess,
                         &(Brief){spot, state, hauls, NO_CELL, is_fruitful, planner});
    fess_offer(&planner->fess, spot, hauls);
}

static bool is_complete(const Planner *planner, const State *state, const Word *starts)
{
    const Course *course = planner->kit.seeker.course;
    Bits loose;
    bits_and(loose, state->crates, course->floor, course->grid->words);
    return bits_within(loose, starts, course->grid->words) && course_done(course, state);
}

/* Until a crate is taken off, the planner's positions are real ones, which other lanes may meet. */
static Node share(Planner *planner, const Choice *choice, const State *state, bool sunk)
{
    const Node parent = choice ? planner->extras[choice->spot].real : NO_NODE;
    Node real = NO_NODE;
    if (!choice || (!sunk && parent != NO_NODE))
        search_visit(&planner->kit.seeker, &planner->trail, state, parent, &real);
    else
        effort_count_position(planner->kit.seeker.effort);
    return real;
}

static void arrive(Planner *planner, const Choice *choice, const State *state)
{
    const bool sunk = choice && choice->rating == SINKING;
    Node node;
    if (!table_add(&planner->table, state, NO_NODE, &node))
        return;
    const Extra extra = {share(planner, choice, state, sunk), sunk};
    if (choice && !sunk && judge_position(planner->kit.judge, state, choice->to))
        return;

    Outlook outlook;
    find_starts(planner, choice ? choice->spot : NO_SPOT, outlook.starts);
    if (sunk)
        bits_remove(outlook.starts, choice->to);
    const int32_t spot =
        fess_add(&planner->fess, choice, node, state, rate(planner, state, &outlook));
    planner->extras = pool_grow(planner->kit.seeker.pool, planner->extras, &planner->extra_capacity,
                                (size_t)spot + 1, sizeof extra);
    planner->extras[spot] = extra;
    if (is_complete(planner, state, outlook.starts)) {
        planner->complete = true;
        planner->fess.best_spot = spot;
    } else {
        expand(planner, spot, state, &outlook);
    }
}

bool planner_advance(Planner *planner)
{
    const Course *course = planner->kit.seeker.course;
    Choice choice;
    if (planner->complete || !fess_next(&planner->fess, &choice))
        return false;
    State state;
    table_recall(&planner->table, planner->fess.spots[choice.spot].node, &state);
    effort_spend(planner->kit.seeker.effort, 10 + flood_work(course->grid));
    if (choice.from == NO_CELL) {
        Outlook outlook;
        find_starts(planner, choice.spot, outlook.starts);
        state_settle(&state, course->grid);
        rate(planner, &state, &outlook);
        expand(planner, choice.spot, &state, &outlook);
        return true;
    }
    choice_apply(&choice, course, &state);
    if (choice.rating != SINKING && judge_move(planner->kit.judge, &state, choice.to))
        return true;
    state_settle(&state, course->grid);
    if (choice.rating == SINKING)
        state_remove(&state, course->grid, choice.to);
    arrive(planner, &choice, &state);
    return true;
}

static void measure_remoteness(Planner *planner)
{
    const Seeker *seeker = &planner->kit.seeker;
    const Course *course = seeker->course;
    const Grid *grid = course->grid;
    planner->remoteness = planner->sinks.walk;
    if (planner->planning->remoteness == FAR_BY_WALKING)
        return;
    const Distance *steps = course->nearest;
    int32_t sign = -1;
    if (planner->planning->remoteness == FAR_BY_PULLS) {
        Lone *lone = lone_new(seeker->pool, grid, way_opposite(course->way));
        lone_set_floor(lone, course->floor);
        steps = lone_measure(lone, planner->nest);
        sign = 1;
    }
    planner->remoteness = pool_new(seeker->pool, (size_t)grid->cells, sizeof(int32_t));
    EACH_CELL (cell, course->floor, grid->words)
        planner->remoteness[cell] = steps[cell] == FAR ? 0 : sign * steps[cell];
}

static void start_from(void *planner, State *state)
{
    arrive(planner, NULL, state);
}

Planner *planner_new(const Kit *kit, Hauler *hauler, const Planning *planning)
{
    const Seeker *seeker = &kit->seeker;
    const Grid *grid = seeker->course->grid;
    Planner *planner = pool_new(seeker->pool, 1, sizeof *planner);
    *planner = (Planner){.kit = *kit, .hauler = hauler, .planning = planning};
    planner->nest = seeker->course->way == BACKWARD ? grid->targets : seeker->search->root.crates;
    sinks_init(&planner->sinks, seeker, planning, planner->nest);
    measure_remoteness(planner);
    table_init(&planner->table, seeker->pool, grid);
    fess_init(&planner->fess, seeker->pool, seeker->effort, grid, &planning->manner);
    search_each_start(seeker, start_from, planner);
    return planner;
}

/* Crates that never got back are asked for first, those furthest from the starts foremost. */
static void write_strays(const Planner *planner, int32_t spot, Plan *plan)
{
    const Course *course = planner->kit.seeker.course;
    const int32_t words = course->grid->words;
    const Word *crates = table_entry(&planner->table, planner->fess.spots[spot].node)->crates;
    Bits strays;
    find_starts(planner, spot, strays);
    EACH_WORD (i, words)
        strays[i] = crates[i] & course->floor[i] & ~strays[i];
    for (Cell furthest; (furthest = bits_first(strays, words)) != NO_CELL;) {
        EACH_CELL (crate, strays, words)
            furthest = course->nearest[crate] > course->nearest[furthest] ? crate : furthest;
        bits_remove(strays, furthest);
        plan_step(plan, NO_CELL, furthest);
    }
}

void planner_write(const Planner *planner, Plan *plan)
{
    const Spot *spots = planner->fess.spots;
    int32_t spot = planner->fess.best_spot;
    if (spot == NO_SPOT)
        return;
    write_strays(planner, spot, plan);
    for (; spots[spot].parent != NO_SPOT; spot = spots[spot].parent)
        plan_step(plan, planner->extras[spot].sunk ? NO_CELL : spots[spot].to, spots[spot].from);
}
