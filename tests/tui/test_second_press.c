/* Held keys and second presses, with a clock of the test's own. */
#include "support/testing.h"

#include <math.h>

#include "base/memory.h"
#include "tui/second_press.h"

typedef struct {
    SecondPress press;
    int safe_steps; /* before the one that is warned of */
    bool warned;
    int harmed;
} Walker;

static void act(Walker *walker, Key key)
{
    if (key == NO_KEY)
        return;
    const bool dangerous = key == 'j' && walker->safe_steps-- <= 0;
    walker->harmed += dangerous && walker->warned;
    walker->warned = dangerous && !walker->warned;
    second_press_note(&walker->press, key, walker->warned);
}

/* Presses j at each of the times, in milliseconds, and then another key. Returns the harm done. */
static int walk(int safe_steps, const int *times, size_t count)
{
    Walker walker = {.safe_steps = safe_steps};
    for (size_t i = 0; i <= count; i++) {
        const double now = times[i < count ? i : count - 1] / 1000.0;
        const Key key = i < count ? 'j' : 'k';
        act(&walker, second_press_release(&walker.press, now));
        if (!second_press_holds_back(&walker.press, key, now)) {
            act(&walker, second_press_release(&walker.press, INFINITY));
            act(&walker, key);
        }
    }
    assert_true(isinf(second_press_deadline(&walker.press)));
    return walker.harmed;
}

TEST(a_held_key_never_confirms)
{
    static const int steady[] = {0, 25, 50, 75, 100, 125, 150, 175},
                     delayed[] = {0, 500, 540, 580, 620};
    for (int safe_steps = 0; safe_steps < 8; safe_steps++) {
        assert_int_equal(walk(safe_steps, steady, COUNT_OF(steady)), 0);
        assert_int_equal(walk(safe_steps, delayed, COUNT_OF(delayed)), 0);
    }
}

TEST(a_press_of_its_own_does)
{
    assert_int_equal(walk(0, (int[]){0, 300}, 2), 1);
    assert_int_equal(walk(0, (int[]){0, 0}, 2), 1);
    assert_int_equal(walk(1, (int[]){0, 200, 400}, 3), 1);
    assert_int_equal(walk(1, (int[]){0, 25, 50, 75, 500}, 5), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_key_never_confirms),
        cmocka_unit_test(a_press_of_its_own_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
