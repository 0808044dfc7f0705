/* Boards with numbers, quotes, remarks or markup around their rows. */
#include "support/levels.h"

#include <string.h>

#include "base/memory.h"
#include "formats/model/board.h"
#include "formats/text/rows.h"

#define LINED_UP "text to the left of this board was taken off: are its rows still lined up?\n"

TEST(margins_come_off)
{
    static const char *const pastes[] = {
        "1   ####\n2 ###  #\n3 #@$ .#\n4 #  ###\n5 ####\n",
        " 8)   ####\n 9) ###  #\n10) #@$ .#\n11) #  ###\n12) ####\n",
        "8:  ####\n9:###  #\n10:#@$ .#\n11:#  ###\n12:####\n",
        "9.    ####\n10. ###  #\n11. #@$ .#\n12. #  ###\n13. ####\n",
        "1  ####\n2###  #\n3#@$ .#\n4#  ###\n5####\n",
        "     1\t  ####\n     2\t###  #\n     3\t#@$ .#\n     4\t#  ###\n     5\t####\n",
        "a.   ####\nb. ###  #\nc. #@$ .#\nd. #  ###\ne. ####\n",
        "#1:   ####\n#2: ###  #\n#3: #@$ .#\n#4: #  ###\n#5: ####\n",
        "  #### 1\n###  # 2\n#@$ .# 3\n#  ### 4\n####   5\n",
        "  ####   Level #2\n###  #\n#@$ .# <- push right\n#  ###\n####   by A. Body\n",
        "map = [\"  ####\",\n  \"###  #\",\n  \"#@$ .#\", # start\n  \"#  ###\",\n  \"####\"]\n",
        "|  ####|\n|###  #|\n|#@$ .#|\n|#  ###|\n|####  |\n",
    };
    for (size_t i = 0; i < COUNT_OF(pastes); i++)
        assert_levels(pastes[i], BENT_ROWS "\n");
}

TEST(a_broken_board_loses_its_numbers_and_shows_its_own_fault)
{
    assert_levels("1. ######\n2. #@$.@#\n3. ######\n",
                  "######|#@$.@#|###### ! line 2: more than one player\n");
}

TEST(doubt_is_said_and_stays_with_the_level)
{
    Collection *collection = levels_read(SMALL "\n        #####\nlook -> #@$.#\n        #####\n");
    assert_null(collection_entry(collection, 0).warning);
    assert_non_null(collection_entry(collection, 1).warning);
    assert_collection(collection, SMALL_ROWS "\n" SMALL_ROWS "\npack:5: " LINED_UP);

    collection = levels_read("  ##########\n3 #### @$.#\n  #### ######\n  ##########\n");
    assert_string_equal(collection_entry(collection, 0).warning,
                        "what stands beside these rows lets them be read as more than one puzzle: "
                        "take it off");
    collection_free(collection);
}

TEST(numbers_that_cannot_come_off_are_never_counts_in_silence)
{
    Collection *collection = levels_read("1. 7#\n2. #@$2-.#\n3. 7#\n");
    assert_non_null(strstr(collection_entry(collection, 0).fault, "line numbers"));
    collection_free(collection);
}

TEST(a_web_page_reports_its_own_lines)
{
    assert_levels("<html><title>A page</title>\n<h1>Caf&eacute;</h1>\n"
                  "<p>#####<br>#<b>@</b>&#36;.#<br>#####</p>\n<p>\n#####<br>#@$@#<br>#####</p>",
                  SMALL_ROWS " \"Café\"\n#####|#@$@#|##### ! line 5: more than one player\n");
    assert_levels("A <br> in a title\n" SMALL, SMALL_ROWS " \"A <br> in a title\"\n");
}

/* What goes around each row. In `left` and `right`, N is the row's number and L its letter. */
typedef struct {
    const char *before, *left, *right, *after;
    const char *space; /* how a blank is spelled */
    bool some_rows;    /* only a few of the rows have the margins */
} Dress;

static const Dress dresses[] = {
    {"", "N ", "", "", " ", false},
    {"", "N", "", "", " ", false},
    {"", "N. ", "", "", " ", false},
    {"", "N.", "", "", "-", false},
    {"", "N) ", " (N)", "", " ", false},
    {"", "(N) ", "", "", " ", false},
    {"", "[N] ", "", "", " ", false},
    {"", "N - ", "", "", " ", false},
    {"", "N\t", "", "", " ", false},
    {"", "N|", "|", "", "_", false},
    {"", "Row N: ", "", "", " ", false},
    {"", "L ", "", "", " ", false},
    {"", "L. ", " L", "", " ", false},
    {"", "", " N", "", " ", false},
    {"", "", " N.", "", " ", true},
    {"", "N ", "", "", " ", true},
    {"", "N.  ", "", "", " ", true},
    {"", "look here ", "", "", " ", true},
    {"", "", "   Level N", "", " ", true},
    {"", "", " <- push $ here", "", " ", true},
    {"", "> N. ", "", "", " ", false},
    {"", "// ", "", "", " ", false},
    {"", "* ", "", "", " ", false},
    {"", "`", "`", "", " ", false},
    {"rows = [\n", "  '", "',", "]\n", " ", false},
    {"", "map[N] = \"", "\\n\";", "", " ", false},
    {"", "<row n=\"N\">", "</row>", "", " ", false},
    {"", "", "<br>", "", "&nbsp;", false},
    {"<html><h1>A</h1><pre>", "<span>", "</span>", "</pre></html>", " ", false},
    {"<ol>\n", "  <li>", "</li>", "</ol>\n", "&nbsp;", false},
    {"<body>\n", "<div>N. ", "</div>", "", "&#160;", false},
};

static void add_margin(Text *text, const char *margin, int number, int width)
{
    for (; *margin; margin++) {
        if (*margin == 'N')
            text_format(text, "%*d", width, number);
        else if (*margin == 'L' && margin[1] != 'e')
            text_add_char(text, (char)('a' + number % 26));
        else
            text_add_char(text, *margin);
    }
}

static void add_dressed(Text *text, const char *rows, const Dress *dress, Random *random)
{
    static const int widths[] = {0, 0, 3, -3};
    const int width = widths[random_pick(random, COUNT_OF(widths))];
    const bool down = random_pick(random, 4) == 0;
    int number = random_pick(random, 9) + (down ? 12 : 0);
    text_add(text, dress->before);
    for (; *rows; rows++, number += down ? -1 : 1) {
        const bool dressed = !dress->some_rows || random_pick(random, 3) == 0;
        add_margin(text, dressed ? dress->left : "", number, width);
        for (; *rows != '\n'; rows++)
            text_add_bytes(text, *rows == ' ' ? dress->space : rows,
                           *rows == ' ' ? strlen(dress->space) : 1);
        add_margin(text, dressed ? dress->right : "", number, 0);
        text_add_char(text, '\n');
    }
    text_add(text, dress->after);
}

/* Appends the level with no walls but those beside the player's area, so its outline is ragged. */
static void add_puzzle(Text *rows, Level *level)
{
    for (Square square = 0; square < level_squares(level); square++) {
        bool beside = false;
        for (Move move = MOVE_UP; move <= MOVE_RIGHT; move++)
            beside |= level_has(level, level_neighbour(level, square, move), TILE_FLOOR);
        if (!level_has(level, square, TILE_FLOOR))
            level->tiles[square] = beside ? TILE_WALL : 0;
    }
    Position position;
    position_start(&position, level);
    board_format(rows, level, &position);
    rows_tidy(rows);
}

typedef enum { SAME_PUZZLE, MESSAGE, ANOTHER_PUZZLE } Misreading;

static Misreading judge(const Text *dressed, const char *puzzle)
{
    Collection *collection = collection_new();
    Text error = {0}, found = {0};
    read_levels(collection, "pack", dressed->bytes, dressed->length, NULL, &error);
    Misreading result = MESSAGE;
    for (size_t i = 0; i < collection_count(collection) && result != ANOTHER_PUZZLE; i++) {
        const Entry entry = collection_entry(collection, i);
        Problem problem;
        Level *level = entry_level(&entry, &problem);
        text_cut(&found, 0);
        if (level && !entry.warning) {
            add_puzzle(&found, level);
            result = strcmp(found.bytes, puzzle) == 0 ? SAME_PUZZLE : ANOTHER_PUZZLE;
        }
        level_free(level);
    }
    text_free(&error);
    text_free(&found);
    collection_free(collection);
    return result;
}

TEST(a_board_in_any_dress_is_the_same_puzzle_or_draws_a_message)
{
    enum { BOARDS = 300 };
    size_t same[COUNT_OF(dresses)] = {0};
    for (uint32_t seed = 0; seed < BOARDS; seed++) {
        Random random = {seed};
        const int32_t width = 5 + random_pick(&random, 6), height = 4 + random_pick(&random, 8);
        Level *level = testing_random_level(&random, width, height, 1 + random_pick(&random, 2));
        Text puzzle = {0}, dressed = {0};
        add_puzzle(&puzzle, level);
        for (size_t i = 0; i < COUNT_OF(dresses); i++) {
            text_cut(&dressed, 0);
            add_dressed(&dressed, puzzle.bytes, &dresses[i], &random);
            const Misreading result = judge(&dressed, puzzle.bytes);
            if (result == ANOTHER_PUZZLE)
                fail_msg("seed %u:\n%s", (unsigned)seed, dressed.bytes);
            same[i] += result == SAME_PUZZLE;
        }
        text_free(&puzzle);
        text_free(&dressed);
        level_free(level);
    }
    /* Where every row is dressed alike, a message must be the exception. It is due when numbers
     * go from 9 to 10, and the board is sound both with and without a shift there. */
    for (size_t i = 0; i < COUNT_OF(dresses); i++)
        if (!dresses[i].some_rows && same[i] < BOARDS * 2 / 3)
            fail_msg("dress %zu: only %zu boards were read without a message", i, same[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(margins_come_off),
        cmocka_unit_test(a_broken_board_loses_its_numbers_and_shows_its_own_fault),
        cmocka_unit_test(doubt_is_said_and_stays_with_the_level),
        cmocka_unit_test(numbers_that_cannot_come_off_are_never_counts_in_silence),
        cmocka_unit_test(a_web_page_reports_its_own_lines),
        cmocka_unit_test(a_board_in_any_dress_is_the_same_puzzle_or_draws_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
