/* The small files in inputs/, one for each way that levels are found in the wild. */
#include "support/levels.h"

#include <stdlib.h>

#include "base/memory.h"
#include "formats/model/notes.h"
#include "store/packs/source.h"
#include "support/program.h"
#include "support/scratch.h"

#define FIRST_AND_SECOND SMALL_ROWS " \"First\"\n" BENT_ROWS " \"Second\"\n"
#define ROOM_ROWS "######|#    #|# $+ #|#    #|######"
#define LANE_ROWS "######|#@$ .#|######"
#define SHED_ROWS "#####|#.  #|#$  #|#@  #|#####"
#define PORCH_ROWS "########|#      #|# @$  .#|#   #  #|########"
#define NOOK_ROWS "  #####|###   #|#. $  #|###  @#|  #####"
#define LONG_ROWS "###############|#@$          .#|###############"

static const struct {
    const char *file, *summary;
} plain[] = {
    {"bom-crlf.xsb", SMALL_ROWS "\n" BENT_ROWS "\n"},
    {"cr-only.xsb", FIRST_AND_SECOND},
    {"utf16.txt", FIRST_AND_SECOND},
    {"gzipped.xsb.gz", FIRST_AND_SECOND},
    {"windows-1252.txt",
     SMALL_ROWS " \"Entrepôt\"\ntests/formats/inputs/windows-1252.txt:1: " NOT_UTF8},
    {"header-and-space-line.xsb", FIRST_AND_SECOND},
    {"titles-after.txt", FIRST_AND_SECOND},
    {"no-blank-lines.txt", FIRST_AND_SECOND},
    {"titles-like-rows.sok",
     SMALL_ROWS " \"500+\"\n" BENT_ROWS " \"#12 (2)\"\n" ROOM_ROWS " \"7\"\n"},
    {"keys-after-board.sok",
     SMALL_ROWS " \"First\" by Set Author\n" BENT_ROWS " \"Second\" by Guest\n"},
    {"dashes-and-letters.sok", BENT_ROWS "\n" ROOM_ROWS "\n"},
    {"run-length.sok", LONG_ROWS " \"Long\"\n######|#    #|#    #|#@$. #|###### \"Groups\"\n"},
    {"solutions.sok", LONG_ROWS " \"Long\" solved 2\n"},
    {"quoted-mail.txt", BENT_ROWS " \"Try this one:\"\n"},
    {"markdown-nbsp.md", BENT_ROWS " \"Stuck here, any ideas?\"\n"},
    {"latin1.slc", BENT_ROWS " \"Café & bar\" by Set Author\n"},
    {"some-unplayable.xsb",
     SMALL_ROWS " \"1\"\n"
                "######|#@$.@#|###### \"2\" ! line 8: more than one player\n"
                "#######|#@$ $.#|####### \"3\" ! line 12: 2 crates but 1 target\n"
                "#####|# $.#|##### \"4\" ! line 17: no player\n"
                "######|#    #|# %  #|#@$. #|#    #|###### \"5\""
                " ! line 24: unknown character '%' in column 3\n" BENT_ROWS " \"6\"\n"},
    {"odd-but-playable.xsb", "######|@ $ .#|###### \"Open\"\n"
                             "#######|#     #|#@*   #|#     #|####### \"Starts solved\"\n"
                             "#######|#@$.#*#|####### \"Walled off\"\n"
                             "tests/formats/inputs/odd-but-playable.xsb:2: " NOT_ENCLOSED},
    {"numbered-rows.txt", BENT_ROWS "\n"},
    {"text-beside-row.txt", BENT_ROWS "\n"},
    {"page-pre.html", SMALL_ROWS " \"Lane\"\n" BENT_ROWS " \"Nook\"\n"},
    {"page-br.html", BENT_ROWS "\n"},
    {"quoted-tip.txt", "  #| #.#|# $ #|# @ #|#####\n"},
    {"hexoban.sok", " # #|# @ #| # $ #|  # . #|   # # \"Slope\" ! line 1: " HEXOBAN_FAULT "\n"},
    {"collection-key.sok", SMALL_ROWS " \"Lane\"\n"},
    {"entity.slc", SMALL_ROWS " \"Façade\"\n"},
    {"trailing-junk.xsb.gz", SMALL_ROWS
     "\ntests/formats/inputs/trailing-junk.xsb.gz: ignored what follows the gzip data\n"},
    {"stored.zip", SMALL_ROWS "\n" BENT_ROWS "\n"},
    {"pack.tar.gz", SMALL_ROWS "\n" BENT_ROWS "\n"},
    {"one-line.json", LANE_ROWS "\n" SHED_ROWS "\n"},
    {"pretty.json", LANE_ROWS " \"Lane\"\n" SHED_ROWS " \"Shed\"\n"},
    {"large-number.json", SMALL_ROWS "\n"},
    {"null-row.json", SMALL_ROWS
     " \"a\"\n" SMALL_ROWS " \"b\" ! line 1: row 2 is null, or is not a row of squares\n" LANE_ROWS
     " \"c\"\n"},
    {"with-pdf", PORCH_ROWS "\n"},
    {"strings-in-script.js", PORCH_ROWS "\n" NOOK_ROWS "\n"},
    {"rows-in-script.js", PORCH_ROWS "\n" NOOK_ROWS "\n"},
    {"solution-on-heading.txt", PORCH_ROWS " \"Porch\" solved 1\n"},
    {"solution-keys.json", PORCH_ROWS " solved 1\n" NOOK_ROWS " solved 1\n"},
    {"too-wide.sok", " ! line 1: the board is larger than the limit of 256 x 256\n"},
};

/* If `refusal` is not NULL, the file must be refused with a message that holds it. */
static void check(const char *file, const char *legend_text, const char *summary,
                  const char *refusal)
{
    char *path = scratch_path("tests/formats/inputs", file);
    Collection *collection = collection_new();
    ReadOptions options = {0};
    Text error = {0};
    assert_true(!legend_text || legend_parse(&options.legend, legend_text, &error));
    assert_int_equal(source_load(collection, path, &options, &error), !refusal);
    assert_contains(text_string(&error), refusal ? refusal : "");
    assert_collection(collection, summary);
    text_free(&error);
    free(path);
}

TEST(each_file_gives_its_levels)
{
    for (size_t i = 0; i < COUNT_OF(plain); i++)
        check(plain[i].file, NULL, plain[i].summary, NULL);
}

TEST(grids_are_read_by_their_legend)
{
    check("numeric.txt", "wall=1,floor=0,target=2,crate=3,player=4", SMALL_ROWS "\n", NULL);
    check("legend-drops-blanks.txt", "floor=X", PORCH_ROWS "\n", NULL);
    check("flat-map.json", "floor=0,wall=1,player=2,crate=3,target=4,floor=7",
          NOOK_ROWS " \"Nook\" by Someone\n", NULL);
    check("partial-legend.txt", "crate=B", LANE_ROWS "\n", NULL);
    check("rule-title.txt", "wall=X,crate=*,target=.,player=@",
          LANE_ROWS " \"Room: 1\"\n#######|#. $ @#|####### \"Room: 2\"\n", NULL);
    check("emoji.txt", "wall=🧱,floor=⬛,target=🎯,crate=📦,player=🙂", SMALL_ROWS "\n",
          NULL);
}

TEST(files_without_levels_are_refused)
{
    check("numeric-no-legend.txt", NULL, "", "--legend");
    check("emoji.txt", NULL, "", "--legend");
    check("two-encodings.txt", NULL, "", "part of this is UTF-16");
    check("other-xml.ssx", NULL, "", "this is XML, but not SLC");
    check("no-levels.txt", NULL, "", "no-levels.txt: no levels found");
}

TEST(an_encoding_is_named_by_an_option_or_in_the_config)
{
    char *home = scratch_new();
    Launch launch = {.script = "$CRATECRAWL list tests/formats/inputs/gbk-titles.txt $OPTION |"
                               " grep -c -e 门口的小仓库 -e 角落里的箱子",
                     .home = home};
    assert_program_prints(&launch, 1, "0\n",
                          "cratecrawl: tests/formats/inputs/gbk-titles.txt:6: " NOT_UTF8);
    launch.environment[0] = "OPTION=--encoding GBK";
    assert_program_prints(&launch, 0, "2\n", "");
    launch.environment[0] = NULL;
    scratch_write(home, "config/cratecrawl/config", "[levels]\nencoding = gbk\n");
    assert_program_prints(&launch, 0, "2\n", "");
    scratch_free(home);

    ProgramResult refused = program_run(&(Launch){.arguments = "list --encoding Klingon"});
    assert_int_equal(refused.status, 2);
    assert_contains(refused.err, "Klingon");
    program_result_free(&refused);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_file_gives_its_levels),
        cmocka_unit_test(grids_are_read_by_their_legend),
        cmocka_unit_test(files_without_levels_are_refused),
        cmocka_unit_test(an_encoding_is_named_by_an_option_or_in_the_config),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
