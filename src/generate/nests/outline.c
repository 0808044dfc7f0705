/* The shape of a run. cratecrawl(7) tells how the numbers of the second rules were tuned. */
#include "generate/nests/outline.h"

#include <string.h>

#include "base/calendar.h"
#include "base/memory.h"

enum { FIRST_RULES_PRIZE_OIL = 40, PRIZE_OIL = 30 };

/* A daily is played once, and should forgive a mistake. */
enum { DAILY_OIL = 22 };

/* Few, so that there is a way round a boar. Four crates need at least this many: see move_table.h.
 */
enum { HEAVY_ROCKS = 7 };

/* The uses of a seed, each of which has a stream of its own. The floors take those in between. */
enum { USE_PRIZES = 0, USE_ARRIVALS = 1, USE_MONSTERS = 32, USES = 64 };

static Random stream_for(NestsRecipe recipe, int32_t use)
{
    Random mixer = {recipe.seed};
    mixer.state = random_next(&mixer) + (uint32_t)(use + USES * (2 * recipe.pact + recipe.brief));
    return (Random){random_next(&mixer)};
}

Random outline_stream(NestsRecipe recipe, int32_t number, Stair stair)
{
    return stream_for(recipe, number * STAIRS + (int32_t)stair);
}

static void shuffle(Random *random, int32_t *items, int32_t count)
{
    for (int32_t i = count - 1; i > 0; i--) {
        const int32_t other = random_pick(random, i + 1), swapped = items[i];
        items[i] = items[other];
        items[other] = swapped;
    }
}

/* Prizes are dealt from one shuffled pack, so that no tool comes twice. Pacts take the place of
 * tools. */
Prize outline_prize(NestsRecipe recipe, int32_t number)
{
    static const Prize pack[NESTS_FLOORS - 1] = {
        {.tool = TOOL_BELL},
        {.tool = TOOL_TAR},
        {.tool = TOOL_SMOKE},
        {.tool = TOOL_DRUM},
        {.hearts = 1},
        {.hearts = 1},
        {.oil = FIRST_RULES_PRIZE_OIL},
        {.oil = FIRST_RULES_PRIZE_OIL},
    };
    int32_t order[COUNT_OF(pack)] = {0, 1, 2, 3, 4, 5, 6, 7};
    Random random = stream_for(recipe, USE_PRIZES);
    shuffle(&random, order, COUNT_OF(order));
    const int32_t card = order[number - 2];
    if (recipe.pact == NO_PACT)
        return pack[card];
    return card % 4 == 0 ? (Prize){.hearts = 1} : (Prize){.oil = PRIZE_OIL};
}

/* Each kind of monster arrives on a floor of its own, and no room has more than one bat or two
 * boars. */
static NestsOutline by_first_rules(int32_t number, Stair stair)
{
    static const NestsOutline quiet[NESTS_FLOORS] = {
        /* monsters, rocks, moves, spare oil, hatch gap, refill, drafts, passages */
        {"ee", 9, 22, 50, 8, 8, 1, 0},     /* floor 1 */
        {"be", 9, 26, 35, 3, 8, 3, 0},     /* floor 2 */
        {"bee", 9, 30, 35, 3, 8, 4, 0},    /* floor 3 */
        {"oee", 11, 34, 25, 2, 6, 5, 0},   /* floor 4 */
        {"bo?", 11, 38, 25, 2, 6, 6, 0},   /* floor 5 */
        {"b??", 11, 42, 25, 2, 6, 7, 0},   /* floor 6 */
        {"eoe?", 11, 46, 25, 2, 6, 8, 0},  /* floor 7 */
        {"be??", 11, 50, 25, 2, 6, 9, 0},  /* floor 8 */
        {"beo?", 11, 54, 25, 2, 6, 10, 0}, /* floor 9 */
    };
    NestsOutline plan = quiet[number - 1];
    if (stair == STAIR_LOUD) {
        plan.moves += 8;
        plan.spare_oil -= 10;
        plan.hatch_gap = 1;
        plan.refill = 3;
        plan.drafts *= 2;
    }
    return plan;
}

static bool needs_a_boar(Pact pact)
{
    return pact & (BOON_TUSK | BANE_HEAVY);
}

/* The kinds in the order in which they arrive. A boar that is needed comes first or second, and one
 * that cannot be swapped with comes second, since the first kind fills a floor. */
static void order_arrivals(NestsRecipe recipe, int32_t kinds[MONSTER_KINDS])
{
    Random random = stream_for(recipe, USE_ARRIVALS);
    for (int32_t kind = 0; kind < MONSTER_KINDS; kind++)
        kinds[kind] = kind;
    do
        shuffle(&random, kinds, MONSTER_KINDS);
    while ((needs_a_boar(recipe.pact) && kinds[MONSTER_KINDS - 1] == MONSTER_BOAR) ||
           (recipe.pact & BANE_HEAVY && kinds[0] == MONSTER_BOAR));
}

/* A kind is always on the floor where it arrives, and the last floor has them all. The rest are by
 * chance. There is a second bat or boar only where nothing else has arrived, since two boars that
 * have been shut out make for long standoffs. Under tusk and heavy together there may be two, for
 * they can be made to kill each other, and one alone leaves the boon with little to do. */
static void choose_monsters(NestsRecipe recipe, int32_t depth, Random *random, char *letters)
{
    const bool boars_duel = recipe.pact & BOON_TUSK && recipe.pact & BANE_HEAVY;
    const int32_t most[MONSTER_KINDS] = {1, 3, boars_duel ? 2 : 1};
    const int32_t wanted = (int32_t)strlen(letters);
    int32_t arrivals[MONSTER_KINDS], chosen[MAX_NESTS], counts[MONSTER_KINDS] = {0};
    int32_t arrived = 0, count = 0;
    order_arrivals(recipe, arrivals);
    /* Three nests may be more than the bats and the boars can fill. */
    const int32_t arrives_at[MONSTER_KINDS] = {1, 2, arrivals[2] == MONSTER_BEETLE ? 3 : 5};
    for (; arrived < MONSTER_KINDS && arrives_at[arrived] <= depth; arrived++) {
        const int32_t kind = arrivals[arrived];
        if (depth <= 2 || arrives_at[arrived] == depth || depth == NESTS_FLOORS ||
            (kind == MONSTER_BOAR && needs_a_boar(recipe.pact)))
            counts[chosen[count++] = kind]++;
    }
    while (count < wanted) {
        const int32_t kind = arrivals[random_pick(random, arrived)];
        if (counts[kind] < most[kind] || arrived == 1)
            counts[chosen[count++] = kind]++;
    }
    shuffle(random, chosen, count);
    for (int32_t i = 0; i < count; i++)
        letters[i] = "beo"[chosen[i]];
}

/* Pacts differ in how much they help or harm, so the floors under each are eased until all of a
 * rank are about as hard to win. Only the mean of the banes counts, so a further one is not made up
 * for. */
static int32_t easing(Pact pact)
{
    enum { EACH = PACT_TERMS / 2 };
    static const int32_t easings[EACH][EACH] = {
        /* rage, echo, still, heavy */
        {0, -13, 4, 0},  /* lid */
        {17, -7, 3, 15}, /* thud */
        {5, -3, 11, 14}, /* stamp */
        {3, -6, 10, 23}, /* tusk */
    };
    int32_t sum = 0;
    for (int32_t bane = 0; bane < EACH; bane++)
        if (pact & BANE_RAGE << bane)
            sum += easings[__builtin_ctz(pact)][bane];
    return sum / pact_rank(pact);
}

/* A daily's floors are like the second, the fifth and the eighth. The ninth is the finale, where
 * every nest hatches at once and soon hatches again. */
static NestsOutline by_second_rules(NestsRecipe recipe, int32_t number, Stair stair)
{
    static const NestsOutline quiet[NESTS_FLOORS] = {
        /* a letter for each nest, rocks, moves, spare oil, hatch gap, refill, drafts, passages */
        {"??", 9, 20, 34, 8, 8, 18, 5},    /* floor 1 */
        {"??", 9, 26, 28, 3, 8, 18, 5},    /* floor 2 */
        {"???", 9, 28, 28, 2, 6, 18, 5},   /* floor 3 */
        {"???", 9, 32, 28, 2, 5, 18, 5},   /* floor 4 */
        {"???", 9, 36, 28, 2, 5, 18, 5},   /* floor 5 */
        {"???", 9, 40, 28, 2, 5, 18, 5},   /* floor 6 */
        {"????", 11, 42, 28, 2, 5, 18, 5}, /* floor 7 */
        {"????", 11, 46, 28, 2, 5, 18, 5}, /* floor 8 */
        {"????", 11, 54, 28, 0, 3, 18, 5}, /* floor 9 */
    };
    const int32_t depth = recipe.brief ? 3 * number - 1 : number;
    NestsOutline plan = quiet[depth - 1];
    Random random = stream_for(recipe, USE_MONSTERS + number * STAIRS + (int32_t)stair);
    choose_monsters(recipe, depth, &random, plan.monsters);
    if (recipe.pact & BANE_HEAVY)
        plan.rocks = HEAVY_ROCKS;
    const int32_t ease = recipe.brief && easing(recipe.pact) < 0 ? 0 : easing(recipe.pact);
    plan.moves -= ease * (depth + 3) / (NESTS_FLOORS + 3);
    if (stair == STAIR_LOUD) {
        plan.moves += 6;
        plan.spare_oil -= 5;
        plan.hatch_gap = plan.hatch_gap > 0;
        plan.refill = 3;
    }
    if (recipe.brief) {
        plan.spare_oil += DAILY_OIL;
        plan.drafts /= 4;
        plan.passages = 2;
        plan.refill += 2;
    }
    plan.refill += ease > 0 ? ease / 4 : 0;
    plan.spare_oil += ease < 0 ? ease / 3 : 0;
    return plan;
}

NestsOutline outline_for(NestsRecipe recipe, int32_t number, Stair stair)
{
    return recipe.pact == NO_PACT ? by_first_rules(number, stair)
                                  : by_second_rules(recipe, number, stair);
}

/* The stride takes the days through every pact of the first rank, with another boon each day. */
NestsRecipe outline_daily(uint32_t date)
{
    enum { STRIDE = 4, FIRST = 6 };
    const int32_t index = (FIRST + calendar_day_number(date) * STRIDE) % pact_count(1);
    return (NestsRecipe){date, pact_at(1, index), true};
}

Pact outline_offer(uint32_t seed, int32_t rank, int32_t which)
{
    Random random = stream_for((NestsRecipe){.seed = seed}, USE_ARRIVALS);
    const Pact first = pact_at(rank, random_pick(&random, pact_count(rank)));
    Pact second = first;
    while (second & first & PACT_BOONS || !((second ^ first) & PACT_BANES))
        second = pact_at(rank, random_pick(&random, pact_count(rank)));
    return which == 0 ? first : second;
}
