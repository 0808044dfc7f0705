/* Hill climbing from a random room to a good puzzle. A change is kept unless it makes the score
 * worse by more than a tolerance, which falls to nothing as the effort runs out. */
#include "generate/design.h"

#include <stdlib.h>

#include "base/memory.h"
#include "generate/draft.h"

enum { MAX_CORRIDOR = 3, FREE_STAIR_STEPS = 2, AREA_PER_UNUSED = 10 };

/* In the units of Farthest.merit, where a line is worth 4 and a switch 10. */
enum {
    UNUSED_COST = 5,
    CORRIDOR_COST = 12,
    STAIR_COST = 14,
    AREA_COST = 12,
    SHORTFALL_COST = 8,
    MOVES_PER_COST = 6,
    NARROW_COST = 10,
    LONE_TARGET_COST = 8,
    FULL_SEARCH_COST = 30,
    CRATE_CONCESSION = 2,
    FIRST_TOLERANCE = 16,
};

/* What drawing and tidying a room cost, as a number of positions. It also bounds the work when
 * no room ever gets as far as a search. */
enum { ROOM_EFFORT = 12, SURVEY_EFFORT = 120 };

/* Fresh rooms compete for the first 1 / DRAWING_SHARE of the effort. The winner starts with
 * FIRST_CRATES, and has all its crates by 1 / GROWING_SHARE of the effort. */
enum { DRAWING_SHARE = 16, GROWING_SHARE = 3, FIRST_CRATES = 3 };

enum { WORTHLESS = INT32_MIN / 2 };

/* What is known of a room that has been searched. A climb that is stuck tries the same rooms again
 * and again, so these are cached. A cached room is charged the same effort as a new one, and so the
 * cache changes no result. */
typedef struct {
    Room room; /* its plot is NULL in an empty slot */
    int32_t positions;
    int32_t merit; /* WORTHLESS if no crate can be pulled; may be overstated until it has a score */
    bool scored;
    int32_t score;
} RoomRating;

enum { CACHE_BITS = 11 };

typedef struct {
    const DesignBrief *brief;
    Pulls *pulls;
    RoomRating *cache;
    int32_t spent;
    Room room; /* the one that the next change is made to */
    int32_t score;
    Room best_room; /* the best that met the brief */
    Farthest best;
    int32_t best_score;
} Climb;

static int32_t excess(int32_t value, int32_t limit)
{
    return value > limit ? value - limit : 0;
}

static int32_t area_error(const DesignBrief *brief, const Survey *survey)
{
    return excess(survey->area, brief->max_area) + excess(brief->min_area, survey->area);
}

static int32_t dullness(const DesignBrief *brief, const Survey *survey)
{
    int32_t cost = UNUSED_COST * survey->unused + survey->moves / MOVES_PER_COST +
                   CORRIDOR_COST * excess(survey->corridor, MAX_CORRIDOR) +
                   AREA_COST * area_error(brief, survey);
    /* Along a diagonal wall every push is a turn, which adds lines but no difficulty. */
    cost += STAIR_COST * excess(survey->stair_steps, FREE_STAIR_STEPS);
    if (brief->spread)
        cost += NARROW_COST * (brief->width - survey->columns + brief->height - survey->rows);
    if (brief->gather)
        cost += LONE_TARGET_COST * excess(brief->crates - 1, survey->target_pairs);
    return cost;
}

/* The cost of having many positions: a search that fills up misses the farthest ones. Each crate
 * still to come will about double their number. */
static int32_t looseness(const DesignBrief *brief, const Farthest *farthest, int32_t missing)
{
    return (int32_t)(((int64_t)FULL_SEARCH_COST * farthest->positions << missing) /
                     brief->search_positions);
}

static bool meets_brief(const DesignBrief *brief, const Farthest *farthest, const Survey *survey)
{
    return farthest->line_count >= brief->min_lines && farthest->crates_home == 0 &&
           survey->unused <= 1 + survey->area / AREA_PER_UNUSED &&
           survey->corridor <= MAX_CORRIDOR && area_error(brief, survey) == 0;
}

/* The doorway, or else the square behind the first push. */
static Square first_stand(const Room *room, const Farthest *farthest)
{
    const PushLine *first = &farthest->lines[0];
    return room->door != NO_SQUARE
               ? room->door
               : plot_neighbour(room->plot, first->crate, move_opposite(first->direction));
}

/* Searches a room, and scores it unless its merit is below `needed`. Keeps the best room so far. */
static RoomRating rate(Climb *climb, const Room *room, int32_t needed)
{
    const DesignBrief *brief = climb->brief;
    Farthest farthest;
    pulls_search(climb->pulls, room, brief->max_lines, needed, &farthest);
    RoomRating rating = {
        .room = *room,
        .positions = farthest.positions,
        .merit = farthest.line_count > 0 ? farthest.merit : WORTHLESS,
    };
    if (rating.merit == WORTHLESS || rating.merit < needed)
        return rating;

    Generated draft = draft_build(room, &farthest, first_stand(room, &farthest));
    const Survey survey = draft_survey(&draft);
    const int32_t missing = brief->crates - draft.level->crate_count;
    generated_free(&draft);
    rating.scored = true;
    rating.score = farthest.merit - dullness(brief, &survey) -
                   SHORTFALL_COST * excess(brief->min_lines, farthest.line_count) -
                   looseness(brief, &farthest, missing);
    if (missing == 0 && rating.score > climb->best_score &&
        meets_brief(brief, &farthest, &survey)) {
        climb->best_room = *room;
        climb->best = farthest;
        climb->best_score = rating.score;
    }
    return rating;
}

/* Moves the climb to `room` if it scores `needed` or more. */
static void consider(Climb *climb, const Room *room, int32_t needed)
{
    RoomRating *rating = &climb->cache[room_hash(room) >> (64 - CACHE_BITS)];
    const bool cached = rating->room.plot && room_equal(&rating->room, room);
    if (!cached || (!rating->scored && rating->merit >= needed))
        *rating = rate(climb, room, needed);
    climb->spent += rating->positions;
    if (!rating->scored || rating->merit < needed)
        return;
    climb->spent += SURVEY_EFFORT;
    if (rating->score >= needed) {
        climb->room = *room;
        climb->score = rating->score;
    }
}

/* Few crates make a small search, so the room finds its shape with few and gains the rest one by
 * one. Starting with many would also leave most of them stuck on their targets. */
static int32_t crates_due(const Climb *climb)
{
    const DesignBrief *brief = climb->brief;
    const int32_t late = excess(brief->crates, FIRST_CRATES);
    const int64_t added = (int64_t)late * climb->spent * GROWING_SHARE / brief->effort;
    return added < late ? brief->crates - late + (int32_t)added : brief->crates;
}

static void advance(Climb *climb, Random *random)
{
    const DesignBrief *brief = climb->brief;
    const int64_t left = excess(brief->effort, climb->spent);
    const int32_t needed = climb->score - (int32_t)(FIRST_TOLERANCE * left / brief->effort);
    const int32_t crates = crates_due(climb);
    Room room = climb->room;
    climb->spent += ROOM_EFFORT;
    if (climb->score == WORTHLESS || climb->spent < brief->effort / DRAWING_SHARE) {
        const int32_t area = brief->min_area * crates / brief->crates + random_pick(random, 8);
        if (room_draw(&room, area, crates, random))
            consider(climb, &room, climb->score + 1);
    } else if (squares_count(room.plot, room.targets) < crates) {
        /* The crate has to go somewhere, so each try lowers the score that the next one needs. */
        if (room_add_target(&room, random)) {
            climb->score -= CRATE_CONCESSION;
            consider(climb, &room, climb->score);
        }
    } else if (brief->spread && room.symmetry == SYMMETRY_NONE && random_pick(random, 8) == 0) {
        if (room_stretch(&room, random))
            consider(climb, &room, needed);
    } else if (room_reshape(&room, random)) {
        consider(climb, &room, needed);
    }
}

/* A random square, so as to give no hint of the first push. Off the targets is easier to read. */
static Square choose_start(const Room *room, const Farthest *farthest, Random *random)
{
    Squares plain = {0};
    for (int32_t word = 0; word < room->plot->words; word++)
        plain[word] = farthest->region[word] & ~room->targets[word];
    const int32_t count = squares_count(room->plot, plain);
    if (room->door != NO_SQUARE || count == 0)
        return first_stand(room, farthest);
    return squares_member(plain, random_pick(random, count));
}

bool design_level(const DesignBrief *brief, Random *random, Generated *generated)
{
    const Plot plot = plot_new(brief->width, brief->height);
    Climb climb = {
        .brief = brief,
        .pulls = pulls_new(&plot, brief->search_positions),
        .cache = memory_new(1 << CACHE_BITS, sizeof(RoomRating)),
        .room = {.plot = &plot, .door = brief->door, .symmetry = brief->symmetry},
        .score = WORTHLESS,
        .best_score = WORTHLESS,
    };
    while (climb.spent < brief->effort && !generate_cancelled(brief->cancel))
        advance(&climb, random);
    pulls_free(climb.pulls);
    free(climb.cache);
    if (climb.best_score == WORTHLESS || generate_cancelled(brief->cancel))
        return false;
    const Square start = choose_start(&climb.best_room, &climb.best, random);
    *generated = draft_build(&climb.best_room, &climb.best, start);
    return true;
}
