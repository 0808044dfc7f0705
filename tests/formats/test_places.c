/* Where each level stands in its file, for rewriting one and keeping every other byte. */
#include "support/levels.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static void check_lines(const char *text, size_t index, LevelLines expected)
{
    Collection *collection = levels_read(text);
    const LevelLines lines = collection_entry(collection, index).lines;
    assert_memory_equal(&lines, &expected, sizeof lines);
    collection_free(collection);
}

TEST(a_level_spans_its_title_board_notes_and_solutions)
{
    const char *before =
        "Title: Set\n\nOne\n\n" SMALL "Author: A\n\nSolution\nR\n\n-----\n\n" SMALL;
    check_lines(
        before, 0,
        (LevelLines){.first = 3, .end = 12, .board = 5, .board_end = 8, .title = 3, .author = 8});
    check_lines(before, 1, (LevelLines){.first = 15, .end = 18, .board = 15, .board_end = 18});
    check_lines(SMALL "; One\n\n" SMALL "; Two\n", 1,
                (LevelLines){.first = 6, .end = 10, .board = 6, .board_end = 9, .title = 9});
    check_lines("<pre>\n" SMALL, 0, (LevelLines){0});
}

TEST(only_plain_text_is_editable)
{
    static const char *const others[] = {"<SokobanLevels/>", "[\"#\"]", "<html>", "\x1F\x8B",
                                         "#\xE2\x80\xA8#"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_non_null(document_why_not_editable(others[i], strlen(others[i]), &(Encoding){0}));
    assert_null(document_why_not_editable(SMALL, strlen(SMALL), &(Encoding){0}));
    assert_null(document_why_not_editable("", 0, &(Encoding){0}));
}

TEST(a_board_can_be_replaced_in_any_encoding)
{
    static const TextForm forms[] = {{"UTF-8", "\n", 9},
                                     {"WINDOWS-1252", "\r\n", 9},
                                     {"UTF-16LE", "\r\n", 9},
                                     {"UTF-16BE", "\r", 9},
                                     {"UTF-32LE", "\n", 9}};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        Text file = {0}, edited = {0};
        const bool marked = decode_restore(&file, &forms[i], "\xEF\xBB\xBF");
        assert_int_equal(marked, i != 1);
        const size_t mark = file.length;
        assert_true(decode_restore(&file, &forms[i], "Café\n" SMALL "Été\n" SMALL));
        const TextForm form = decode_form(file.bytes, file.length, &(Encoding){0});
        assert_string_equal(form.encoding, forms[i].encoding);
        assert_string_equal(form.line_end, forms[i].line_end);
        assert_int_equal(form.lines, forms[i].lines);
        size_t *offsets = decode_line_offsets(file.bytes, file.length);
        assert_int_equal(offsets[1], mark);

        const size_t rest = offsets[5];
        text_add_bytes(&edited, file.bytes, offsets[2]);
        assert_true(decode_restore(&edited, &form, BENT));
        text_add_bytes(&edited, file.bytes + rest, file.length - rest);
        Text summary = {0};
        text_format(&summary, BENT_ROWS " \"Café\"\n" SMALL_ROWS " \"Été\"\n%s",
                    marked ? "" : "pack:1: " NOT_UTF8);
        assert_collection(levels_read_bytes(edited.bytes, edited.length, NULL), summary.bytes);
        text_free(&summary);
        free(offsets);
        text_free(&file);
        text_free(&edited);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_spans_its_title_board_notes_and_solutions),
        cmocka_unit_test(only_plain_text_is_editable),
        cmocka_unit_test(a_board_can_be_replaced_in_any_encoding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
