/* Finds a packing plan, by feature-space search. sinks.h explains "start" and "packed set". */
#include "solver/fess/planner.h"

#include "solver/fess/fess.h"
#include "solver/fess/sinks.h"

/* Marks a macro move that ends with its crate taken off. No other is rated so well. */
#define SINKING ((Rating)0)

/* What the planner keeps for each FessNode. */
typedef struct {
    NodeId real; /* in the search's table, as long as no crate has been taken off */
    bool sunk;   /* the macro move that led here ended with its crate taken off */
} PlannerNode;

struct Planner {
    SearchContext context;
    MacroGen *generator;
    const PlannerParams *planning;
    const Word *packed;
    Sinks sinks;
    int32_t *remoteness; /* for each cell, from the packed set */
    Fess fess;
    StateTable table;
    VisitedSet visited;
    PlannerNode *extras;
    size_t extra_capacity;
    bool complete;
};

/* A position, as far as rating it goes. */
typedef struct {
    Bits starts; /* those not used up */
    Bits done;   /* where a crate counts as taken back */
    int32_t features[FEATURES];
} PlannerFeatures;

/* The starts that are not used up on the way to a node. */
static void find_starts(const Planner *planner, int32_t index, Word *starts)
{
    const Course *course = planner->context.course;
    const FessNode *nodes = planner->fess.nodes;
    bits_and(starts, course->goals, course->floor, course->grid->words);
    for (; index != NO_FESS_NODE && planner->extras[index].real == NO_NODE;
         index = nodes[index].parent)
        if (planner->extras[index].sunk)
            bits_remove(starts, nodes[index].to);
}

/* Adds what one crate counts for, or takes it away if `sign` is -1. */
static inline void count_crate(const Planner *planner, const Word *done, Cell crate, int32_t sign,
                               int32_t *features)
{
    if (bits_has(done, crate))
        return;
    features[FEATURE_LEFT] += sign;
    features[FEATURE_STILL_PACKED] += sign * bits_has(planner->packed, crate);
    features[FEATURE_TIE] -= sign * planner->remoteness[crate];
}

/* Fills in an outlook, given its starts. */
static Rating rate(const Planner *planner, const SearchState *state, PlannerFeatures *outlook)
{
    const Course *course = planner->context.course;
    const int32_t words = course->grid->words;
    bits_minus(outlook->done, course->grid->floor, course->floor, words);
    if (!planner->planning->sinks_only || !bits_meet(outlook->starts, planner->sinks.cells, words))
        bits_or(outlook->done, outlook->done, outlook->starts, words);
    const Connectivity connectivity = macro_connectivity(planner->generator, state);
    int32_t *features = outlook->features;
    for (Feature feature = 0; feature < FEATURES; feature++)
        features[feature] = 0;
    features[FEATURE_CONNECTIVITY] = connectivity.regions;
    features[FEATURE_ROOM_CONNECTIVITY] = connectivity.cuts;
    features[FEATURE_TIE] = TIE_MIDDLE;
    EACH_CELL (crate, state->crates, words)
        count_crate(planner, outlook->done, crate, 1, features);
    return scale_rate(&planner->planning->params.scale, features);
}

static void rate_macro(const Planner *planner, const PlannerFeatures *before, MacroMove *macro)
{
    int32_t features[FEATURES];
    for (Feature feature = 0; feature < FEATURES; feature++)
        features[feature] = before->features[feature];
    count_crate(planner, before->done, macro->from, -1, features);
    count_crate(planner, before->done, macro->to, 1, features);
    features[FEATURE_CONNECTIVITY] += macro->regions;
    features[FEATURE_ROOM_CONNECTIVITY] += macro->cuts;
    macro->rating = scale_rate(&planner->planning->params.scale, features);
}

static bool is_worth_trying(void *user, const SearchState *state, const MacroMove *macro)
{
    const Planner *planner = user;
    SearchState next;
    macro_apply(planner->context.course, &next, state, macro);
    return !deadlock_after_push(planner->context.deadlocks, &next, macro->to);
}

/* Returns whether there is such a macro move. */
static bool advise_sinking(Planner *planner, int32_t index, const MacroMove *out)
{
    if (out) {
        MacroMove sinking = *out;
        sinking.rating = SINKING;
        fess_advise(&planner->fess, index, &sinking);
    }
    return out != NULL;
}

/* When a crate can be taken off, nothing else is tried. After one has been, the next often can. */
static void expand(Planner *planner, int32_t index, const SearchState *state,
                   const PlannerFeatures *outlook)
{
    const Sinks *sinks = &planner->sinks;
    const FessNode *node = &planner->fess.nodes[index];
    const bool first = node->offered == 0;
    const bool likely = node->parent == NO_FESS_NODE || planner->extras[index].sunk;
    if (first && likely && planner->context.course->goal_count >= MANY_CRATES &&
        advise_sinking(planner, index,
                       sinks_find(sinks, planner->generator, state, outlook->starts)))
        return;
    const MacroList macros = macro_list(planner->generator, state, state->crates);
    if (first &&
        advise_sinking(planner, index, sinks_choose(sinks, state, outlook->starts, macros)))
        return;
    for (int32_t i = 0; i < macros.count; i++)
        rate_macro(planner, outlook, &macros.items[i]);
    work_spend(planner->context.counter, macros.count);
    if (first)
        fess_consult(&planner->fess,
                     &(Consultation){index, state, macros, NO_CELL, is_worth_trying, planner});
    fess_offer(&planner->fess, index, macros);
}

static bool is_complete(const Planner *planner, const SearchState *state, const Word *starts)
{
    const Course *course = planner->context.course;
    Bits loose;
    bits_and(loose, state->crates, course->floor, course->grid->words);
    return bits_within(loose, starts, course->grid->words) && course_done(course, state);
}

/* Until a crate is taken off, the planner's positions are real ones, which other strategies may
 * meet. */
static NodeId share(Planner *planner, const FessChoice *choice, const SearchState *state, bool sunk)
{
    const NodeId parent = choice ? planner->extras[choice->index].real : NO_NODE;
    NodeId real = NO_NODE;
    if (!choice || (!sunk && parent != NO_NODE))
        search_visit(&planner->context, &planner->visited, state, parent, &real);
    else
        work_count_position(planner->context.counter);
    return real;
}

static void arrive(Planner *planner, const FessChoice *choice, const SearchState *state)
{
    const bool sunk = choice && choice->rating == SINKING;
    NodeId node;
    if (!table_add(&planner->table, state, NO_NODE, &node))
        return;
    const PlannerNode extra = {share(planner, choice, state, sunk), sunk};
    if (choice && !sunk && deadlock_in_position(planner->context.deadlocks, state, choice->to))
        return;

    PlannerFeatures outlook;
    find_starts(planner, choice ? choice->index : NO_FESS_NODE, outlook.starts);
    if (sunk)
        bits_remove(outlook.starts, choice->to);
    const int32_t index =
        fess_add(&planner->fess, choice, node, state, rate(planner, state, &outlook));
    planner->extras = pool_grow(planner->context.pool, planner->extras, &planner->extra_capacity,
                                (size_t)index + 1, sizeof extra);
    planner->extras[index] = extra;
    if (is_complete(planner, state, outlook.starts)) {
        planner->complete = true;
        planner->fess.best = index;
    } else {
        expand(planner, index, state, &outlook);
    }
}

bool planner_advance(Planner *planner)
{
    const Course *course = planner->context.course;
    FessChoice choice;
    if (planner->complete || !fess_next(&planner->fess, &choice))
        return false;
    SearchState state;
    table_recall(&planner->table, planner->fess.nodes[choice.index].node, &state);
    work_spend(planner->context.counter, 10 + flood_work(course->grid));
    if (choice.from == NO_CELL) {
        PlannerFeatures outlook;
        find_starts(planner, choice.index, outlook.starts);
        state_settle(&state, course->grid);
        rate(planner, &state, &outlook);
        expand(planner, choice.index, &state, &outlook);
        return true;
    }
    fess_apply(&choice, course, &state);
    if (choice.rating != SINKING &&
        deadlock_after_push(planner->context.deadlocks, &state, choice.to))
        return true;
    state_settle(&state, course->grid);
    if (choice.rating == SINKING)
        state_remove(&state, course->grid, choice.to);
    arrive(planner, &choice, &state);
    return true;
}

static void measure_remoteness(Planner *planner)
{
    const SearchContext *context = &planner->context;
    const Course *course = context->course;
    const Grid *grid = course->grid;
    planner->remoteness = planner->sinks.walk;
    if (planner->planning->far_by_walking)
        return;
    PushDistances *distances = distances_new(context->pool, grid, way_opposite(course->way));
    distances_set_floor(distances, course->floor);
    const Distance *steps = distances_measure(distances, planner->packed);
    planner->remoteness = pool_new(context->pool, (size_t)grid->cells, sizeof(int32_t));
    EACH_CELL (cell, course->floor, grid->words)
        planner->remoteness[cell] = steps[cell] == FAR ? 0 : steps[cell];
}

static void start_from(void *planner, SearchState *state)
{
    arrive(planner, NULL, state);
}

Planner *planner_new(const SearchContext *context, const PlannerParams *planning)
{
    const Grid *grid = context->course->grid;
    Planner *planner = pool_new(context->pool, 1, sizeof *planner);
    *planner = (Planner){.context = *context, .planning = planning};
    planner->generator = macro_gen_new(context->pool, context->counter, context->course);
    planner->packed = grid->targets;
    sinks_init(&planner->sinks, context, planning, planner->packed);
    measure_remoteness(planner);
    table_init(&planner->table, context->pool, grid);
    fess_init(&planner->fess, context->pool, context->counter, grid, &planning->params);
    search_each_start(context, start_from, planner);
    return planner;
}

bool planner_complete(const Planner *planner)
{
    return planner->complete;
}

int32_t planner_least_left(const Planner *planner)
{
    return fess_least_left(&planner->fess);
}

/* Crates that never got back are asked for first, those furthest from the starts foremost. */
static void write_strays(const Planner *planner, int32_t index, Plan *plan)
{
    const Course *course = planner->context.course;
    const int32_t words = course->grid->words;
    const Word *crates = table_entry(&planner->table, planner->fess.nodes[index].node)->crates;
    Bits strays;
    find_starts(planner, index, strays);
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
    const FessNode *nodes = planner->fess.nodes;
    int32_t index = planner->fess.best;
    if (index == NO_FESS_NODE)
        return;
    write_strays(planner, index, plan);
    for (; nodes[index].parent != NO_FESS_NODE; index = nodes[index].parent)
        plan_step(plan, planner->extras[index].sunk ? NO_CELL : nodes[index].to, nodes[index].from);
}
