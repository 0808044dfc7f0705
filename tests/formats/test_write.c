/* The writers: what they look like, and that whatever they write reads back. */
#include "support/levels.h"

#include "base/memory.h"
#include "formats/text/rows.h"
#include "rules/random.h"
#include "support/roundtrip.h"

static void check_written(Format format, const char *expected)
{
    Text text = {0};
    write_start(&text, format, &(Heading){.title = "Set"});
    write_level(&text, format, &(Entry){.title = "A <b> & \"c\"", .rows = BENT});
    write_solution(&text, format, &(Solution){.moves = "duRRlll", .fewest_pushes = true});
    write_end(&text, format);
    assert_string_equal(text.bytes, expected);
    text_free(&text);
}

TEST(each_format_looks_as_other_clients_expect)
{
    check_written(FORMAT_XSB, "Collection: Set\nTitle: Set\n\n; A <b> & \"c\"\n" BENT "\n");
    check_written(FORMAT_SOK, "Collection: Set\nTitle: Set\n\nA <b> & \"c\"\n\n" BENT
                              "\nSolution\nduRRlll\nOptimality: Push-optimal\n\n");
    check_written(FORMAT_RLE,
                  "Collection: Set\nTitle: Set\n\nA <b> & \"c\"\n\n--4#|3#--#|#@$-.#|#--3#|4#\n"
                  "\nSolution\nduRR3l\nOptimality: Push-optimal\n\n");
    check_written(FORMAT_SLC,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                  "<SokobanLevels>\n"
                  "  <Title>Set</Title>\n"
                  "  <LevelCollection>\n"
                  "    <Level Id=\"A &lt;b&gt; &amp; &quot;c&quot;\" Width=\"6\" Height=\"5\">\n"
                  "      <L>  ####</L>\n"
                  "      <L>###  #</L>\n"
                  "      <L>#@$ .#</L>\n"
                  "      <L>#  ###</L>\n"
                  "      <L>####</L>\n"
                  "    </Level>\n"
                  "  </LevelCollection>\n"
                  "</SokobanLevels>\n");
}

static const char *pick_text(Random *random)
{
    static const char *const awkward[] = {"",          "",
                                          "Plain",     "500+",
                                          "#####",     "#@$.#",
                                          "****",      "Dull",
                                          "R",         "7",
                                          "; semi",    ":: colons",
                                          "> quote",   "```",
                                          "Title: x",  "Author:",
                                          "Comment:",  "Comment-End:",
                                          "Solution",  "Saved game",
                                          "[code]x",   "x<br>",
                                          "\"#.#\"",   "<&>]]>",
                                          "倉庫 Café", "Solution: rr",
                                          "--",        "<?xml <L>"};
    return awkward[random_pick(random, COUNT_OF(awkward))];
}

/* Any squares at all: open, decorated, with empty rows, and often unplayable. */
static void strew_rows(Random *random, Text *rows)
{
    static const char squares[] = "####       **$.";
    const int32_t height = 1 + random_pick(random, 5), player_row = random_pick(random, height);
    for (int32_t row = 0; row < height; row++) {
        for (int32_t left = random_pick(random, 7); left > 0; left--)
            text_add_char(rows, squares[random_pick(random, sizeof squares - 1)]);
        while (row != player_row && rows->length > 0 && rows->bytes[rows->length - 1] == ' ')
            text_cut(rows, rows->length - 1);
        text_add(rows, row == player_row ? "@$.\n" : "\n");
    }
    rows_tidy(rows);
}

static void add_random_level(Random *random, Collection *collection)
{
    Text rows = {0}, notes = {0}, moves = {0};
    strew_rows(random, &rows);
    for (int32_t lines = random_pick(random, 3); lines > 0; lines--)
        text_format(&notes, "%s\n", pick_text(random));
    Entry entry = {.rows = rows.bytes, .notes = notes.bytes};
    entry.title = pick_text(random);
    entry.author = pick_text(random);
    collection_add(collection, &entry);
    for (int32_t solutions = random_pick(random, 3); solutions > 0; solutions--) {
        for (int32_t length = 1 + random_pick(random, 100); length > 0; length--)
            text_add_char(&moves, "llluurdLURD"[random_pick(random, 11)]);
        Solution solution = {.moves = moves.bytes, .notes = notes.bytes, .cursor = moves.length};
        solution.title = pick_text(random);
        solution.saved_game = random_pick(random, 4) == 0;
        if (solution.saved_game)
            solution.cursor = (size_t)random_pick(random, (int32_t)moves.length + 1);
        collection_add_solution(collection, &solution);
    }
    text_free(&rows);
    text_free(&notes);
    text_free(&moves);
}

TEST(whatever_is_written_reads_back)
{
    for (uint32_t seed = 0; seed < 2000; seed++) {
        Random random = {seed};
        Collection *collection = collection_new();
        collection_describe(collection, &(Heading){.title = pick_text(&random)});
        for (int32_t levels = 1 + random_pick(&random, 4); levels > 0; levels--)
            add_random_level(&random, collection);
        for (Format format = FORMAT_XSB; format <= FORMAT_RLE; format++) {
            const char *difference = roundtrip_check(collection, format);
            if (difference)
                fail_msg("seed %u, format %d: %s", (unsigned)seed, (int)format, difference);
        }
        collection_free(collection);
    }
}

TEST(no_key_stands_alone_where_others_would_take_it_for_a_title)
{
    Text text = {0};
    write_start(&text, FORMAT_SOK, &(Heading){.author = "A"});
    write_level(&text, FORMAT_SOK, &(Entry){.rows = SMALL, .author = "B"});
    write_level(&text, FORMAT_SOK, &(Entry){.rows = SMALL, .author = "C", .title = "Two"});
    assert_string_equal(text.bytes, "Author: A\nComment:\nComment-End:\n\n" SMALL
                                    "Author: B\nComment:\nComment-End:\n\nTwo\n\n" SMALL
                                    "Title: Two\nAuthor: C\n\n");
    text_free(&text);
}

TEST(the_title_of_moves_says_what_they_are)
{
    Text text = {0};
    write_solution(
        &text, FORMAT_SOK,
        &(Solution){.title = "Saved game", .moves = "rl", .saved_game = true, .cursor = 1});
    write_solution(&text, FORMAT_SOK, &(Solution){.reverse = true, .jump = "rr", .moves = "L"});
    write_solution(&text, FORMAT_SOK, &(Solution){.moves = "R", .found_by = FOUND_BY_PROGRAM});
    assert_string_equal(text.bytes, "Snapshot\nr*l\n\nSnapshot\n[rr]L\n\nSolution (solver)\nR\n\n");
    text_free(&text);
}

TEST(a_broken_board_is_written_as_it_is_if_it_can_be)
{
    assert_true(write_holds(FORMAT_XSB, &(Entry){.rows = "#####\n#@$@#\n#####\n"}));
    assert_true(write_holds(FORMAT_RLE, &(Entry){.rows = "#####\n#@$%#\n#####\n", .fault = "%"}));
    assert_false(write_holds(FORMAT_XSB, &(Entry){.rows = "", .fault = "too large"}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_looks_as_other_clients_expect),
        cmocka_unit_test(whatever_is_written_reads_back),
        cmocka_unit_test(no_key_stands_alone_where_others_would_take_it_for_a_title),
        cmocka_unit_test(the_title_of_moves_says_what_they_are),
        cmocka_unit_test(a_broken_board_is_written_as_it_is_if_it_can_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
