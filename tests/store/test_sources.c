/* Folders, solutions beside their levels, and installed packs. */
#include "support/levels.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/packs/packs.h"
#include "store/packs/source.h"
#include "support/program.h"
#include "support/scratch.h"

static Collection *load(const char *source)
{
    Collection *collection = collection_new();
    Text error = {0};
    if (!source_load(collection, source, NULL, &error))
        fail_msg("%s", text_string(&error));
    return collection;
}

static void assert_source_refused(const char *source, const char *part)
{
    Collection *collection = collection_new();
    Text error = {0};
    assert_false(source_load(collection, source, NULL, &error));
    assert_contains(text_string(&error), part);
    text_free(&error);
    collection_free(collection);
}

TEST(a_folder_is_its_level_files_in_natural_order)
{
    char *folder = scratch_new(), *pipe = scratch_path(folder, "pipe");
    scratch_write(folder, "set10.xsb", "; ten\n" SMALL);
    scratch_write(folder, "Set9", "Author: A\n\nnine\n" SMALL);
    scratch_write(folder, "set002.txt", "; two\n" SMALL);
    scratch_write(folder, "set.xsb", "; none\n" SMALL);
    scratch_write(folder, "README", "No levels here.\n");
    scratch_write(folder, ".set1.xsb.swp", BENT);
    scratch_write(folder, "old/set1.xsb", BENT);
    assert_int_equal(mkfifo(pipe, 0600), 0);
    assert_collection(load(folder), SMALL_ROWS " \"none\"\n" SMALL_ROWS " \"two\"\n" SMALL_ROWS
                                               " \"nine\" by A\n" SMALL_ROWS " \"ten\"\n");
    free(pipe);
    scratch_free(folder);
}

TEST(a_folder_with_no_levels_of_its_own_is_all_that_is_below_it)
{
    char *folder = scratch_new(), *loop = scratch_path(folder, "a/loop");
    scratch_write(folder, "README", "No levels here.\n");
    scratch_write(folder, "a/set.xsb", SMALL);
    scratch_write(folder, "a/deeper/set.xsb", BENT);
    assert_int_equal(symlink("..", loop), 0);
    assert_collection(load(folder), SMALL_ROWS "\n" BENT_ROWS "\n");
    free(loop);
    scratch_free(folder);
}

TEST(moves_beside_a_level_are_its_solution)
{
    char *folder = scratch_new(), *file = scratch_path(folder, "b.xsb");
    scratch_write(folder, "a.sok", SMALL);
    scratch_write(folder, "b.xsb", BENT);
    scratch_write(folder, "b.sol", "2\r\nr");
    scratch_write(folder, "c.sol", "r");
    assert_collection(load(folder), SMALL_ROWS "\n" BENT_ROWS " solved 1\n");
    assert_collection(load(file), BENT_ROWS " solved 1\n");
    free(file);
    scratch_free(folder);
}

TEST(what_is_passed_over_in_a_folder_is_reported)
{
    char *folder = scratch_new();
    scratch_write(folder, "a.slc", "<SokobanLevels><Level><L>#@$.#</L></Level>\n<");
    assert_source_refused(folder, "a.slc:2: bad XML");
    scratch_write(folder, "b.sok", SMALL "\n" BENT);
    scratch_write(folder, "b.sol", "rr");
    scratch_write(folder, "c.sok", SMALL);
    scratch_write(folder, "c.sol", "to do");
    Collection *collection = load(folder);
    assert_int_equal(collection_count(collection), 3);
    assert_contains(collection_warnings(collection), "a.slc:2: bad XML");
    assert_contains(collection_warnings(collection), "b.sol: passed over");
    assert_contains(collection_warnings(collection), "c.sol: no moves");
    collection_free(collection);
    scratch_free(folder);
}

TEST(packs_are_found_by_name_and_the_players_own_come_first)
{
    char *own = scratch_new(), *shared = scratch_new();
    Text folders = {0};
    text_format(&folders, "relative::/nowhere:%s", shared);
    setenv("XDG_DATA_HOME", own, 1);
    setenv("XDG_DATA_DIRS", folders.bytes, 1);
    scratch_write(own, "cratecrawl/levels/mine.sok", SMALL);
    scratch_write(shared, "cratecrawl/levels/mine.xsb", BENT);
    scratch_write(shared, "cratecrawl/levels/README", "");
    scratch_write(shared, "cratecrawl/levels/Theirs/1.xsb", BENT);
    scratch_write(shared, "cratecrawl/levels/Theirs/more/2.xsb", SMALL);

    Packs packs = packs_find();
    assert_int_equal(packs.count, builtin_pack_count + 3);
    assert_string_equal(packs.items[builtin_pack_count].name, "mine");
    packs_free(&packs);
    assert_collection(load("mine"), SMALL_ROWS "\n");
    assert_collection(load("mine.sok"), SMALL_ROWS "\n");
    assert_collection(load("mine (2)"), BENT_ROWS "\n");
    assert_collection(load("theirs"), BENT_ROWS "\n");
    assert_collection(load("theirs/more/2.xsb"), SMALL_ROWS "\n");
    assert_collection(load("theirs/more"), SMALL_ROWS "\n");
    for (size_t i = 0; i < builtin_pack_count; i++) {
        Text file = {0};
        text_format(&file, "cratecrawl/levels/%s.sok", builtin_packs[i].name);
        scratch_write(own, file.bytes, SMALL);
        Collection *collection = load(builtin_packs[i].name);
        /* Only the four packs of the first release take a name from an installed pack. */
        assert_int_equal(collection_count(collection) > 1, i < 4);
        collection_free(collection);
        text_free(&file);
    }
    collection_free(load(builtin_packs[0].name));
    assert_source_refused("nobodys", "nobodys: No such file, folder or pack");
    text_free(&folders);
    scratch_free(own);
    scratch_free(shared);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_is_its_level_files_in_natural_order),
        cmocka_unit_test(a_folder_with_no_levels_of_its_own_is_all_that_is_below_it),
        cmocka_unit_test(moves_beside_a_level_are_its_solution),
        cmocka_unit_test(what_is_passed_over_in_a_folder_is_reported),
        cmocka_unit_test(packs_are_found_by_name_and_the_players_own_come_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
