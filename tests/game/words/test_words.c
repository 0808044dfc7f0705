/* Putting messages into words. */
#include "support/testing.h"

#include <string.h>

#include "base/scan.h"
#include "game/words/words.h"

static void name_key(const void *context, Command command, Text *name)
{
    (void)context;
    text_format(name, "<%s>", command_info(command)->name);
}

static void expect_words(Message message, const char *expected)
{
    Text text = {0};
    words_add(&text, message, &(Wording){"Press", name_key, NULL});
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

TEST(blanks_are_filled)
{
    expect_words(SAY_YOUR_BEST(1, 2), "Your best: 1 move, 2 pushes. <replay> replays it.");
    expect_words(SAY_BITE_IF_STEP(1 << MOVE_UP | 1 << MOVE_LEFT | 1 << MOVE_RIGHT, SAY_NOTHING),
                 "A bat bites if you step up, left or right.");
    expect_words(SAY_CRATES_MOVED((Places){{{0, 0}, {25, 1}, {26, 2}, {27, 3}, {255, 255}}, 7}),
                 "Crates now at A1, Z2, AA3, AB4, IV256 and 2 more.");
    expect_words(SAY_TEXT("{key:undo} stays text"), "{key:undo} stays text");
}

TEST(a_part_has_blanks_of_its_own)
{
    expect_words(SAY_MOVES_NOW(1, SAY_PUSHES_NOW(2), SAY_HOME_NOW(3, 4)),
                 "Moves 1. Pushes 2. Home 3 of 4.");
    expect_words(SAY_MOVES_NOW(1, message_of(SAY_NOTHING), SAY_HOME_NOW(3, 4)),
                 "Moves 1. Home 3 of 4.");
}

/* Whether a blank of this type may have the style, which ends with the closing brace. */
static bool suits(const char *type, const char *style)
{
    if (*style == '}')
        return true;
    if (scan_starts(type, "Place,"))
        return scan_starts(style, ":offset}");
    if (!scan_starts(type, "int64_t,") && !scan_starts(type, "size_t,"))
        return scan_starts(style, ":capital}");
    if (*style == '|')
        return style[1 + strcspn(style + 1, "|}")] == '|';
    return scan_starts(style, ":seconds}") || scan_starts(style, ":date}") ||
           scan_starts(style, ":ways}") ||
           (style[0] == ':' && style[1] >= '1' && style[1] <= '9' && style[2] == '}');
}

/* `types` are those of the blanks, each with ", " after it. */
static bool fits(const char *text, const char *types)
{
    const char *type_of[9];
    size_t count = 0;
    for (; *types; types = strchr(types, ' ') + 1)
        type_of[count++] = types;
    unsigned used = 0;
    for (const char *at = text; (at = strchr(at, '{'));) {
        const size_t index = (size_t)(*++at - '1');
        if (!strchr(at, '}'))
            return false;
        if (index < count && suits(type_of[index], at + 1))
            used |= 1U << index;
        else if (scan_take(&at, "key:") ? !command_find(at, strcspn(at, "}"))
                                        : !scan_starts(at, "Press}"))
            return false;
    }
    return used == (1U << count) - 1;
}

/* The compiler holds each use of a phrase to its types. This holds the text to them. */
TEST(every_text_uses_each_of_its_blanks_and_no_other)
{
    static const struct {
        const char *text, *types;
    } rows[] = {
#define PHRASE(id, tone, text) {text, ""},
#define TEMPLATE(id, tone, text, ...) {text, #__VA_ARGS__ ", "},
#include "game/words/phrases.def"
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++)
        if (!fits(rows[i].text, rows[i].types))
            fail_msg("'%s' does not fit its blanks: %s", rows[i].text, rows[i].types);
    assert_false(fits("{2}", "String, "));
    assert_false(fits("{1}", "String, Place, "));
    assert_false(fits("{1:date}", "String, "));
    assert_false(fits("{key:no-such-command}", ""));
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
        cmocka_unit_test(a_part_has_blanks_of_its_own),
        cmocka_unit_test(every_text_uses_each_of_its_blanks_and_no_other),
        cmocka_unit_test(the_name_of_every_square_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
