/* The lessons of nests: that each needs its idea, and going through them. */
#include "support/nests_room.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/nests/lessons.h"
#include "game/nests/nests_kind.h"
#include "support/sitting.h"

enum { MOST_GAMES = 20000 };

/* Whether a boar that is about to act would see the player, but for a crate. */
static bool takes_cover(const NestsSnapshot *before, const NestsSnapshot *after, Events events)
{
    const Nest *boar = before->state.nests;
    if (boar->monster == NOWHERE || boar->rest > 0 || boar->aiming ||
        events & (EVENT_SWAPPED | EVENT_CRUSHED | EVENT_SOLVED))
        return false;
    for (Move way = MOVE_UP; way <= MOVE_RIGHT; way++) {
        bool hidden = false;
        for (Square at = boar->monster; square_set_has(before->state.floor, at);
             at = nests_neighbour(at, way)) {
            hidden |= square_set_has(after->crates, at);
            if (at == after->player && hidden)
                return true;
        }
    }
    return false;
}

static bool uses_idea(NestsLesson lesson, const NestsSnapshot *before, const NestsSnapshot *after,
                      Events events)
{
    static const Events ideas[] = {[LESSON_SWAP] = EVENT_SWAPPED,
                                   [LESSON_CRUSH] = EVENT_CRUSHED,
                                   [LESSON_SWAT] = EVENT_SWATTED,
                                   [LESSON_WAIT] = EVENT_WAITED};
    const Nest *nests = after->state.nests;
    if (lesson == LESSON_ORDER)
        return square_set_has(after->crates, nests[1].square) &&
               !square_set_has(after->crates, nests[0].square);
    return lesson == LESSON_COVER ? takes_cover(before, after, events) : events & ideas[lesson];
}

static bool same_game(const NestsSnapshot *a, const NestsSnapshot *b)
{
    bool same = a->player == b->player && a->crates == b->crates;
    for (const Nest *x = a->state.nests, *y = b->state.nests;
         same && x < a->state.nests + MAX_NESTS; x++, y++)
        same = x->monster == y->monster && x->count == y->count && x->rest == y->rest &&
               x->aiming == y->aiming && (!x->aiming || x->aim == y->aim);
    return same;
}

/* Searches every game that takes no wound, however long. */
static bool can_be_won(NestsLesson lesson, bool with_idea)
{
    const NestsFloor floor = lessons_floor(lesson);
    NestsRun *run = nests_run_visit((NestsKey){.attempt = 1}, &floor, (Supplies){1, .oil = 9999});
    NestsSnapshot *games = memory_new(MOST_GAMES, sizeof *games);
    size_t count = 0;
    bool won = false;
    games[count++] = nests_snapshot(&run->position, &run->state);
    for (size_t i = 0; i < count * (MOVE_WAIT + 1) && !won; i++) {
        const NestsSnapshot *before = &games[i / (MOVE_WAIT + 1)];
        NestsSnapshot after = *before;
        const Events events = nests_snapshot_play(&after, run->level, (Move)(i % (MOVE_WAIT + 1)));
        if (!events || events & EVENT_BITTEN ||
            (!with_idea && uses_idea(lesson, before, &after, events)))
            continue;
        won = events & EVENT_SOLVED;
        size_t seen = 0;
        while (seen < count && !same_game(&games[seen], &after))
            seen++;
        assert_true(count < MOST_GAMES);
        if (seen == count)
            games[count++] = after;
    }
    free(games);
    nests_run_free(run);
    return won;
}

TEST(no_lesson_can_be_passed_without_its_idea)
{
    for (NestsLesson lesson = LESSON_SWAP; lesson <= LESSON_ORDER; lesson++) {
        assert_true(can_be_won(lesson, true));
        if (can_be_won(lesson, false))
            fail_msg("lesson %d can be passed without its idea", lesson);
    }
}

TEST(the_lessons_are_offered_first_go_on_where_they_were_left_and_lead_to_a_run)
{
    const SittingSetup setup = {.opening.run_kind = &nests_kind};
    Sitting *sitting = sitting_open(&setup);
    assert_says(sitting, "wait", "New to nests?");
    assert_says(sitting, "lessons", "Lesson 1.");
    assert_says(sitting, "r;r;r", "Wounded.");
    assert_says(sitting, "replay", "Par's line: floor 1, turn 0 of 7.");
    assert_says(sitting, "cancel;confirm", "Lesson 1.");
    assert_says(sitting, "rurrrdl", "Passed!");

    sitting_reopen(sitting, &setup);
    assert_never_says(sitting, "wait", "New to nests?");
    assert_says(sitting, "lessons", "Lesson 2.");
    for (NestsLesson lesson = LESSON_CRUSH; lesson <= LESSON_ORDER; lesson++) {
        assert_says(sitting, lessons_floor(lesson).proof, "Passed!");
        sitting_say(sitting, "confirm");
    }
    assert_contains(sitting->said.bytes, "Choose a pact");
    assert_says(sitting, "best-runs", "No run");
    sitting_close(sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_lesson_can_be_passed_without_its_idea),
        cmocka_unit_test(
            the_lessons_are_offered_first_go_on_where_they_were_left_and_lead_to_a_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
