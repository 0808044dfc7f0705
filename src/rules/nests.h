/* The rules of nests: every target hatches a monster until a crate covers it.
 *
 * Crates move only by plain_step(), and no monster, tool or pact moves a crate or changes rock. So
 * a position can be solved here exactly if it can be by the plain rules. Nothing is random.
 *
 * The second rules are the first with a pact in place of tools, and with a crush that pays only
 * once for each nest. */
#ifndef RULES_NESTS_H
#define RULES_NESTS_H

#include "rules/nests_squares.h"
#include "rules/pact.h"
#include "rules/rule_set.h"

enum { MAX_NESTS = 4, TOOL_SLOTS = 2 };

/* Lengths of time, in turns. */
enum {
    BEETLE_REST_TURNS = 1,
    BOAR_REST_TURNS = 1,
    BELL_TURNS = 4,
    TAR_TURNS = 6,
    SMOKE_TURNS = 8,
    DARK_TURNS_PER_WOUND = 10,
};

/* The events of a turn that costs a heart. */
enum { NESTS_WOUND_EVENTS = EVENT_BITTEN | EVENT_DARKNESS };

/* Square 0 is in the outer wall, so it can stand for "none" in a byte. */
enum { NOWHERE = 0 };

typedef enum { MONSTER_BAT, MONSTER_BEETLE, MONSTER_BOAR } MonsterKind;
enum { MONSTER_KINDS = MONSTER_BOAR + 1 };

typedef enum { TOOL_NONE, TOOL_BELL, TOOL_TAR, TOOL_SMOKE, TOOL_DRUM } ToolKind;
enum { TOOL_KINDS = TOOL_DRUM + 1 };

/* What a nest's monster did in the latest turn, or how it died. No rule depends on it. */
typedef enum {
    DEED_NONE,
    DEED_HATCHED,
    DEED_CHASED,
    DEED_BIT,
    DEED_AIMED,
    DEED_CHARGED, /* and missed the player */
    DEED_GORED,   /* charged into the player */
    DEED_STUCK,   /* entered tar */
    DEED_CRUSHED,
    DEED_SWATTED,
    DEED_DRUMMED,
    DEED_LIDDED,
    DEED_STUNNED,
    DEED_STAMPED,
    DEED_TUSKED,
} Deed;
enum { DEEDS = DEED_TUSKED + 1 };

/* A nest and its one monster. The fields are bytes because searches copy them millions of times. */
typedef struct {
    uint8_t square;
    uint8_t kind;    /* a MonsterKind */
    uint8_t monster; /* the monster's square, or NOWHERE while the nest is empty */
    uint8_t count;   /* turns until an empty nest hatches */
    uint8_t refill;  /* what the count starts from after each death of its monster */
    uint8_t rest;    /* turns that it will skip */
    bool aiming;     /* a boar that will charge on its next turn */
    uint8_t aim;     /* the Move in which it charges */
    uint8_t deed;    /* a Deed */
    bool coin;       /* under the second rules: its monster has yet to be crushed */
} Nest;

/* What the player takes from floor to floor. */
typedef struct {
    int32_t hearts, oil, purse;
    int32_t dark_turns;        /* turns played without oil since that last cost a heart */
    uint8_t tools[TOOL_SLOTS]; /* each a ToolKind */
} Supplies;

typedef struct {
    SquareSet floor; /* the level's, kept here because every chase needs it */
    SquareSet tar;
    Nest nests[MAX_NESTS]; /* in the order in which they act */
    uint8_t nest_count;
    bool second_rules;
    Pact pact;
    uint8_t bell, bell_turns; /* where the bell was rung, and how much longer it sounds */
    Supplies supplies;
} NestsState;

extern const RuleSet nests_first_rules, nests_second_rules;

static inline Rules nests_rules(NestsState *state)
{
    return (Rules){state->second_rules ? &nests_second_rules : &nests_first_rules, state};
}

/* "bat", "beetle" or "boar". */
const char *monster_name(MonsterKind kind);

/* "bell", "tar", "smoke" or "drum"; "none" for TOOL_NONE. */
const char *tool_name(ToolKind tool);

/* The gold that one use costs. */
int32_t tool_price(ToolKind tool);

/* The index of the nest whose monster stands on a square of floor, or -1. */
int32_t nests_monster_at(const NestsState *state, Square square);

/* The index of the nest that is on a square, or -1. */
int32_t nests_nest_at(const NestsState *state, Square square);

/* The squares that an aiming boar would run over if the player were out of its way. */
SquareSet nests_charge_line(const NestsState *state, const Position *position, const Nest *boar);

/* Whether a nest's monster never rests, because of the pact. */
bool nests_is_raging(const NestsState *state, SquareSet crates, const Nest *nest);

/* Undo: puts the state back to the snapshot, except for the hearts and the lamp. */
void nests_restore(NestsState *state, const NestsState *snapshot);

#endif
