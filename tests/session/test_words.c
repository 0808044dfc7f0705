/* Putting messages into words. */
#include "support/testing.h"

#include <string.h>

#include "game/words/words.h"

static void name_key(const void *context, Command command, Text *name)
{
    (void)context;
    text_format(name, "<%s>", command_info(command)->name);
}

static void expect_words(Message message, const char *expected)
{
    Text text = {0};
    words_add(&text, &message, &(Wording){"Press", name_key, NULL});
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

TEST(blanks_are_filled)
{
    expect_words((Message){SAY_YOUR_BEST, .numbers = {1, 2}},
                 "Your best: 1 move, 2 pushes. <replay> replays it.");
    expect_words(
        (Message){SAY_BITE_IF_STEP, .numbers = {1 << MOVE_UP | 1 << MOVE_LEFT | 1 << MOVE_RIGHT}},
        "A bat bites if you step up, left or right.");
    expect_words((Message){SAY_CRATES_MOVED,
                           .places = {{0, 0}, {25, 1}, {26, 2}, {27, 3}, {255, 255}},
                           .place_count = 7},
                 "Crates now at A1, Z2, AA3, AB4, IV256 and 2 more.");
    expect_words((Message){SAY_TEXT, .texts = {"{key:undo} stays text"}}, "{key:undo} stays text");
}

/* A misspelt blank or command would stop the program only when that phrase was first said. */
TEST(every_phrase_can_be_said)
{
    for (Phrase phrase = SAY_NOTHING + 1; phrase < PHRASE_COUNT; phrase++) {
        Text text = {0};
        words_add(&text,
                  &(Message){phrase, .parts = {SAY_ON, SAY_ON, SAY_ON}, .texts = {"a", "b", "c"},
                             .place_count = 1},
                  &(Wording){"Press", name_key, NULL});
        if (text.length == 0 || strpbrk(text.bytes, "{}"))
            fail_msg("'%s' came out as '%s'", words_plain(phrase), text_string(&text));
        text_free(&text);
    }
}

TEST(the_name_of_every_square_reads_back)
{
    for (int32_t i = 0; i < LEVEL_MAX_SIDE; i++) {
        Text name = {0};
        Place place;
        words_add_place(&name, (Place){i, LEVEL_MAX_SIDE - 1 - i});
        assert_true(words_read_place(name.bytes, &place));
        assert_true(place.column == i && place.row == LEVEL_MAX_SIDE - 1 - i);
        text_free(&name);
    }
    static const char *const nonsense[] = {"",    "A",   "4",         "A0",
                                           "A-1", "A1x", "AAAAAAAA1", "A99999999999999999999"};
    for (size_t i = 0; i < sizeof nonsense / sizeof *nonsense; i++)
        assert_false(words_read_place(nonsense[i], &(Place){0}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blanks_are_filled),
        cmocka_unit_test(every_phrase_can_be_said),
        cmocka_unit_test(the_name_of_every_square_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
