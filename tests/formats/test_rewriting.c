/* Rewriting a file changes the lines that must change, and no other byte. */
#include "support/levels.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/model/board.h"
#include "formats/rewrite.h"

#define LONGER "######\n#@$ .#\n######\n"
#define WIDER "######\n#@$. #\n######\n"

/* Changes the first level of some text: each field that is not NULL. */
static void check_change(const char *before, Revision change, const char *after)
{
    Collection *collection = levels_read(before);
    Revision levels[2] = {revision_of(collection, 0),
                          revision_of(collection, collection_count(collection) - 1)};
    levels[0].rows = change.rows ? change.rows : levels[0].rows;
    levels[0].title = change.title ? change.title : levels[0].title;
    levels[0].author = change.author ? change.author : levels[0].author;
    levels[0].notes = change.notes ? change.notes : levels[0].notes;
    Text out = {0}, error = {0};
    Problem loss;
    rewrite_file(&out, &(OriginalFile){before, strlen(before), collection, {.as_written = true}},
                 NULL, levels, collection_count(collection), &loss, &error);
    if (loss.line > 0)
        text_format(&out, "(loses line %u)", (unsigned)loss.line);
    assert_string_equal(text_string(error.length > 0 ? &error : &out), after);
    text_free(&out);
    text_free(&error);
    collection_free(collection);
}

TEST(a_board_keeps_its_manner_and_the_text_around_it)
{
    const Revision longer = {.rows = LONGER};
    check_change("; 1  \n\n" SMALL "odd  note\t\n\n; 2\n" BENT, longer,
                 "; 1  \n\n" LONGER "odd  note\t\n\n; 2\n" BENT);
    check_change("  ######\n  #@$.-#\n  ######", longer, "  ######\n  #@$-.#\n  ######");
    check_change("5#|#@$.#|5#\n", longer, "6#|#@$-.#|6#\n");
}

TEST(titles_authors_and_notes_change_in_place)
{
    check_change("; One\n" SMALL "\n; Two\n" BENT, (Revision){.title = "First"},
                 "; First\n" SMALL "\n; Two\n" BENT);
    check_change(SMALL "TITLE:  One\nAuthor: A\n", (Revision){.title = "Uno", .author = ""},
                 SMALL "TITLE:  Uno\n");
    check_change(SMALL, (Revision){.title = "T", .author = "A", .notes = "#####\nlurd\n"},
                 SMALL "Title: T\nAuthor: A\nComment:\n#####\nlurd\nComment-End:\n");
    check_change("One\n" SMALL "old\nwords\n\nSolution\nR\n", (Revision){.notes = "new\n"},
                 "One\n" SMALL "Comment:\nnew\nComment-End:\n\nSolution\nR\n");
    check_change("One\n" SMALL, (Revision){.title = "#@$.#"}, SMALL "Title: #@$.#\n");
}

TEST(solutions_that_no_longer_work_become_notes)
{
    static const char file[] =
        "One\n" SMALL "\nSolution\nR\nOptimality: Move-optimal\n\nTwo\n" BENT;
    check_change(file, (Revision){.rows = LONGER},
                 "One\n" LONGER "Comment:\n" OLD_SOLUTIONS_HEADING
                 "Solution\nR\nOptimality: Move-optimal\nComment-End:\n\nTwo\n" BENT);
    check_change(file, (Revision){.rows = WIDER}, "One\n" WIDER "\nSolution\nR\n\nTwo\n" BENT);
}

TEST(what_would_not_read_back_is_refused)
{
    check_change(SMALL "\n" BENT, (Revision){.rows = "#\n"},
                 "level 1 would not read back as it is shown");
    check_change("Caf\xE9\n" SMALL, (Revision){.title = "倉庫"},
                 "the file is in WINDOWS-1252, which lacks a character of the new text");
}

enum { LEVELS = 5 };

/* The ways that files have with titles: what goes before the number, after it, and below the board.
 */
static const char *const manners[][4] = {
    {"; Café ", "\n\n", NULL, "\n"},
    {"Café ", "\n", NULL, "Author: Zoë\n\n-----\n\n"},
    {NULL, "Title: Café ", "\nComment:\n a  note \nComment-End:\n", "\n\n"},
    {NULL, "; Café ", "\n", "\n"},
};

static char *random_rows(Random *random)
{
    Level *level = testing_random_level(random, 5 + random_pick(random, 5), 6, 2);
    Position start;
    position_start(&start, level);
    Text rows = {0};
    board_format(&rows, level, &start);
    level_free(level);
    return text_release(&rows);
}

/* A whole file, made without the code under test. */
static Text make_file(char *const *rows, size_t manner, const TextForm *form, bool marked,
                      bool ended)
{
    const char *const *parts = manners[manner];
    Text text = {0}, bytes = {0};
    text_format(&text, "%sTitle: Été\nAuthor: Set  \n\n", marked ? "\xEF\xBB\xBF" : "");
    for (size_t i = 0; i < LEVELS; i++) {
        if (parts[0])
            text_format(&text, "%s%zu%s%s%s", parts[0], i, parts[1], rows[i], parts[3]);
        else
            text_format(&text, "%s%s%zu%s%s", rows[i], parts[1], i, parts[2], parts[3]);
    }
    while (!ended && text.bytes[text.length - 1] == '\n')
        text_cut(&text, text.length - 1);
    assert_true(decode_restore(&bytes, form, text.bytes));
    text_free(&text);
    return bytes;
}

/* Moves, deletes and adds levels, and checks that the file then holds just those. */
static void check_rearranged(Random *random, const OriginalFile *original, Revision *levels)
{
    for (size_t i = 1; i < LEVELS; i++) {
        const size_t other = (size_t)random_pick(random, (int32_t)i + 1);
        const Revision moved = levels[i];
        levels[i] = levels[other];
        levels[other] = moved;
    }
    const size_t count = 2 + (size_t)random_pick(random, LEVELS - 1);
    levels[random_pick(random, (int32_t)count)] = (Revision){
        .rows = BENT, .title = random_pick(random, 2) ? "New" : "", .author = "", .notes = ""};
    Text out = {0}, error = {0};
    if (!rewrite_file(&out, original, NULL, levels, count, &(Problem){0}, &error))
        fail_msg("%s, in:\n%s", error.bytes, original->bytes);
    Collection *read = levels_read_bytes(out.bytes, out.length, NULL);
    assert_int_equal(collection_count(read), count);
    for (size_t i = 0; i < count; i++) {
        assert_string_equal(collection_entry(read, i).rows, levels[i].rows);
        const char *title = collection_entry(read, i).title;
        if (*levels[i].title || strtoul(title, NULL, 10) != i + 1)
            assert_string_equal(title, levels[i].title);
    }
    collection_free(read);
    text_free(&out);
}

TEST(changing_some_boards_leaves_every_other_byte_in_any_encoding)
{
    static const TextForm forms[] = {{"UTF-8", "\n", 0},          {"UTF-8", "\r\n", 0},
                                     {"WINDOWS-1252", "\r\n", 0}, {"UTF-16LE", "\r\n", 0},
                                     {"UTF-16BE", "\n", 0},       {"UTF-8", "\r", 0}};
    Random random = {15};
    for (size_t round = 0; round < 600; round++) {
        const TextForm *form = &forms[round % COUNT_OF(forms)];
        const size_t manner = (size_t)random_pick(&random, COUNT_OF(manners));
        const bool marked = *form->encoding == 'U' && random_pick(&random, 2);
        const bool ended = random_pick(&random, 2);
        char *rows[LEVELS];
        for (size_t i = 0; i < LEVELS; i++)
            rows[i] = random_rows(&random);
        Text before = make_file(rows, manner, form, marked, ended), out = {0}, error = {0};
        Collection *collection = levels_read_bytes(before.bytes, before.length, NULL);
        Revision levels[LEVELS];
        for (size_t i = 0; i < LEVELS; i++) {
            levels[i] = revision_of(collection, i);
            if (random_pick(&random, 3) == 0) {
                free(rows[i]);
                levels[i].rows = rows[i] = random_rows(&random);
            }
        }
        const OriginalFile original = {
            before.bytes, before.length, collection, {.as_written = true}};
        Text expected = make_file(rows, manner, form, marked, ended);
        assert_true(rewrite_file(&out, &original, NULL, levels, LEVELS, &(Problem){0}, &error));
        assert_int_equal(out.length, expected.length);
        assert_memory_equal(out.bytes, expected.bytes, out.length);
        check_rearranged(&random, &original, levels);
        for (size_t i = 0; i < LEVELS; i++)
            free(rows[i]);
        collection_free(collection);
        text_free(&before);
        text_free(&expected);
        text_free(&out);
    }
}

TEST(a_changed_square_changes_only_its_own_bytes)
{
    const Revision walled = {.rows = "######\n#@$.##\n######\n"};
    check_change("__######_\n__#pb.-#_\n__######_\n", walled, "__######_\n__#pb.##_\n__######_\n");
    check_change("> ######  top\n> #@$. #  the lane\n> ######\n", walled,
                 "> ######  top\n> #@$.##  the lane\n> ######\n");
    check_change("\"######\",\r\n\"#@$. #\",\n\"######\"", walled,
                 "\"######\",\r\n\"#@$.##\",\n\"######\"");
    check_change("1 ######\n2 #@$. #\n3 ######\n", walled, "1 ######\n2 #@$.##\n3 ######\n");
    check_change("######\n\n#@$.\u00a0#  \n\n######\n", walled, "######\n\n#@$.##  \n\n######\n");
    check_change("3#3#|#@$._#|######|\n", walled, "3#3#|#@$.##|######|\n");
    check_change("6#\n#@$._#\n6#\n", walled, "6#\n#@$.##\n6#\n");
    check_change("#######\n #@$. #\n ######\n", (Revision){.rows = WIDER},
                 " ######\n #@$. #\n ######\n");
}

TEST(a_change_of_size_keeps_what_it_can_and_says_what_it_cannot)
{
    static const char quoted[] = "> #####\n> #@$.#  the lane\n> #   #  spare\n> #####\n";
    check_change(quoted, (Revision){.rows = "######\n#@ $.#\n#    #\n######\n"},
                 "> ######\n> #@ $.#  the lane\n> #    #  spare\n> ######\n");
    check_change(quoted, (Revision){.rows = "#####\n#   #\n#@$.#\n#   #\n## ##\n#####\n"},
                 "> #####\n> #   #\n> #@$.#  the lane\n> #   #  spare\n> ## ##\n> #####\n");
    check_change(quoted, (Revision){.rows = SMALL},
                 "> #####\n> #@$.#  the lane\n> #####\n(loses line 3)");
    check_change("#####|#@$.#|#___#|#####\n", (Revision){.rows = SMALL}, "#####|#@$.#|#####\n");
    check_change("#####|#@$.#|#####\n", (Revision){.rows = "#####\n#@$.#\n#   #\n#####\n"},
                 "#####|#@$.#|#3-#|#####\n");
    check_change("5#|#@$.#|2(#3-#|)5#\n", (Revision){.rows = SMALL}, "5#|#@$.#|5#\n(loses line 1)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_keeps_its_manner_and_the_text_around_it),
        cmocka_unit_test(titles_authors_and_notes_change_in_place),
        cmocka_unit_test(solutions_that_no_longer_work_become_notes),
        cmocka_unit_test(what_would_not_read_back_is_refused),
        cmocka_unit_test(changing_some_boards_leaves_every_other_byte_in_any_encoding),
        cmocka_unit_test(a_changed_square_changes_only_its_own_bytes),
        cmocka_unit_test(a_change_of_size_keeps_what_it_can_and_says_what_it_cannot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
