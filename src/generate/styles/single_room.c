/* The room style: what each difficulty asks for, and what cannot be asked. */
#include "generate/styles/single_room.h"

#include "generate/design.h"
#include "generate/pulls.h"
#include "generate/shape.h"

typedef struct {
    int32_t crates;
    int32_t min_lines; /* for each crate */
    int32_t headroom;  /* how many more lines than that a level may have */
    int32_t search_positions, effort;
} RoomGrade;

static const RoomGrade grades[DIFFICULTIES] = {
    [DIFFICULTY_EASY] = {2, 2, 4, 1000, 30000},
    [DIFFICULTY_MEDIUM] = {3, 3, 6, 3000, 300000},
    [DIFFICULTY_HARD] = {4, 4, 12, 6000, 2000000},
    [DIFFICULTY_EXPERT] = {6, 5, MAX_LINES, 24000, 10000000},
};

/* A crate needs its target and room to be pushed: with fewer squares than this for each, inside
 * the wall, there is nothing to search for. */
enum { SQUARES_PER_CRATE = 4 };

/* What the generator gives each crate when the choice is its own. */
enum { ROOMY_SQUARES_PER_CRATE = 10 };

/* Each crate beyond this many is asked to add only one line, since the room gets crowded. */
enum { MANY_CRATES = 6 };

/* A larger room has to be stretched to fill its size, which no symmetry survives. */
enum { LARGEST_SYMMETRIC = 100 };

/* A climb can get stuck in a poor room, so there are a few rounds, each from a fresh one. The
 * later rounds drop symmetry and the other wishes about how the level looks. */
enum { ROUNDS = 5, STYLED_ROUNDS = 2 };

static int32_t clamp(int32_t value, int32_t least, int32_t most)
{
    return value < least ? least : value > most ? most : value;
}

static int32_t inner_area(const Recipe *recipe)
{
    return (recipe->width - 2) * (recipe->height - 2);
}

static bool is_sized(const Recipe *recipe)
{
    return recipe->width != 0 || recipe->height != 0;
}

static bool is_side(int32_t length)
{
    return length >= GENERATE_MIN_SIDE && length <= GENERATE_MAX_SIDE;
}

bool single_room_accepts(const Recipe *recipe, Text *objection)
{
    if (is_sized(recipe) && !(is_side(recipe->width) && is_side(recipe->height))) {
        text_format(objection, "each side must be from %d to %d squares, the outer wall included",
                    GENERATE_MIN_SIDE, GENERATE_MAX_SIDE);
        return false;
    }
    if (recipe->crates < 0 || recipe->crates > GENERATE_MAX_CRATES) {
        text_format(objection, "a level can have from 1 to %d crates", GENERATE_MAX_CRATES);
        return false;
    }
    if (is_sized(recipe) && recipe->crates > inner_area(recipe) / SQUARES_PER_CRATE) {
        text_format(objection, "%d crates cannot move in %dx%d, which has room for %d at most",
                    recipe->crates, recipe->width, recipe->height,
                    inner_area(recipe) / SQUARES_PER_CRATE);
        return false;
    }
    return true;
}

static DesignBrief write_brief(const Recipe *recipe, Random *random)
{
    const RoomGrade *grade = &grades[recipe->difficulty];
    DesignBrief brief = {.door = NO_SQUARE,
                         .crates = recipe->crates ? recipe->crates : grade->crates};
    if (is_sized(recipe)) {
        brief.width = recipe->width - 2;
        brief.height = recipe->height - 2;
        brief.spread = true;
        if (!recipe->crates)
            brief.crates = clamp(inner_area(recipe) / ROOMY_SQUARES_PER_CRATE, 1, grade->crates);
    } else {
        /* A room of 64 squares fits one word of a set, which is the fastest to search. */
        const int32_t squares =
            brief.crates <= MANY_CRATES ? clamp(24 + 10 * brief.crates, 0, 64) : 96;
        brief.height = clamp(4 + brief.crates / 2, 5, 6) + random_pick(random, 3);
        brief.width = squares / brief.height;
    }
    const int32_t squares = brief.width * brief.height;
    brief.min_area = clamp(10 + 2 * brief.crates, 0, squares / 2);
    brief.max_area = squares;
    const int32_t counted = clamp(brief.crates, 0, MANY_CRATES);
    brief.min_lines = grade->min_lines * counted + brief.crates - counted;
    brief.max_lines = clamp(grade->min_lines * brief.crates + grade->headroom, 0, MAX_LINES);
    brief.gather = random_pick(random, 2) == 0;
    const int32_t look = random_pick(random, 6);
    if (look <= SYMMETRY_HALF_TURN && squares <= LARGEST_SYMMETRIC)
        brief.symmetry = (Symmetry)look;

    /* More crates mean more positions, so they get the longer search of a higher difficulty. */
    const RoomGrade *work =
        &grades[clamp(brief.crates - 2, (int32_t)recipe->difficulty, DIFFICULTY_EXPERT)];
    brief.search_positions = work->search_positions;
    brief.effort = work == grade ? grade->effort : work->effort / 2;
    return brief;
}

bool single_room_is_unlikely(const Recipe *recipe, Text *objection)
{
    if (recipe->width != GENERATE_MIN_SIDE && recipe->height != GENERATE_MIN_SIDE)
        return false;
    /* With only three rows or columns, crates can hardly pass each other. The best that climbs
     * were seen to reach is 19 lines in 24 squares, and 31 lines in 66. */
    const int32_t reachable = 15 + inner_area(recipe) / 4;
    const DesignBrief brief = write_brief(recipe, &(Random){0});
    if (brief.min_lines <= reachable)
        return false;
    text_format(objection, "%dx%d is too narrow for %d crates at difficulty %s", recipe->width,
                recipe->height, brief.crates, difficulty_name(recipe->difficulty));
    return true;
}

bool single_room_generate(const Recipe *recipe, const atomic_bool *cancel, Generated *generated)
{
    Random random = {recipe->seed};
    for (int32_t round = 0; round < ROUNDS && !generate_cancelled(cancel); round++) {
        DesignBrief brief = write_brief(recipe, &random);
        brief.cancel = cancel;
        if (round >= STYLED_ROUNDS) {
            brief.spread = brief.gather = false;
            brief.symmetry = SYMMETRY_NONE;
        }
        if (!design_level(&brief, &random, generated))
            continue;
        if (!is_sized(recipe)) {
            Level *trimmed = shape_trim(generated->level);
            level_free(generated->level);
            generated->level = trimmed;
        }
        return true;
    }
    return false;
}
