/* Makes a pattern by hill climbing. It changes a symmetric room in ways that keep it symmetric,
 * searches it backward, and rates it by the hardest start whose crates are symmetric too. */
#include "generate/styles/pattern.h"

#include <string.h>

#include "base/memory.h"
#include "generate/draft.h"
#include "generate/shape.h"
#include "generate/styles/delivery.h"
#include "generate/styles/symmetric_room.h"

typedef struct {
    int32_t least_crates, most_crates; /* unless the recipe says */
    int32_t min_returns; /* how often, at the least, a solution goes back to a crate */
    int32_t max_lines;
    int32_t search_positions; /* the most for one room */
    int32_t effort;           /* positions in all, for one climb */
} PatternGrade;

static const PatternGrade grades[DIFFICULTIES] = {
    [DIFFICULTY_EASY] = {4, 5, 3, 16, 4000, 500000},
    [DIFFICULTY_MEDIUM] = {4, 6, 6, 24, 12000, 2000000},
    [DIFFICULTY_HARD] = {5, 8, 9, 36, 24000, 3500000},
    [DIFFICULTY_EXPERT] = {6, 8, 12, MAX_LINES, 40000, 5000000},
};

enum { MIN_CRATES = 4, MAX_CRATES = 8 };

/* With the outer wall. */
enum { MIN_SIDE = 8, MAX_SIDE = 13 };

/* The later climbs have only a mirror, which leaves the most freedom, and few crates. */
enum { CLIMBS = 8, VARIED_CLIMBS = 2 };

enum { CHANGE_EFFORT = 12, SURVEY_EFFORT = 200 };

/* A climb starts from the best of so many fresh rooms, and starts again after so many changes in a
 * row that bring nothing. */
enum { FRESH_ROOMS = 30, PATIENCE = 400 };

enum { TRIED_BITS = 12 };

/* The score of a level. */
enum {
    LINE_MERIT = 4,
    SWITCH_MERIT = 10,
    HOME_MERIT = 16, /* crates that must leave their targets and come back add to the puzzle */
    UNUSED_COST = 3,
    CORRIDOR_COST = 10,
    MAX_CORRIDOR = 3,
    FULL_SEARCH_COST = 20,
    FLAW_COST = 60, /* for a start that the climb may pass through, but not end on */
    TOLERANCE = 10,
    WORTHLESS = INT32_MIN / 2,
};

typedef struct {
    const PatternGrade *grade;
    const SymmetryGroup *group;
    int32_t crates;
    Pulls *pulls;
    int32_t spent;
    Room room;
    int32_t score, positions; /* of that room */
    int32_t rooms_to_draw, idle_changes;
    uint32_t tried[1 << TRIED_BITS]; /* hashes of recent rooms, which are not searched again */
    Generated best;                  /* the best finished level so far, if any */
    int32_t best_score;
} PatternClimb;

/* A position of the last search, as a start. */
typedef struct {
    int32_t position;
    int32_t merit;
    bool flawed;
} PatternStart;

bool pattern_accepts(const Recipe *recipe, Text *objection)
{
    if ((recipe->width || recipe->height) &&
        (recipe->width < MIN_SIDE || recipe->width > MAX_SIDE || recipe->height < MIN_SIDE ||
         recipe->height > MAX_SIDE)) {
        text_format(objection,
                    "each side of a pattern must be from %d to %d squares, the outer wall included",
                    MIN_SIDE, MAX_SIDE);
        return false;
    }
    if (recipe->crates && (recipe->crates < MIN_CRATES || recipe->crates > MAX_CRATES)) {
        text_format(objection, "a pattern can have from %d to %d crates", MIN_CRATES, MAX_CRATES);
        return false;
    }
    if (recipe->crates % 2 != 0 && recipe->width && recipe->width % 2 == 0) {
        text_add(objection, "a pattern with an odd number of crates needs an odd width");
        return false;
    }
    return true;
}

/* Whether the solution moves every crate. One that stays at home might as well be a wall. */
static bool moves_every_crate(const PatternClimb *climb, int32_t position)
{
    PushLine lines[MAX_LINES];
    Squares unmoved = {0};
    memcpy(unmoved, pulls_position(climb->pulls, position).crates,
           (size_t)climb->room.plot->words * sizeof(uint64_t));
    for (int32_t i = pulls_solution(climb->pulls, position, lines) - 1; i >= 0; i--)
        squares_put(unmoved, lines[i].crate, false);
    return squares_count(climb->room.plot, unmoved) == 0;
}

static PatternStart best_start(const PatternClimb *climb, const Room *room)
{
    PatternStart best = {.merit = WORTHLESS};
    for (int32_t i = pulls_count(climb->pulls) - 1; i > 0; i--) {
        const Pulled start = pulls_position(climb->pulls, i);
        int32_t merit = LINE_MERIT * start.lines + SWITCH_MERIT * start.switches +
                        (start.crates_home > 0 ? HOME_MERIT : 0);
        if (merit <= best.merit || start.lines == 0)
            continue;
        /* Crates with no symmetry get a third of their merit, which still shows the climb a way
         * up; and crates with some of the room's get two thirds. */
        const int32_t kept = symmetry_count_kept(climb->group, start.crates);
        if (kept < climb->group->order)
            merit = merit * (kept == 1 ? 1 : 2) / 3;
        if (merit <= best.merit)
            continue;
        const bool flawed = kept == 1 ||
                            start.switches < climb->crates + climb->grade->min_returns ||
                            2 * start.crates_home > climb->crates || !moves_every_crate(climb, i) ||
                            delivery_count_stuck(room, start.crates,
                                                 squares_next(room->plot, start.region, 0)) == 0;
        if (flawed)
            merit -= FLAW_COST;
        if (merit > best.merit)
            best = (PatternStart){i, merit, flawed};
    }
    return best;
}

/* The square of the region that looks best: on an axis, off the targets, and near the centre. */
static Square choose_player(const PatternClimb *climb, const Room *room, const uint64_t *region)
{
    const Plot *plot = room->plot;
    Square best = NO_SQUARE;
    int32_t least = INT32_MAX;
    for (Square square = squares_next(plot, region, 0); square != NO_SQUARE;
         square = squares_next(plot, region, square + 1)) {
        const int32_t across = 2 * (square % plot->width) + 1 - plot->width;
        const int32_t down = 2 * (square / plot->width) + 1 - plot->height;
        const int32_t cost = 1000 * symmetry_orbit_size(climb->group, square) +
                             500 * squares_have(room->targets, square) + across * across +
                             down * down;
        if (cost < least) {
            best = square;
            least = cost;
        }
    }
    return best;
}

/* Notes a room, and returns whether it is new. */
static bool is_untried(PatternClimb *climb, const Room *room)
{
    const uint64_t hash = room_hash(room);
    uint32_t *slot = &climb->tried[hash >> (64 - TRIED_BITS)];
    const bool untried = *slot != (uint32_t)(hash >> 20);
    *slot = (uint32_t)(hash >> 20);
    return untried;
}

/* Moves the climb to `room` if it scores `needed` or more. A room with more than `limit` positions
 * is turned down, since the search has not seen its hardest starts. */
static void consider(PatternClimb *climb, const Room *room, int32_t needed, int32_t limit)
{
    pulls_explore(climb->pulls, room, climb->grade->max_lines, limit);
    const int32_t positions = pulls_count(climb->pulls);
    climb->spent += positions;
    if (positions >= limit)
        return;
    /* The fewest switches take long to find, and can only lower the merit. */
    if (best_start(climb, room).merit < needed)
        return;
    pulls_minimize_switches(climb->pulls);
    const PatternStart best = best_start(climb, room);
    if (best.merit == WORTHLESS || best.merit < needed)
        return;

    const Pulled start = pulls_position(climb->pulls, best.position);
    PushLine lines[MAX_LINES];
    const int32_t line_count = pulls_solution(climb->pulls, best.position, lines);
    Generated draft =
        draft_play(room, start.crates, choose_player(climb, room, start.region), lines, line_count);
    const Survey survey = draft_survey(&draft);
    climb->spent += SURVEY_EFFORT;
    const int32_t score =
        best.merit - UNUSED_COST * survey.unused -
        CORRIDOR_COST * (survey.corridor > MAX_CORRIDOR ? survey.corridor - MAX_CORRIDOR : 0) -
        FULL_SEARCH_COST * positions / climb->grade->search_positions;
    if (score >= needed) {
        climb->room = *room;
        climb->positions = positions;
        climb->idle_changes = 0;
        climb->score = score;
    }
    if (!best.flawed && score > climb->best_score) {
        generated_free(&climb->best);
        climb->best = draft;
        climb->best_score = score;
    } else {
        generated_free(&draft);
    }
}

/* A change is kept unless it loses more than TOLERANCE. The climb starts from a cramped room, which
 * is quick to search, and each change may open it up only so far. */
static void advance(PatternClimb *climb, Random *random)
{
    const int32_t most = climb->grade->search_positions, cramped = most / 16;
    Room room = climb->room;
    climb->spent += CHANGE_EFFORT;
    if (climb->idle_changes > PATIENCE) {
        climb->score = WORTHLESS;
        climb->rooms_to_draw = FRESH_ROOMS;
        climb->idle_changes = 0;
    } else if (climb->score == WORTHLESS || climb->rooms_to_draw > 0) {
        if (symmetric_room_draw(&room, climb->group, climb->crates, random) &&
            is_untried(climb, &room)) {
            climb->rooms_to_draw--;
            consider(climb, &room, climb->score + 1, cramped);
        }
    } else {
        const int32_t limit = cramped + 4 * climb->positions;
        climb->idle_changes++;
        if (symmetric_room_change(&room, climb->group, random) && is_untried(climb, &room))
            consider(climb, &room, climb->score - TOLERANCE, limit < most ? limit : most);
    }
}

/* Picks a plot, a symmetry and a number of crates that go together. */
static int32_t choose_form(const Recipe *recipe, bool varied, Plot *plot, SymmetryGroup *group,
                           Random *random)
{
    static const int32_t sizes[][2] = {{7, 7}, {7, 7}, {8, 8}, {9, 9}, {9, 9}, {9, 7},
                                       {9, 7}, {7, 6}, {9, 6}, {8, 7}, {7, 8}, {11, 7}};
    static const SymmetryKind kinds[] = {SYMMETRY_KIND_MIRROR,       SYMMETRY_KIND_HALF_TURN,
                                         SYMMETRY_KIND_TWO_MIRRORS,  SYMMETRY_KIND_TWO_MIRRORS,
                                         SYMMETRY_KIND_QUARTER_TURN, SYMMETRY_KIND_QUARTER_TURN,
                                         SYMMETRY_KIND_QUARTER_TURN};
    const PatternGrade *grade = &grades[recipe->difficulty];
    for (;;) {
        const int32_t *size = sizes[random_pick(random, COUNT_OF(sizes))];
        *plot = recipe->width ? plot_new(recipe->width - 2, recipe->height - 2)
                              : plot_new(size[0], size[1]);
        const int32_t choices = varied ? grade->most_crates - grade->least_crates + 1 : 2;
        const int32_t usual = grade->least_crates + random_pick(random, choices);
        const int32_t crates = recipe->crates ? recipe->crates : usual;
        const SymmetryKind kind =
            varied ? kinds[random_pick(random, COUNT_OF(kinds))] : SYMMETRY_KIND_MIRROR;
        if (symmetry_group(group, plot, kind) && symmetry_allows(group, crates))
            return crates;
    }
}

/* What one climb asks for and may spend, after `failures` climbs that found nothing. */
static PatternGrade adapt_grade(Difficulty difficulty, const SymmetryGroup *group, int32_t crates,
                                int32_t failures)
{
    /* More crates than usual need the longer search of a grade that has so many. */
    Difficulty work = difficulty;
    while (crates > grades[work].most_crates)
        work++;
    PatternGrade grade = grades[work];
    grade.min_returns = grades[difficulty].min_returns;
    if (group->order == SYMMETRY_MAX_ORDER) {
        /* Four-fold symmetry leaves few rooms to choose from. */
        grade.min_returns = grade.min_returns * 2 / 3;
        grade.effort /= 2;
    } else if (failures > VARIED_CLIMBS) {
        grade.min_returns -= grade.min_returns * (failures - VARIED_CLIMBS) / CLIMBS;
    }
    return grade;
}

bool pattern_generate(const Recipe *recipe, const atomic_bool *cancel, Generated *generated)
{
    /* Each difficulty has its own stream, or a seed would give them much the same room. */
    Random random = {recipe->seed};
    random.state = random_next(&random) + (uint32_t)recipe->difficulty;
    *generated = (Generated){0};
    for (int32_t i = 0; i < CLIMBS && !generated->level && !generate_cancelled(cancel); i++) {
        Plot plot;
        SymmetryGroup group;
        const int32_t crates = choose_form(recipe, i < VARIED_CLIMBS, &plot, &group, &random);
        const PatternGrade grade = adapt_grade(recipe->difficulty, &group, crates, i);
        PatternClimb climb = {
            .grade = &grade,
            .group = &group,
            .crates = crates,
            .pulls = pulls_new(&plot, grade.search_positions),
            .room = {.plot = &plot},
            .score = WORTHLESS,
            .rooms_to_draw = FRESH_ROOMS,
            .best_score = WORTHLESS,
        };
        while (climb.spent < grade.effort && !generate_cancelled(cancel))
            advance(&climb, &random);
        pulls_free(climb.pulls);
        *generated = climb.best;
    }
    if (!generated->level || generate_cancelled(cancel)) {
        generated_free(generated);
        return false;
    }
    Level *trimmed = shape_trim(generated->level);
    shape_fill_holes(trimmed);
    level_free(generated->level);
    generated->level = trimmed;
    return true;
}
