/* What lies beneath the text: encodings, compression and XML, and the limits on them all. */
#include "support/levels.h"

#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#include "base/memory.h"
#include "formats/model/limits.h"

#define CAFE SMALL_ROWS " \"Café\"\n"
#define SLC_ROWS "<L>#####</L><L>#@$.#</L><L>#####</L>"
#define SLC(levels) "<SokobanLevels><LevelCollection>" levels "</LevelCollection></SokobanLevels>"

static void check_bytes(Text *bytes, const char *summary)
{
    assert_collection(levels_read_bytes(bytes->bytes, bytes->length, NULL), summary);
    text_free(bytes);
}

static void check_refused(const char *text, const char *part)
{
    assert_refused(text, strlen(text), part);
}

static void repeat(Text *text, const char *piece, size_t count)
{
    while (count-- > 0)
        text_add(text, piece);
}

static void add_gzipped(Text *out, const char *bytes, size_t length)
{
    z_stream stream = {.next_in = (const Bytef *)bytes, .avail_in = (uInt)length};
    assert_int_equal(deflateInit2(&stream, 1, Z_DEFLATED, 16 + MAX_WBITS, 8, 0), Z_OK);
    const size_t room = deflateBound(&stream, (uLong)length);
    Bytef *packed = memory_new(room, 1);
    stream.next_out = packed;
    stream.avail_out = (uInt)room;
    assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
    text_add_bytes(out, (const char *)packed, stream.total_out);
    deflateEnd(&stream);
    free(packed);
}

TEST(wide_encodings_read_with_or_without_a_mark)
{
    static const struct {
        size_t width, low; /* bytes in a character, and which is its least */
        bool marked;
    } encodings[] = {{2, 0, true},  {2, 1, true}, {2, 0, false},
                     {2, 1, false}, {4, 0, true}, {4, 3, true}};
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        const size_t low = encodings[i].low;
        Text bytes = {0};
        char unit[4] = {0};
        if (encodings[i].marked) {
            unit[low] = '\xFF';
            unit[low ? low - 1 : 1] = '\xFE';
            text_add_bytes(&bytes, unit, encodings[i].width);
            memset(unit, 0, sizeof unit);
        }
        for (const char *at = "Caf\xE9\r\n" SMALL; *at; at++) {
            unit[low] = *at;
            text_add_bytes(&bytes, unit, encodings[i].width);
        }
        check_bytes(&bytes, CAFE);
    }
}

TEST(files_joined_with_cat_keep_their_encodings)
{
    assert_levels("Caf\xE9\r\n" SMALL "\x1A\n\xEF\xBB\xBF"
                  "Café\n" SMALL "\n\x93Q\x94\n" SMALL,
                  CAFE CAFE SMALL_ROWS " \"“Q”\"\npack:1: " NOT_UTF8);
}

TEST(colour_codes_are_dropped_whole)
{
    assert_levels("\033[1;32mCafé\033[0m\n#####\n#\033[33m\033[K@\033[m$.#\n#####\n", CAFE);
}

TEST(line_ends_may_be_mixed_or_doubled)
{
    assert_levels("#####\r#@$.#\r\n#####\n\r\n#####\r\r\n#@$.#\r\r\n#####",
                  SMALL_ROWS "\n" SMALL_ROWS "\n");
}

TEST(gzip_may_have_several_members_or_layers)
{
    Text members = {0}, layers = {0};
    add_gzipped(&members, SMALL "\n", strlen(SMALL "\n"));
    add_gzipped(&members, BENT, strlen(BENT));
    add_gzipped(&layers, members.bytes, members.length);
    assert_refused(members.bytes, members.length - 4, "cut short");
    check_bytes(&layers, SMALL_ROWS "\n" BENT_ROWS "\n");
    members.bytes[members.length - 6] ^= 1;
    assert_refused(members.bytes, members.length, "damaged");
    text_free(&members);
}

TEST(an_archive_that_cannot_be_read_is_named_as_one)
{
    static const char zip[] = "PK\3\4\24\0rest";
    assert_refused(zip, sizeof zip, "zip data is damaged");
    check_refused("Rar!\x1A\x07rest", "unpack");
}

TEST(slc_keeps_its_addresses_and_the_entities_of_its_dtd)
{
    Collection *collection =
        levels_read("<SokobanLevels><Email>a@b.org</Email><Url>b.org</Url>"
                    "<Description><![CDATA[&eacute;]]> &eacute;&amp;</Description>"
                    "<Level Id='&yuml;&nonesuch;'>" SLC_ROWS "</Level></SokobanLevels>");
    assert_string_equal(collection_heading(collection).notes,
                        "Email: a@b.org\nUrl: b.org\n&eacute; é&\n");
    assert_collection(collection, SMALL_ROWS " \"ÿ&nonesuch;\"\n");
}

TEST(slc_has_its_own_oddities)
{
    assert_levels("\n <?xml version=\"1.0\"?>" SLC(
                      "<Level Id=\"DOS\x1A\" Copyright=\"A\"><L/><L>  #</L><L></L>"
                      "<L>#####|</L><L><![CDATA[#@$.#]]></L><L>5#</L><L> </L></Level>\n"
                      "<Level>" SLC_ROWS "<L/>" SLC_ROWS "</Level>\n<Level/>"),
                  "  #||" SMALL_ROWS " \"DOS\" by A\n" SMALL_ROWS "||" SMALL_ROWS
                  " ! line 3: more than one player\n"
                  " ! line 4: the board is empty\n");
}

TEST(slc_is_read_in_the_encoding_it_really_has)
{
    assert_levels(
        "<?xml version='1.0' encoding='utf-8'?>" SLC("<Level Id='Caf\xE9'>" SLC_ROWS "</Level>"),
        CAFE "pack:1: " NOT_UTF8);
    assert_levels(
        "<?xml version='1.0' encoding='ISO-8859-1'?>" SLC("<Level Id='Café'>" SLC_ROWS "</Level>"),
        CAFE);
    assert_levels(
        "<?xml version='1.0' encoding='ISO-8859-15'?>" SLC("<Level Id='\xA4'>" SLC_ROWS "</Level>"),
        SMALL_ROWS " \"€\"\n");
}

TEST(broken_xml_is_refused_with_its_line)
{
    check_refused("<SokobanLevels>\n<Level>" SLC_ROWS "</Level>\n<Level><L>##", "pack:3: bad XML");
}

TEST(xml_entities_neither_blow_up_nor_open_files)
{
    assert_levels("<!DOCTYPE s [<!ENTITY t 'Café'>]>" SLC("<Level Id='&t;'>" SLC_ROWS "</Level>"),
                  CAFE);
    check_refused("<!DOCTYPE s [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;&a;'>]>" SLC("&b;"), "limit");
    check_refused("<!DOCTYPE s [<!ENTITY a SYSTEM 'COPYING'>]>" SLC("&a;"), "another file");
    Text wide = {0};
    text_add(&wide, "<!DOCTYPE s [<!ENTITY a '");
    repeat(&wide, "a", 10000);
    text_add(&wide, "'>]><SokobanLevels>");
    repeat(&wide, "&a;", 10000);
    check_refused(wide.bytes, "past the limit on input");
    text_free(&wide);
}

TEST(boards_go_up_to_256_a_side)
{
    Collection *collection = levels_read("8-256#|8-#@$.251-#|254(8-256#|)\n\n"
                                         "257#|#@$.#|5#\n\n5#|#@$.#|255(5#|)\n\n" SMALL);
    for (size_t i = 0; i < 4; i++) {
        const Entry entry = collection_entry(collection, i);
        assert_int_equal(entry.fault && strstr(entry.fault, "256 x 256"), i == 1 || i == 2);
    }
    assert_int_equal(strlen(collection_entry(collection, 0).rows), 257 * 256);
    collection_free(collection);
}

TEST(a_solution_past_the_limit_spoils_only_itself)
{
    assert_levels(SMALL "\nSolution\n99999(99999(lr))\n\nSolution\nR\n",
                  SMALL_ROWS " solved 1\npack:6: more than the limit of 10 million moves\n");
}

TEST(expansion_counts_toward_the_limit_on_input)
{
    Text text = {0}, member = {0};
    text_add(&text, SMALL);
    repeat(&text, "\nSolution\n9999999r\n", 7);
    check_refused(text.bytes, "64 MiB");

    text_cut(&text, 0);
    repeat(&text, "#@$.#|255(256#|)\n\n", 1100);
    check_refused(text.bytes, "64 MiB");

    text_cut(&text, 0);
    repeat(&text, "                ", 65536);
    add_gzipped(&member, text.bytes, text.length);
    text_cut(&text, 0);
    for (int mib = 0; mib <= INPUT_MAX_MIB; mib++)
        text_add_bytes(&text, member.bytes, member.length);
    assert_refused(text.bytes, text.length, "64 MiB");
    text_free(&text);
    text_free(&member);
}

/* Were the whole of it unpacked first, the damage at its end would be the fault. */
TEST(unpacking_stops_as_the_limit_is_passed)
{
    Text plain = {0}, packed = {0}, error = {0};
    repeat(&plain, SMALL "\n", 100000);
    add_gzipped(&packed, plain.bytes, plain.length);
    packed.bytes[packed.length - 6] ^= 1;
    Collection *collection = collection_new();
    collection_set_limit(collection, (InputLimit){100000, "too much"});
    assert_int_equal(read_levels(collection, "pack", packed.bytes, packed.length, NULL, &error),
                     READ_FAILED);
    assert_string_equal(error.bytes, "pack: too much");
    collection_free(collection);
    text_free(&plain);
    text_free(&packed);
    text_free(&error);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wide_encodings_read_with_or_without_a_mark),
        cmocka_unit_test(files_joined_with_cat_keep_their_encodings),
        cmocka_unit_test(colour_codes_are_dropped_whole),
        cmocka_unit_test(line_ends_may_be_mixed_or_doubled),
        cmocka_unit_test(gzip_may_have_several_members_or_layers),
        cmocka_unit_test(an_archive_that_cannot_be_read_is_named_as_one),
        cmocka_unit_test(slc_keeps_its_addresses_and_the_entities_of_its_dtd),
        cmocka_unit_test(slc_has_its_own_oddities),
        cmocka_unit_test(slc_is_read_in_the_encoding_it_really_has),
        cmocka_unit_test(broken_xml_is_refused_with_its_line),
        cmocka_unit_test(xml_entities_neither_blow_up_nor_open_files),
        cmocka_unit_test(boards_go_up_to_256_a_side),
        cmocka_unit_test(a_solution_past_the_limit_spoils_only_itself),
        cmocka_unit_test(expansion_counts_toward_the_limit_on_input),
        cmocka_unit_test(unpacking_stops_as_the_limit_is_passed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
