/* The rooms of the lessons, and going from one to the next. A lesson gives one heart, so a wound
 * ends it. */
#include "game/nests/lessons.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/scan.h"
#include "store/disk/preferences.h"

enum { LESSON_ROWS = 4, LESSON_TOP = 2, LESSON_OIL = 99, LESSON_REFILL = 9 };

static const char passed_preference[] = "nests-lessons";

/* A digit is a nest, as in a saved floor. The rooms were found by a search for their ideas. */
static const struct {
    Phrase teaching;
    MonsterKind kind;
    uint8_t counts[2];
    Pact pact;
    const char *rows[LESSON_ROWS], *proof;
} lessons[NESTS_LESSONS] = {
    /* clang-format off */
    {SAY_TEACH_SWAP, MONSTER_BEETLE, {1}, NO_PACT,
     {"#########",
      "###....##",
      "##@.1$.##",
      "#########"}, "rurrrdl"},
    {SAY_TEACH_CRUSH, MONSTER_BEETLE, {1}, NO_PACT,
     {"#########",
      "#@..#..##",
      "#....$1##",
      "#########"}, "drrrr"},
    {SAY_TEACH_SWAT, MONSTER_BAT, {1}, NO_PACT,
     {"#########",
      "#..$1.@##",
      "#....#.##",
      "#########"}, "llldllur"},
    {SAY_TEACH_WAIT, MONSTER_BEETLE, {1}, NO_PACT,
     {"##.#...##",
      "##@.$..##",
      "##.#1..##",
      "#########"}, "r.rur.drdl"},
    {SAY_TEACH_COVER, MONSTER_BOAR, {1}, NO_PACT,
     {"##....###",
      "##.1...##",
      "#####$.##",
      "###..@###"}, "urull"},
    {SAY_TEACH_ORDER, MONSTER_BEETLE, {1, 2}, BANE_RAGE,
     {"#####..##",
      "#####@$##",
      "#2.$..1##",
      "#########"}, "dlllrlrrruurd"},
    /* clang-format on */
};

NestsFloor lessons_floor(NestsLesson lesson)
{
    const size_t index = (size_t)lesson - 1;
    NestsFloor floor = {1, .second_rules = true, .pact = lessons[index].pact, .oil = LESSON_OIL};
    for (int32_t i = 0; i < LESSON_ROWS * NESTS_WIDTH; i++)
        nests_floor_put(&floor, LESSON_TOP * NESTS_WIDTH + i,
                        lessons[index].rows[i / NESTS_WIDTH][i % NESTS_WIDTH]);
    for (Nest *nest = floor.nests; nest->square != NOWHERE; nest++) {
        nest->kind = (uint8_t)lessons[index].kind;
        nest->count = lessons[index].counts[floor.nest_count++];
        nest->refill = LESSON_REFILL;
    }
    snprintf(floor.proof, sizeof floor.proof, "%s", lessons[index].proof);
    return floor;
}

Phrase lessons_teaching(NestsLesson lesson)
{
    return lessons[lesson - 1].teaching;
}

static int32_t last_passed(Store *store)
{
    char *value = preference_get(store, passed_preference);
    uint32_t passed = 0;
    if (value)
        scan_count(value, NESTS_LESSONS, &passed);
    free(value);
    return (int32_t)passed;
}

bool lessons_begun(Store *store)
{
    return last_passed(store) > 0;
}

void lessons_pass(const NestsSession *nests)
{
    Store *store = nests->base.session.context->store;
    const char digit[] = {(char)('0' + nests->lesson), '\0'};
    if (nests->lesson > last_passed(store))
        preference_set(store, passed_preference, digit);
}

/* After the last lesson comes a run. */
static void go_to(NestsSession *nests, int32_t lesson, Outcome *outcome)
{
    if (lesson > NESTS_LESSONS) {
        run_session_resume(&nests->base, outcome);
        return;
    }
    const NestsFloor floor = lessons_floor((NestsLesson)lesson);
    run_session_visit(&nests->base,
                      nests_run_visit((NestsKey){.attempt = 1}, &floor, (Supplies){.hearts = 1}),
                      outcome);
    nests->lesson = lesson;
    outcome_say(outcome, message_narrated(lessons_teaching((NestsLesson)lesson)));
}

void lessons_open(NestsSession *nests, Outcome *outcome)
{
    go_to(nests, last_passed(nests->base.session.context->store) % NESTS_LESSONS + 1, outcome);
}

bool lessons_act(NestsSession *nests, const Action *action, Outcome *outcome)
{
    const Command command = action->command;
    const NestsPhase phase = nests->run->phase;
    const bool goes_on = command == COMMAND_CONFIRM && phase != NESTS_PLAYING;
    if (command == COMMAND_NEXT || (goes_on && phase == NESTS_WON))
        go_to(nests, nests->lesson + 1, outcome);
    else if (command == COMMAND_PREVIOUS && nests->lesson > 1)
        go_to(nests, nests->lesson - 1, outcome);
    else if (command == COMMAND_RESTART || goes_on)
        go_to(nests, nests->lesson, outcome);
    else if (command == COMMAND_LESSONS || command == COMMAND_GIVE_UP)
        run_session_resume(&nests->base, outcome);
    else /* once it has ended, the prompt says how to go on */
        return phase != NESTS_PLAYING && !action_only_looks(action) && command != COMMAND_BROWSE;
    return true;
}
