/* Choosing the messages of nests. */
#include "game/nests/nests_messages.h"

#include <stdlib.h>
#include <string.h>

static const char *name_of(const Nest *nest, MonsterForm form)
{
    return piece_info(piece_of_monster(nest->kind, form))->name;
}

/* The bell sounds in the turn in which it is rung, too. */
Message nests_say_tool_effect(ToolKind tool)
{
    return tool == TOOL_BELL    ? SAY_BELL_DOES(BELL_TURNS + 1)
           : tool == TOOL_TAR   ? SAY_TAR_DOES(TAR_TURNS)
           : tool == TOOL_SMOKE ? SAY_SMOKE_DOES(SMOKE_TURNS)
                                : message_of(SAY_DRUM_DOES);
}

void nests_say_pact(Pact pact, bool in_full, Messages *said)
{
    static const Phrase terms[PACT_TERMS][2] = {
        {SAY_LID_IN_SHORT, SAY_LID_IN_FULL},     {SAY_THUD_IN_SHORT, SAY_THUD_IN_FULL},
        {SAY_STAMP_IN_SHORT, SAY_STAMP_IN_FULL}, {SAY_TUSK_IN_SHORT, SAY_TUSK_IN_FULL},
        {SAY_RAGE_IN_SHORT, SAY_RAGE_IN_FULL},   {SAY_ECHO_IN_SHORT, SAY_ECHO_IN_FULL},
        {SAY_STILL_IN_SHORT, SAY_STILL_IN_FULL}, {SAY_HEAVY_IN_SHORT, SAY_HEAVY_IN_FULL},
    };
    for (int32_t i = 0; i < PACT_TERMS; i++)
        if (pact & 1 << i)
            messages_say(said, terms[i][in_full]);
}

static Place place_of(Square square)
{
    return (Place){square % NESTS_WIDTH, square / NESTS_WIDTH};
}

const Nest *nests_find_attacker(const NestsState *state)
{
    for (const Nest *nest = state->nests + state->nest_count; nest-- > state->nests;)
        if (nest->deed == DEED_BIT || nest->deed == DEED_GORED)
            return nest;
    return NULL;
}

const char *nests_say_actor(const Nest *nest)
{
    return name_of(nest, nest->monster == NOWHERE ? FORM_NEST : FORM_MONSTER);
}

Message nests_say_intent(const NestsState *state, const Position *position, const Nest *nest)
{
    if (nest->monster == NOWHERE && position_has_crate(position, nest->square))
        return message_of(SAY_IS_SHUT);
    if (nest->monster == NOWHERE)
        return nest->count > 0 ? SAY_WILL_HATCH(nest->count)
                               : message_of(SAY_WILL_HATCH_WHEN_CLEAR);
    if (nest->rest > 0)
        return nest->rest > 1 ? SAY_WILL_STAY_STUCK(nest->rest) : message_of(SAY_WILL_REST);
    if (nest->aiming)
        return SAY_WILL_CHARGE((Move)nest->aim);
    if (state->bell_turns > 0)
        return message_of(SAY_WILL_FOLLOW_BELL);
    /* The player moves first, so this is about the squares that are one step from theirs too. */
    const Place offset = place_from(place_of(position->player), place_of(nest->monster));
    const int32_t columns = abs(offset.column), rows = abs(offset.row);
    if (nest->kind == MONSTER_BOAR)
        return message_of(columns <= 1 || rows <= 1 ? SAY_WILL_AIM : SAY_WILL_CHASE);
    return message_of(columns + rows <= 2 ? SAY_WILL_BITE : SAY_WILL_CHASE);
}

/* The steps and the wait that have any of these events, with a bit for each Move. */
static uint32_t moves_with(const NestsRun *run, Events events)
{
    uint32_t moves = 0;
    NestsSnapshot after;
    for (Move move = MOVE_UP; move <= MOVE_WAIT; move++)
        if (nests_run_foresee(run, move, &after) & events)
            moves |= 1U << move;
    return moves;
}

uint32_t nests_say_wounding_moves(const NestsRun *run)
{
    return moves_with(run, NESTS_WOUND_EVENTS);
}

bool nests_say_cornered(const NestsRun *run)
{
    return run->phase == NESTS_PLAYING && moves_with(run, EVENT_BITTEN) == moves_with(run, ~0U);
}

void nests_say_forecast(const NestsRun *run, Outcome *outcome)
{
    const size_t first = outcome->said.count;
    for (const Nest *nest = run->state.nests; nest < run->state.nests + run->state.nest_count;
         nest++) {
        const Square square = nest->monster == NOWHERE ? nest->square : nest->monster;
        Message intent = SAY_INTENT(nests_say_actor(nest), place_of(square),
                                    nests_say_intent(&run->state, &run->position, nest));
        intent.continues = outcome->said.count > first;
        if (!position_has_crate(&run->position, square))
            outcome_say(outcome, intent);
    }
    if (run->state.bell_turns > 0)
        outcome_say(outcome, message_flagged(SAY_BELL_SOUNDS(run->state.bell_turns), true, true));
    const uint32_t moves = nests_say_wounding_moves(run), steps = moves & ~(1U << MOVE_WAIT);
    if (moves && !nests_say_cornered(run))
        outcome_say(outcome,
                    steps ? SAY_WOUND_IF_STEP(steps, moves != steps ? SAY_OR_WAIT : SAY_NOTHING)
                          : message_of(SAY_WOUND_IF_WAIT));
}

void nests_say_refusal(const NestsRun *run, Move move, Outcome *outcome)
{
    if (move == MOVE_WAIT && run->state.pact & BANE_STILL)
        outcome_say(outcome, SAY_STILL_IN_FULL);
    else if (move_is_step(move) &&
             nests_monster_at(&run->state, nests_neighbour(run->position.player, move)) >= 0)
        outcome_say(outcome, SAY_HEAVY_IN_FULL);
}

void nests_say_warn(const NestsRun *run, const NestsSnapshot *after, Outcome *outcome)
{
    const int32_t left = after->state.supplies.hearts, lost = run->state.supplies.hearts - left;
    const Nest *attacker = nests_find_attacker(&after->state);
    const Message harm = left == 0   ? message_of(SAY_WOULD_KILL)
                         : lost > 1  ? SAY_WOULD_LOSE_HEARTS(lost)
                         : !attacker ? message_of(SAY_WOULD_DIM)
                         : attacker->deed == DEED_BIT
                             ? SAY_WOULD_BITE(name_of(attacker, FORM_MONSTER))
                             : message_of(SAY_WOULD_GORE);
    outcome_say(outcome, SAY_CONFIRM_WOUND(harm));
}

typedef Message DeedWords(String monster);

/* Tells the deeds that have words in the table. */
static void tell_deeds(const NestsState *state, DeedWords *const words[DEEDS], Outcome *outcome)
{
    for (const Nest *nest = state->nests; nest < state->nests + state->nest_count; nest++)
        if (words[nest->deed])
            outcome_say(outcome, words[nest->deed](name_of(nest, FORM_MONSTER)));
}

/* The crushes come first, so that the word about a coin follows them. */
static void tell_deeds_under_a_pact(const NestsState *state, Events events, Outcome *outcome)
{
    static DeedWords *const crushes[DEEDS] = {[DEED_CRUSHED] = SAY_MONSTER_SQUASHED,
                                              [DEED_STAMPED] = SAY_MONSTER_STAMPED,
                                              [DEED_TUSKED] = SAY_MONSTER_TUSKED};
    static DeedWords *const others[DEEDS] = {[DEED_HATCHED] = SAY_MONSTER_HATCHED,
                                             [DEED_CHARGED] = SAY_MONSTER_MISSES,
                                             [DEED_SWATTED] = SAY_MONSTER_SWATTED,
                                             [DEED_LIDDED] = SAY_MONSTER_LIDDED,
                                             [DEED_STUNNED] = SAY_MONSTER_STUNNED};
    tell_deeds(state, crushes, outcome);
    if (events & EVENT_CRUSHED)
        outcome_say(outcome,
                    message_continuing(events & EVENT_GOLD ? SAY_COIN_TAKEN : SAY_NO_COIN_LEFT));
    tell_deeds(state, others, outcome);
}

static void tell_wounds(const NestsRun *run, NestsEffect effect, Outcome *outcome)
{
    static DeedWords *const wounds[DEEDS] = {
        [DEED_BIT] = SAY_MONSTER_BITES, [DEED_GORED] = SAY_MONSTER_GORES};
    const int32_t hearts = run->state.supplies.hearts;
    tell_deeds(&run->state, wounds, outcome);
    if (effect.events & EVENT_DARKNESS)
        outcome_say(outcome, SAY_DARK_WOUNDS);
    if (effect.wounds > 0 && hearts > 0)
        outcome_say(outcome, message_continuing(hearts == 1 ? message_of(SAY_ONE_HEART_LEFT)
                                                            : SAY_HEARTS_NOW(hearts)));
}

void nests_say_tell(const NestsRun *run, Move move, NestsEffect effect, Outcome *outcome)
{
    static const Phrase uses[TOOL_KINDS] = {[TOOL_BELL] = SAY_BELL_RUNG,
                                            [TOOL_TAR] = SAY_TAR_LAID,
                                            [TOOL_SMOKE] = SAY_SMOKE_BLOWN,
                                            [TOOL_DRUM] = SAY_DRUM_BEATEN};
    static DeedWords *const deeds[DEEDS] = {
        [DEED_HATCHED] = SAY_MONSTER_HATCHED, [DEED_CHARGED] = SAY_MONSTER_MISSES,
        [DEED_STUCK] = SAY_MONSTER_STUCK,     [DEED_CRUSHED] = SAY_MONSTER_CRUSHED,
        [DEED_SWATTED] = SAY_MONSTER_SWATTED, [DEED_DRUMMED] = SAY_MONSTER_DRUMMED,
    };
    const Supplies *supplies = &run->state.supplies;
    if (effect.events & EVENT_TOOL)
        outcome_say(outcome, uses[supplies->tools[move - MOVE_FIRST_TOOL]]);
    if (effect.events & EVENT_SWAPPED)
        outcome_say(outcome, SAY_PLACES_SWAPPED);
    if (run->state.second_rules)
        tell_deeds_under_a_pact(&run->state, effect.events, outcome);
    else
        tell_deeds(&run->state, deeds, outcome);
    tell_wounds(run, effect, outcome);
    const Phrase healed = effect.healed ? SAY_WOUND_HEALED : SAY_NOTHING;
    if (run->phase == NESTS_CHOOSING && run->state.second_rules)
        outcome_say(outcome, SAY_FLOOR_CLEARED_IN(run->floor->number,
                                                  run->accounts[run->floor->number - 1].turns,
                                                  nests_par(run->floor), healed));
    else if (run->phase == NESTS_CHOOSING)
        outcome_say(outcome, SAY_FLOOR_CLEARED(run->floor->number, healed));
    else if (run->phase == NESTS_PLAYING && supplies->oil == NESTS_LOW_OIL)
        outcome_say(outcome, SAY_LAMP_LOW(NESTS_LOW_OIL));
    else if (run->phase == NESTS_PLAYING && supplies->oil == 0 && supplies->dark_turns == 0)
        outcome_say(outcome, SAY_LAMP_OUT);
}

static bool has_kind(const NestsFloor *floor, int32_t kind)
{
    for (int32_t i = 0; i < floor->nest_count; i++)
        if (floor->nests[i].kind == kind)
            return true;
    return false;
}

void nests_say_lessons(const NestsRun *run, Messages *said)
{
    const size_t first = said->count;
    const bool second_rules = run->state.second_rules;
    if (run->floor->number == 1)
        messages_say(said, second_rules ? SAY_LESSON_GOAL_AND_COINS : SAY_LESSON_GOAL);
    if (second_rules && run->floor->number == NESTS_FLOORS)
        messages_say(said, SAY_LESSON_FINALE);
    for (int32_t kind = 0; kind < MONSTER_KINDS; kind++) {
        const NestsFloor *debut = run->record.floors;
        while (debut < run->floor && !has_kind(debut, kind))
            debut++;
        if (debut == run->floor && has_kind(debut, kind))
            messages_say(said, SAY_TEXT(piece_info(piece_of_monster(kind, FORM_MONSTER))->lesson));
    }
    if (said->count == first && run->floor->number == 3)
        messages_say(said, second_rules ? SAY_LESSON_HALF_LAMP : SAY_LESSON_LAMP);
}

static void tell_pact_and_coins(const NestsRun *run, Outcome *outcome)
{
    const size_t first = outcome->said.count;
    Places coins = {0};
    for (int32_t i = 0; i < run->state.nest_count; i++)
        if (run->state.nests[i].coin)
            places_add(&coins, place_of(run->state.nests[i].square));
    nests_say_pact(run->state.pact, true, &outcome->said);
    if (coins.count > 0)
        outcome_say(outcome, SAY_COINS_LEFT_AT(coins));
    messages_narrate_from(&outcome->said, first);
}

void nests_say_status(const NestsRun *run, int32_t lesson, Outcome *outcome)
{
    const Supplies *supplies = &run->state.supplies;
    const PactName pact = pact_name(run->state.pact);
    if (run->state.second_rules) {
        outcome_say(outcome,
                    lesson > 0
                        ? SAY_LESSON_STATUS(lesson)
                        : SAY_PACT_STATUS(run->floor->number,
                                          outline_floors(nests_recipe(run->record.key)),
                                          supplies->hearts, supplies->oil, supplies->purse,
                                          pact.text, run->record.key.seed, run->record.generator));
        if (run->phase == NESTS_PLAYING)
            tell_pact_and_coins(run, outcome);
        return;
    }
    outcome_say(outcome,
                SAY_NESTS_STATUS(run->floor->number, NESTS_FLOORS, supplies->hearts, supplies->oil,
                                 supplies->purse, run->record.key.seed, run->record.generator));
    for (int32_t slot = 0; slot < TOOL_SLOTS; slot++) {
        const ToolKind tool = (ToolKind)supplies->tools[slot];
        if (tool != TOOL_NONE)
            outcome_say(outcome, slot == 0 ? SAY_TOOL_HELD(tool_name(tool), tool_price(tool),
                                                           nests_say_tool_effect(tool))
                                           : SAY_SECOND_TOOL_HELD(tool_name(tool), tool_price(tool),
                                                                  nests_say_tool_effect(tool)));
    }
}

static void tell_prize(const NestsRun *run, const Prize *prize, Messages *said)
{
    const ToolKind dropped = nests_run_tool_to_drop(run);
    if (prize->tool != TOOL_NONE) {
        messages_say(said,
                     dropped == TOOL_NONE
                         ? SAY_PRIZE_TOOL(tool_name(prize->tool), tool_price(prize->tool))
                         : SAY_PRIZE_TOOL_REPLACING(tool_name(prize->tool), tool_price(prize->tool),
                                                    tool_name(dropped)));
        messages_say(said, SAY_PRIZE_TOOL_DOES(nests_say_tool_effect(prize->tool)));
    } else if (prize->hearts > 0) {
        const bool wasted = run->state.supplies.hearts == NESTS_MOST_HEARTS;
        messages_say(said, wasted ? SAY_PRIZE_HEART_WASTED(NESTS_MOST_HEARTS)
                                  : message_of(SAY_PRIZE_HEART));
    } else {
        messages_say(said, prize->oil > 0 ? SAY_PRIZE_OIL(prize->oil) : message_of(SAY_NO_PRIZE));
    }
}

void nests_say_stair(const NestsRun *run, const NestsFloor *floor, Messages *said)
{
    Text kinds = {0};
    for (int32_t i = 0; i < floor->nest_count; i++)
        text_format(&kinds, "%s%s", i > 0 ? ", " : "",
                    monster_name((MonsterKind)floor->nests[i].kind));
    messages_say(said, SAY_STAIR_NESTS(kinds.bytes));
    text_free(&kinds);
    messages_say(said, SAY_STAIR_REFILL(floor->nests[0].refill));
    messages_say(said,
                 floor->second_rules
                     ? SAY_STAIR_OIL_AND_PAR(nests_oil_on_entering(run->state.supplies.oil, floor),
                                             nests_par(floor))
                     : SAY_STAIR_OIL(floor->oil, strlen(floor->proof)));
    tell_prize(run, &floor->prize, said);
}
