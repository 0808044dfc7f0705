/* Bytes to keys, with no terminal and a clock of the test's own. */
#include "support/testing.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "tui/term/input.h"

static const char *const terms[] = {"xterm-256color", "tmux-256color", "screen", "linux", "vt100"};

static void describe(Text *seen, const Input *input)
{
    static const char *const kinds[] = {"", "press", "drag", "release", "right", "up", "down"};
    text_add(seen, seen->length > 0 ? " " : "");
    if (input->kind == INPUT_KEY)
        text_add(seen, key_name(input->key).text);
    else if (input->kind == INPUT_PASTE)
        text_format(seen, "<%s>", input->paste);
    else
        text_format(seen, "%s:%d,%d", kinds[input->kind], input->x, input->y);
}

/* The bytes come `gap` seconds apart, and then there is a long silence. */
static void check_on(const char *term, bool utf8, const char *bytes, double gap,
                     const char *expected)
{
    Decoder *decoder = decoder_new(term, utf8, 0.25);
    Text seen = {0};
    Input input;
    double now = 0;
    for (size_t i = 0; i <= strlen(bytes); i++) {
        now += bytes[i] ? gap : 60;
        while (decoder_next(decoder, now, &input))
            describe(&seen, &input);
        decoder_feed(decoder, bytes + i, bytes[i] != '\0', now);
        while (decoder_next(decoder, now, &input))
            describe(&seen, &input);
    }
    assert_string_equal(text_string(&seen), expected);
    assert_true(isinf(decoder_deadline(decoder)));
    text_free(&seen);
    decoder_free(decoder);
}

static void check(const char *bytes, const char *expected)
{
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        check_on(terms[i], true, bytes, 0, expected);
        check_on(terms[i], false, bytes, 0.1, expected);
    }
}

TEST(arrows_in_every_form_even_when_slow)
{
    check("\033[A\033[B\033OC\033OD\033[1;2D", "Up Down Right Left Shift-Left");
}

TEST(the_keypad_gives_digits)
{
    check("\033Or\033Ot\033Ov\033Ox2", "2 4 6 8 2");
}

TEST(keys_with_several_codes_have_one_name)
{
    check("\177\b\r\n\t \022\003", "Backspace Backspace Enter Enter Tab Space Ctrl-R Ctrl-C");
    check("\033[H\033[1~\033[F\033[4~", "Home Home End End");
}

TEST(escape_never_swallows_a_key)
{
    check("\033", "Escape");
    check("\033u", "Escape u");
    check("\033\033\033[A", "Escape Escape Up");
    check_on("xterm-256color", true, "\033[", 0.3, "Escape [");
}

TEST(mouse_reports_in_both_forms)
{
    check("\033[<0;300;5M\033[<32;2;3M\033[<0;2;3m", "press:299,4 drag:1,2 release:1,2");
    check("\033[<64;1;1M\033[<65;1;1M\033[<2;1;1M\033[<1;1;1Mx", "up:0,0 down:0,0 right:0,0 x");
    check("\033[M \244!", "press:131,0");
}

TEST(a_paste_is_one_input_and_never_keys)
{
    check("\033[200~q\r\033[A\033[20\033[201~k", "<q\r\033[A\033[20> k");
    check("\033[200~never ended", "<never ended>");
}

TEST(what_is_broken_or_not_a_key_is_dropped_whole)
{
    check("\033[2;4;6;8;2;4;6;8;2;4;6;8;2;4;6;8;2;4;6;8;2Ak", "k");
    check("\033[222222222222222222222222222222222222222~k", "k");
    check("\033]11;rgb:0000/0000/0000\ak", "k");
    check("\033[24\033[A", "Up");
    check("\033[1;2", "");
    check("\233k", "k");
}

TEST(a_sequence_with_a_private_or_intermediate_byte_is_no_key)
{
    for (const char *mark = " !\"#$%&'()*+,-./:<=>?"; *mark; mark++) {
        Text bytes = {0};
        for (int final = '@'; final <= '~'; final++)
            text_format(&bytes, "\033[%c%c\033[%c1;2%c\033[1;2%c%c", *mark, final, *mark, final,
                        *mark, final);
        text_add(&bytes, "k");
        check(bytes.bytes, "k");
        text_free(&bytes);
    }
}

TEST(text_beyond_ascii_needs_a_utf8_locale)
{
    check_on("xterm-256color", true, "лk", 0, "л k");
    check_on("xterm-256color", false, "лЛk", 0, "k");
}

TEST(random_bytes_never_jam_it)
{
    static const char common[] = "\033\033\033[[[O];;<0123~MmA\233\303\360";
    Random random = {3};
    Decoder *decoder = decoder_new("xterm-256color", true, 0.25);
    for (int round = 0; round < 2000; round++) {
        const double now = round * 60.0;
        Input input;
        for (int i = 0; i < 40; i++)
            decoder_feed(decoder, &common[random_pick(&random, sizeof common)], 1, now);
        while (decoder_next(decoder, now + 30, &input))
            continue;
        decoder_feed(decoder, "q", 1, now + 30);
        assert_true(decoder_next(decoder, now + 30, &input));
        assert_int_equal(input.key, 'q');
    }
    decoder_free(decoder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrows_in_every_form_even_when_slow),
        cmocka_unit_test(the_keypad_gives_digits),
        cmocka_unit_test(keys_with_several_codes_have_one_name),
        cmocka_unit_test(escape_never_swallows_a_key),
        cmocka_unit_test(mouse_reports_in_both_forms),
        cmocka_unit_test(a_paste_is_one_input_and_never_keys),
        cmocka_unit_test(what_is_broken_or_not_a_key_is_dropped_whole),
        cmocka_unit_test(a_sequence_with_a_private_or_intermediate_byte_is_no_key),
        cmocka_unit_test(text_beyond_ascii_needs_a_utf8_locale),
        cmocka_unit_test(random_bytes_never_jam_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
