/* Levels in JSON. */
#include "support/levels.h"

#include <string.h>

#include "base/memory.h"
#include "formats/model/limits.h"

#define ROWS "[\"#####\", \"#@$.#\", \"#####\"]"
#define STRING "\"#####\\n#@$.#\\r\\n#####\""
#define OURS                                                                                       \
    "{\"level\":1,\"title\":\"Caf\\u00e9\\u001b\",\"author\":\"A\",\"rows\":" ROWS                 \
    ",\"problem\":null,\"solutions\":1,\"solution\":\"R\"}"
#define OURS_READ SMALL_ROWS " \"Café\" by A solved 1\n"

static void check_refused(const char *text, const char *part)
{
    assert_refused(text, strlen(text), part);
}

TEST(our_own_output_reads_back_however_it_is_laid_out)
{
    assert_levels(OURS "\n" OURS "\n", OURS_READ OURS_READ);
    assert_levels("```json\n// one level\n" OURS "\n```\n", OURS_READ);
    assert_levels("{\"warning\": \"in doubt\", \"rows\": " ROWS "}",
                  SMALL_ROWS "\npack:1: in doubt\n");
    assert_levels("[\n  " OURS ",\n  " OURS "\n]", OURS_READ OURS_READ);
}

TEST(a_board_is_rows_or_cells_or_one_string)
{
    static const char *const texts[] = {
        ROWS,
        STRING,
        "[" STRING "]",
        "[\"5#|#@$.#|5#\"]",
        "{\"set\": {\"all\": [{\"map\": " STRING "}]}}",
        "{\"notes\": " STRING ", \"board\": " ROWS "}",
        "[[\"#\",\"#\",\"#\",\"#\",\"#\"], [\"#\",\"@\",\"$\",\".\",\"#\"], \"#####\"]"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_levels(texts[i], SMALL_ROWS "\n");
    const char *grid = "{\"grid\": [[1,1,1,1,1],[1,4,3,2,1],[1,1,1,1,1]]}";
    assert_collection(levels_read_bytes(grid, strlen(grid), "wall=1,target=2,crate=3,player=4"),
                      SMALL_ROWS "\n");
}

TEST(the_outermost_object_describes_the_collection_and_keys_may_be_titles)
{
    Collection *collection =
        levels_read("{\"Title\": \"Set\", \"author\": \"A\", \"levels\": {\"x\": " ROWS
                    ", \"y\": " STRING "}}");
    assert_string_equal(collection_heading(collection).title, "Set");
    assert_collection(collection, SMALL_ROWS " \"x\" by A\n" SMALL_ROWS " \"y\" by A\n");
}

TEST(an_unplayable_level_keeps_its_number_and_names_its_line)
{
    assert_levels("[{\"tags\": [[]], \"rows\": " ROWS
                  "},\n{\"rows\": []},\n{\"rows\":\n[\"#$.#\"]}]",
                  SMALL_ROWS "\n ! line 2: the board is empty\n#$.# ! line 4: no player\n");
}

TEST(a_programs_solution_is_not_the_players)
{
    Collection *collection =
        levels_read(OURS "{\"rows\":" ROWS ",\"solution\":\"R\",\"seed\":1}"
                         "{\"rows\":" ROWS ",\"solution\":\"R\",\"aided\":true}");
    assert_int_equal(collection_solution(collection, 0, 0).found_by, FOUND_BY_PLAYER);
    assert_int_equal(collection_solution(collection, 1, 0).found_by, FOUND_BY_PROGRAM);
    assert_int_equal(collection_solution(collection, 2, 0).found_by, FOUND_WITH_HELP);
    collection_free(collection);
}

TEST(bad_json_is_refused_with_its_line_unless_it_reads_as_text)
{
    check_refused(OURS "\n{\"rows\": [\"###", "pack:2: bad JSON");
    check_refused("{\"rows\": " ROWS ", \"rows\": " ROWS "}", "pack:1: bad JSON: duplicate");
    check_refused("{\"a\": [\"b\"]}", "no levels found in this JSON");
    assert_levels("[\"#####\",\n\"#@$.#\",\n\"#####\",]\n",
                  SMALL_ROWS "\npack:3: this is not valid JSON, so it was read as plain text\n");
}

TEST(nesting_and_size_are_bounded)
{
    Text text = {0};
    for (int depth = 1; depth < JSON_MAX_DEPTH; depth++)
        text_add_char(&text, '[');
    text_add(&text, ROWS);
    for (int depth = 1; depth < JSON_MAX_DEPTH; depth++)
        text_add_char(&text, ']');
    assert_levels(text.bytes, SMALL_ROWS "\n");
    text_cut(&text, JSON_MAX_DEPTH - 1);
    text_add(&text, "[" ROWS);
    check_refused(text.bytes, "limit of 32");

    text_cut(&text, 1);
    for (int values = 0; values < JSON_MAX_VALUES; values++)
        text_add(&text, "\"\",");
    check_refused(text.bytes, "a million values");
    text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_own_output_reads_back_however_it_is_laid_out),
        cmocka_unit_test(a_board_is_rows_or_cells_or_one_string),
        cmocka_unit_test(the_outermost_object_describes_the_collection_and_keys_may_be_titles),
        cmocka_unit_test(an_unplayable_level_keeps_its_number_and_names_its_line),
        cmocka_unit_test(a_programs_solution_is_not_the_players),
        cmocka_unit_test(bad_json_is_refused_with_its_line_unless_it_reads_as_text),
        cmocka_unit_test(nesting_and_size_are_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
