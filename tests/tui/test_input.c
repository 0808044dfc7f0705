/* Bytes to keys, with no terminal and a clock of the test's own. */
#include "support/testing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "tui/term/input.h"
#include "tui/term/sequence.h"

static const char *const terms[] = {"xterm-256color", "tmux-256color", "screen", "linux", "vt100"};

static void describe(Text *seen, const Input *input)
{
    static const char *const kinds[] = {"",     "press", "drag",    "release",   "right",   "up",
                                        "down", "",      "stalled", "abandoned", "too-long"};
    text_add(seen, seen->length > 0 ? " " : "");
    if (input->kind == INPUT_KEY)
        text_add(seen, key_name(input->key).text);
    else if (input->kind == INPUT_PASTE)
        text_format(seen, "<%s>", input->paste);
    else if (input->kind > INPUT_PASTE)
        text_add(seen, kinds[input->kind]);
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

typedef struct {
    double after; /* seconds since the read before */
    const char *bytes;
} TimedRead;

#define READS(...) ((const TimedRead[]){__VA_ARGS__, {60, NULL}})

/* At a local terminal, with the decoder woken at each of its deadlines as the event loop would. */
static void check_reads(const TimedRead *reads, const char *expected)
{
    Decoder *decoder = decoder_new("xterm-256color", true, 0.05);
    Text seen = {0};
    Input input;
    double now = 0;
    do {
        now += reads->after;
        for (double due; (due = decoder_deadline(decoder)) <= now;)
            while (decoder_next(decoder, due, &input))
                describe(&seen, &input);
        if (reads->bytes)
            decoder_feed(decoder, reads->bytes, strlen(reads->bytes), now);
        while (decoder_next(decoder, now, &input))
            describe(&seen, &input);
    } while (reads++->bytes);
    assert_string_equal(text_string(&seen), expected);
    text_free(&seen);
    decoder_free(decoder);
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
    check_reads(READS({0, "\033[200~q\r\003\033[A\033[20\033[201~k"}), "<q\r\003\033[A\033[20> k");
}

TEST(a_paste_may_stall_at_any_byte_for_any_time)
{
    static const char whole[] = "\033[200~rr\033\003dd\033[201~";
    static const double stalls[] = {0.1, 0.5, 2.6, 86400};
    for (size_t cut = 1; cut < strlen(whole); cut++) {
        for (size_t i = 0; i < COUNT_OF(stalls); i++) {
            char head[sizeof whole] = {0};
            memcpy(head, whole, cut);
            const bool inside = cut >= strlen("\033[200~");
            Text expected = {0};
            text_format(&expected, "%s%s<rr\033\003dd> k", cut == 1 ? "Escape " : "",
                        inside && stalls[i] > 1 ? "stalled " : "");
            check_reads(READS({0, head}, {stalls[i], whole + cut}, {0, "k"}), expected.bytes);
            text_free(&expected);
        }
    }
    check_reads(READS({0, "\033[200~r"}, {0.3, "\033"}, {0.3, "["}, {0.3, "201~"}), "<r>");
}

TEST(escape_or_ctrl_c_ends_a_paste_that_never_does)
{
    check_reads(READS({0, "\033[200~rr"}, {5, "\033"}, {1, "k"}), "stalled abandoned k");
    check_reads(READS({0, "\033[200~rr"}, {0.2, "\033"}, {0.1, "k"}), "abandoned k");
    check_reads(READS({0, "\033[200~rr"}, {5, "\033"}, {0.03, "\033\033"}), "stalled abandoned");
    check_reads(READS({0, "\033[200~rr"}, {5, "q"}, {1, "\003"}), "stalled abandoned Ctrl-C");
    check_reads(READS({0, "\033[200~rr"}, {5, "\033[A"}, {5, "\033[201~"}), "stalled <rr\033[A>");
    check_reads(READS({0, "\033[200~rr"}, {5, "\033"}, {1, "\033[200~u\033[201~"}),
                "stalled abandoned <u>");
}

TEST(the_rest_of_an_abandoned_paste_is_dropped)
{
    char plain[200] = {0};
    memset(plain, 'r', sizeof plain - 1);
    check_reads(READS({0, "\033[200~rr"}, {5, "\033"}, {1, "k"}, {1, "rrdd\033[201~j"}),
                "stalled abandoned k abandoned j");
    check_reads(READS({0, "\033[200~rr"}, {5, "\033"}, {1, plain}, {0.5, "d"}, {0, "\033[201~j"}),
                "stalled abandoned abandoned j");
    check_reads(READS({0, "\033[200~rr"}, {5, "\033"}, {5, "[201~j"}),
                "stalled abandoned abandoned j");
}

TEST(a_new_paste_is_not_taken_for_the_rest_of_an_abandoned_one)
{
    check_reads(READS({0, "\033[200~rr"}, {5, "\033"}, {1, "\033[20"}, {0, "0~u\033[201~"}),
                "stalled abandoned <u>");
}

TEST(a_paste_past_the_limit_is_reported)
{
    const size_t length = (size_t)PASTE_MAX_MIB * 1024 * 1024 + 1;
    char *text = memory_new(length + 1, 1);
    memset(text, 'r', length);
    check_reads(READS({0, "\033[200~"}, {0, text}, {0, "\033[201~k"}), "too-long k");
    free(text);
}

TEST(other_terminals_keys_work_whatever_term_says)
{
    check("\033[a\033[b\033Od\033[3$\033[5^",
          "Shift-Up Shift-Down Ctrl-Left Shift-Delete Ctrl-PageUp");
    check("\033[[A\033[[B\033[[C\033[[D\033[[E", "F1 F2 F3 F4 F5");
    check("\033O2P\033O1;5Q\033[1;2P", "Shift-F1 Ctrl-F2 Shift-F1");
    check("\033[P\033[4h\032", "Delete Insert Ctrl-Z");
}

TEST(an_arrow_cut_by_the_escape_delay_types_no_letter)
{
    check_reads(READS({0, "\033"}, {0.2, "[D"}), "Escape Left");
    check_reads(READS({0, "\033"}, {0.2, "["}, {0.2, "D"}), "Escape [ D");
}

TEST(a_cyrillic_letter_has_the_latin_key_in_its_place)
{
    static const char *const pairs[][2] = {
        {"ц", "w"}, {"ф", "a"}, {"ы", "s"}, {"в", "d"}, {"р", "h"},  {"о", "j"}, {"л", "k"},
        {"д", "l"}, {"Д", "L"}, {"я", "z"}, {"ъ", "]"}, {"Э", "\""}, {"ю", "."}, {"Ё", "~"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_int_equal(key_on_latin_layout(key_parse(pairs[i][0])), pairs[i][1][0]);
    bool taken[128] = {[NO_KEY] = true};
    for (Key letter = 0x410; letter <= 0x44F; letter++) { /* А to я */
        assert_false(taken[key_on_latin_layout(letter)]);
        taken[key_on_latin_layout(letter)] = true;
    }
    assert_int_equal(key_on_latin_layout('w'), NO_KEY);
    assert_int_equal(key_on_latin_layout(KEY_ARROW_UP), NO_KEY);
}

TEST(what_is_broken_or_not_a_key_is_dropped_whole)
{
    check("\033[2;4;6;8;2;4;6;8;2;4;6;8;2;4;6;8;2;4;6;8;2Ak", "k");
    check("\033[222222222222222222222222222222222222222~k", "k");
    check("\033]11;rgb:0000/0000/0000\ak", "k");
    check("\033[24\033[A", "Up");
    check("\033[1;2", "");
    check("\233k", "k");
    check("\033]11;rgb:0/0/0\033\\k", "k");
    check("\033Oz\033O2z\033OY\033[[Z\033[1;3A\303k", "k");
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

TEST(a_terminals_replies_are_no_keys)
{
    check("j\033P>|XTerm(379) with a name far too long to hold\033\\k", "j k");
    check("\033_Gi=1;OK\033\\\033^hjkl\033\\\033Xhjkl\033\\\033]lhjkl\ak", "k");
    check("\033P1$r0m\033[A", "Up");
    check_reads(READS({0, "\033P1+r"}, {5, "6b75=1b\033\\k"}), "k");
    check_reads(READS({0, "\033]11;rgb:0/0/0\033"}, {5, "\\k"}), "k");
    check_reads(READS({0, "\033"}, {0.1, "P1$r0m\033\\k"}), "Escape k");
    check_reads(READS({0, "\033P1$r0m"}, {5, "k"}), "k");
}

TEST(escape_and_then_a_key_that_could_start_a_reply_are_both_typed)
{
    check("\033Pk", "Escape P k");
    check("\033]\rk", "Escape ] Enter k");
    check("\033X\033[A", "Escape X Up");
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
        cmocka_unit_test(a_paste_may_stall_at_any_byte_for_any_time),
        cmocka_unit_test(escape_or_ctrl_c_ends_a_paste_that_never_does),
        cmocka_unit_test(the_rest_of_an_abandoned_paste_is_dropped),
        cmocka_unit_test(a_new_paste_is_not_taken_for_the_rest_of_an_abandoned_one),
        cmocka_unit_test(a_paste_past_the_limit_is_reported),
        cmocka_unit_test(other_terminals_keys_work_whatever_term_says),
        cmocka_unit_test(an_arrow_cut_by_the_escape_delay_types_no_letter),
        cmocka_unit_test(a_cyrillic_letter_has_the_latin_key_in_its_place),
        cmocka_unit_test(what_is_broken_or_not_a_key_is_dropped_whole),
        cmocka_unit_test(a_sequence_with_a_private_or_intermediate_byte_is_no_key),
        cmocka_unit_test(text_beyond_ascii_needs_a_utf8_locale),
        cmocka_unit_test(random_bytes_never_jam_it),
        cmocka_unit_test(a_terminals_replies_are_no_keys),
        cmocka_unit_test(escape_and_then_a_key_that_could_start_a_reply_are_both_typed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
