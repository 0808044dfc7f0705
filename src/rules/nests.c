/* The rules of nests. A turn is the player's move, then each nest's, and then the lamp burns. */
#include "rules/nests.h"

#include "rules/plain.h"

/* What stays the same while the nests take their turns. */
typedef struct {
    NestsState *state;
    Square player;
    Square quarry; /* what monsters chase and aim at: the player, or a bell that still sounds */
    SquareSet crates;
    SquareSet open; /* floor without a crate */
} NestsTurn;

const char *monster_name(MonsterKind kind)
{
    static const char *const names[MONSTER_KINDS] = {
        [MONSTER_BAT] = "bat", [MONSTER_BEETLE] = "beetle", [MONSTER_BOAR] = "boar"};
    return names[kind];
}

static const struct {
    const char *name;
    int32_t price;
} tools[TOOL_KINDS] = {
    [TOOL_NONE] = {"none", 0},   [TOOL_BELL] = {"bell", 2}, [TOOL_TAR] = {"tar", 1},
    [TOOL_SMOKE] = {"smoke", 3}, [TOOL_DRUM] = {"drum", 2},
};

const char *tool_name(ToolKind tool)
{
    return tools[tool].name;
}

int32_t tool_price(ToolKind tool)
{
    return tools[tool].price;
}

int32_t nests_monster_at(const NestsState *state, Square square)
{
    for (int32_t i = 0; i < state->nest_count && square != NOWHERE; i++)
        if (state->nests[i].monster == square)
            return i;
    return -1;
}

int32_t nests_nest_at(const NestsState *state, Square square)
{
    for (int32_t i = 0; i < state->nest_count; i++)
        if (state->nests[i].square == square)
            return i;
    return -1;
}

void nests_restore(NestsState *state, const NestsState *snapshot)
{
    const Supplies now = state->supplies;
    *state = *snapshot;
    state->supplies.hearts = now.hearts;
    state->supplies.oil = now.oil;
    state->supplies.dark_turns = now.dark_turns;
}

static SquareSet monster_squares(const NestsState *state)
{
    SquareSet squares = 0;
    for (int32_t i = 0; i < state->nest_count; i++)
        squares |= square_set_of(state->nests[i].monster);
    return squares & state->floor;
}

/* The squares of `clear` that follow `from` in a direction, up to the first that is not. */
static SquareSet line_from(Square from, Move direction, SquareSet clear)
{
    SquareSet line = 0;
    for (Square at = nests_neighbour(from, direction); square_set_has(clear, at);
         at = nests_neighbour(at, direction))
        line |= square_set_of(at);
    return line;
}

SquareSet nests_charge_line(const NestsState *state, const Position *position, const Nest *boar)
{
    const SquareSet clear = state->floor & ~nests_crates(position) & ~monster_squares(state);
    return boar->aiming ? line_from(boar->monster, (Move)boar->aim, clear) : 0;
}

/* The nest rests for what is left of this turn. Otherwise it would count down once before the
 * player saw its full count. */
static void kill_monster(Nest *nest, Deed how)
{
    *nest = (Nest){.square = nest->square,
                   .kind = nest->kind,
                   .count = nest->refill,
                   .refill = nest->refill,
                   .rest = 1,
                   .deed = (uint8_t)how,
                   .coin = nest->coin};
}

/* Kills a monster in a way that pays. */
static Events crush(NestsState *state, Nest *nest, Deed how)
{
    const bool pays = nest->coin || !state->second_rules;
    kill_monster(nest, how);
    nest->coin = false;
    state->supplies.purse += pays;
    return EVENT_CRUSHED | (pays ? EVENT_GOLD : 0U);
}

bool nests_is_raging(const NestsState *state, SquareSet crates, const Nest *nest)
{
    return state->pact & BANE_RAGE && nest->monster != NOWHERE &&
           square_set_has(crates, nest->square);
}

/* Returns whether the monster stuck in tar there. */
static bool move_monster(NestsState *state, Nest *nest, Square square)
{
    nest->monster = (uint8_t)square;
    if (!square_set_has(state->tar, square))
        return false;
    state->tar &= ~square_set_of(square);
    nest->rest = TAR_TURNS;
    nest->deed = DEED_STUCK;
    return true;
}

static Events wound(Supplies *supplies, Event cause)
{
    supplies->hearts -= supplies->hearts > 0;
    return cause | (supplies->hearts == 0 ? EVENT_DIED : 0U);
}

/* The monsters' turns */

/* One step of a shortest path to the quarry. The monster stays if there is no path, or if someone
 * stands on every square that would do. */
static void chase(const NestsTurn *turn, Nest *nest)
{
    const SquareSet beside = square_set_beside(square_set_of(nest->monster));
    SquareSet reached = square_set_of(turn->quarry);
    if (nest->monster == turn->quarry)
        return;
    while (!(reached & beside)) {
        const SquareSet wider = reached | (square_set_beside(reached) & turn->open);
        if (wider == reached)
            return;
        reached = wider;
    }
    const SquareSet steps =
        reached & turn->open & ~monster_squares(turn->state) & ~square_set_of(turn->player);
    for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
        const Square next = nests_neighbour(nest->monster, direction);
        if (square_set_has(steps, next)) {
            nest->deed = DEED_CHASED;
            move_monster(turn->state, nest, next);
            return;
        }
    }
}

static Events bite_or_chase(const NestsTurn *turn, Nest *nest)
{
    if (turn->state->bell_turns > 0 ||
        !square_set_has(square_set_beside(square_set_of(nest->monster)), turn->player)) {
        chase(turn, nest);
        return 0;
    }
    nest->deed = DEED_BIT;
    return wound(&turn->state->supplies, EVENT_BITTEN);
}

static Events aim_or_chase(const NestsTurn *turn, Nest *boar)
{
    const SquareSet clear = turn->open & ~monster_squares(turn->state);
    for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
        if (square_set_has(line_from(boar->monster, direction, clear), turn->quarry)) {
            boar->aiming = true;
            boar->aim = (uint8_t)direction;
            boar->deed = DEED_AIMED;
            return EVENT_AIMED;
        }
    }
    chase(turn, boar);
    return 0;
}

/* A victim whose nest has had its turn needs no rest. */
static Events gore_monster(NestsState *state, const Nest *boar, Square square)
{
    const int32_t index = nests_monster_at(state, square);
    if (index < 0 || !(state->pact & BOON_TUSK))
        return 0;
    Nest *victim = &state->nests[index];
    const Events events = crush(state, victim, DEED_TUSKED);
    victim->rest = victim > boar;
    return events;
}

/* The boar runs until it is blocked. It wounds a player who blocks it. */
static Events charge(const NestsTurn *turn, Nest *boar)
{
    NestsState *state = turn->state;
    const SquareSet clear = turn->open & ~monster_squares(state) & ~square_set_of(turn->player);
    boar->aiming = false;
    boar->rest = BOAR_REST_TURNS;
    boar->deed = DEED_CHARGED;
    Square next = nests_neighbour(boar->monster, (Move)boar->aim);
    for (; square_set_has(clear, next); next = nests_neighbour(next, (Move)boar->aim))
        if (move_monster(state, boar, next))
            return EVENT_CHARGED;
    if (next != turn->player)
        return EVENT_CHARGED | gore_monster(state, boar, next);
    boar->deed = DEED_GORED;
    return EVENT_CHARGED | wound(&state->supplies, EVENT_BITTEN);
}

static Events count_down(const NestsTurn *turn, Nest *nest)
{
    if (square_set_has(turn->crates, nest->square))
        return 0;
    if (nest->count > 0)
        nest->count--;
    if (nest->count > 0 || nest->square == turn->player ||
        nests_monster_at(turn->state, nest->square) >= 0)
        return 0;
    nest->deed = DEED_HATCHED;
    move_monster(turn->state, nest, nest->square);
    return EVENT_HATCHED;
}

static Events act(const NestsTurn *turn, Nest *nest)
{
    if (nest->rest > 0) {
        nest->rest--;
        return 0;
    }
    if (nest->monster == NOWHERE)
        return count_down(turn, nest);
    if (nest->kind == MONSTER_BOAR)
        return nest->aiming ? charge(turn, nest) : aim_or_chase(turn, nest);
    if (nest->kind == MONSTER_BEETLE)
        nest->rest = BEETLE_REST_TURNS;
    return bite_or_chase(turn, nest);
}

static Events nests_act(const Position *position, NestsState *state)
{
    const SquareSet crates = nests_crates(position);
    const NestsTurn turn = {
        .state = state,
        .player = position->player,
        .quarry = state->bell_turns > 0 ? state->bell : position->player,
        .crates = crates,
        .open = state->floor & ~crates,
    };
    Events events = 0;
    for (int32_t i = 0; i < state->nest_count; i++) {
        Nest *nest = &state->nests[i];
        events |= act(&turn, nest);
        if (nests_is_raging(state, crates, nest))
            nest->rest = 0;
    }
    if (state->bell_turns > 0)
        state->bell_turns--;
    return events;
}

/* The player's turn */

/* What the pact makes of a push that took a crate from one square to the next. A thud stops even a
 * monster in a rage. */
static void follow_push(NestsState *state, SquareSet crates, Square from, Square to)
{
    const SquareSet shaken = square_set_beside(square_set_of(from) | square_set_of(to));
    for (Nest *nest = state->nests; nest < state->nests + state->nest_count; nest++) {
        const bool out = nest->monster != NOWHERE;
        if (nests_is_raging(state, crates, nest))
            nest->rest = 0;
        if (state->pact & BOON_LID && out && nest->square == to) {
            kill_monster(nest, DEED_LIDDED);
        } else if (state->pact & BOON_THUD && out && square_set_has(shaken, nest->monster)) {
            nest->aiming = false;
            nest->rest = 1;
            nest->deed = DEED_STUNNED;
        } else if (state->pact & BANE_ECHO && !out && nest->rest == 0 &&
                   !square_set_has(crates, nest->square)) {
            nest->count = 0;
        }
    }
}

static Events swap(NestsState *state, Nest *nest, Square to)
{
    nest->aiming = false;
    move_monster(state, nest, to);
    const bool stamped = state->pact & BOON_STAMP && nests_nest_at(state, to) >= 0;
    return EVENT_SWAPPED | (stamped ? crush(state, nest, DEED_STAMPED) : 0U);
}

static Events step(Position *position, const Level *level, NestsState *state, Move direction)
{
    const Square from = position->player, to = nests_neighbour(from, direction);
    const int32_t met = nests_monster_at(state, to);
    if (met >= 0 && state->nests[met].kind == MONSTER_BAT) {
        kill_monster(&state->nests[met], DEED_SWATTED);
        return EVENT_SWATTED;
    }
    if (met >= 0 && state->nests[met].kind == MONSTER_BOAR && state->pact & BANE_HEAVY)
        return 0;
    Events events = plain_step(position, level, direction);
    if (met >= 0)
        return events | swap(state, &state->nests[met], from);
    if (!(events & EVENT_PUSHED))
        return events;
    const Square beyond = nests_neighbour(to, direction);
    const int32_t crushed = nests_monster_at(state, beyond);
    if (crushed >= 0)
        events |= crush(state, &state->nests[crushed], DEED_CRUSHED);
    if (state->pact != NO_PACT)
        follow_push(state, nests_crates(position), to, beyond);
    return events;
}

static void blow_smoke(NestsState *state)
{
    for (Nest *nest = state->nests; nest < state->nests + state->nest_count; nest++)
        if (nest->monster == NOWHERE && nest->count <= UINT8_MAX - SMOKE_TURNS)
            nest->count += SMOKE_TURNS;
}

static void beat_drum(NestsState *state, SquareSet crates)
{
    for (Nest *nest = state->nests; nest < state->nests + state->nest_count; nest++)
        if (square_set_has(square_set_beside(crates) & state->floor, nest->monster))
            kill_monster(nest, DEED_DRUMMED);
}

static Events use_tool(const Position *position, NestsState *state, ToolKind tool)
{
    if (state->supplies.purse < tool_price(tool))
        return 0;
    switch (tool) {
    case TOOL_NONE:
        return 0;
    case TOOL_BELL:
        state->bell = (uint8_t)position->player;
        state->bell_turns = BELL_TURNS + 1; /* the turn of ringing does not count */
        break;
    case TOOL_TAR:
        state->tar |= square_set_of(position->player);
        break;
    case TOOL_SMOKE:
        blow_smoke(state);
        break;
    case TOOL_DRUM:
        beat_drum(state, nests_crates(position));
        break;
    }
    state->supplies.purse -= tool_price(tool);
    return EVENT_TOOL;
}

static Events player_acts(Position *position, const Level *level, NestsState *state, Move move)
{
    if (move_is_step(move))
        return step(position, level, state, move);
    if (move == MOVE_FIRST_TOOL || move == MOVE_SECOND_TOOL)
        return use_tool(position, state, (ToolKind)state->supplies.tools[move - MOVE_FIRST_TOOL]);
    return move == MOVE_WAIT && !(state->pact & BANE_STILL) ? EVENT_WAITED : 0U;
}

static Events burn_lamp(Supplies *supplies)
{
    if (supplies->oil > 0) {
        supplies->oil--;
        return 0;
    }
    supplies->dark_turns = (supplies->dark_turns + 1) % DARK_TURNS_PER_WOUND;
    return supplies->dark_turns == 0 ? wound(supplies, EVENT_DARKNESS) : 0U;
}

static Events take_turn(Position *position, const Level *level, void *untyped, Move move)
{
    NestsState *state = untyped;
    if (state->supplies.hearts == 0 || position_solved(position, level))
        return 0;
    /* A refused move must change nothing, not even the deeds of the turn before. */
    NestsState next = *state;
    for (int32_t i = 0; i < MAX_NESTS; i++)
        next.nests[i].deed = DEED_NONE;
    Events events = player_acts(position, level, &next, move);
    if (!events)
        return 0;
    /* The push that covers the last nest ends the floor before anything can wound. */
    if (position_solved(position, level))
        next.supplies.oil -= next.supplies.oil > 0;
    else {
        events |= nests_act(position, &next);
        events |= burn_lamp(&next.supplies);
    }
    *state = next;
    return events;
}

const RuleSet nests_first_rules = {"nests", 1, sizeof(NestsState), take_turn, position_solved};
const RuleSet nests_second_rules = {"nests", 2, sizeof(NestsState), take_turn, position_solved};
