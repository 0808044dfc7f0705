/* Archives and compressed files, which the tests pack with libarchive. */
#include "support/levels.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/model/limits.h"
#include "support/program.h"

enum { MIB = 1024 * 1024 };

typedef struct {
    const char *name, *bytes;
    size_t length; /* 0 for a string */
} PackedFile;

static la_ssize_t collect(struct archive *archive, void *text, const void *bytes, size_t length)
{
    (void)archive;
    text_add_bytes(text, bytes, length);
    return (la_ssize_t)length;
}

/* The files, up to one with no name, in a format and with a filter by libarchive's names. */
static Text pack(const char *format, const char *filter, const PackedFile *files)
{
    Text packed = {0};
    struct archive *archive = archive_write_new();
    assert_int_equal(archive_write_set_format_by_name(archive, format), ARCHIVE_OK);
    assert_true(!filter || archive_write_add_filter_by_name(archive, filter) == ARCHIVE_OK);
    archive_write_set_bytes_in_last_block(archive, 1);
    assert_int_equal(archive_write_open(archive, &packed, NULL, collect, NULL), ARCHIVE_OK);
    for (; files->name; files++) {
        const size_t length = files->length ? files->length : strlen(files->bytes);
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, files->name);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, (la_int64_t)length);
        assert_int_equal(archive_write_header(archive, entry), ARCHIVE_OK);
        assert_int_equal(archive_write_data(archive, files->bytes, length), length);
        archive_entry_free(entry);
    }
    assert_int_equal(archive_write_free(archive), ARCHIVE_OK);
    return packed;
}

static void check_packed(Text packed, const char *summary)
{
    assert_collection(levels_read_bytes(packed.bytes, packed.length, NULL), summary);
    text_free(&packed);
}

static void check_refused(Text packed, const char *part)
{
    assert_refused(packed.bytes, packed.length, part);
    text_free(&packed);
}

static const PackedFile set[] = {{"./set/10.xsb", "; ten\n" SMALL, 0},
                                 {"set/2.sol", "rr", 0},
                                 {"set/2.sok", BENT, 0},
                                 {"set/README", "Nothing here.\n", 0},
                                 {"set/.2.sok.swp", SMALL, 0},
                                 {"__MACOSX/set/2.sok", SMALL, 0},
                                 {"stray.sol", "uuu", 0},
                                 {0}};
#define SET BENT_ROWS " solved 1\n" SMALL_ROWS " \"ten\"\n"

TEST(an_archive_is_read_as_a_folder)
{
    static const char *const kinds[][2] = {{"zip", NULL},      {"7zip", NULL}, {"ustar", NULL},
                                           {"gnutar", "gzip"}, {"pax", "xz"},  {"ustar", "bzip2"},
                                           {"v7tar", NULL}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        check_packed(pack(kinds[i][0], kinds[i][1], set), SET);
        Text cut = pack(kinds[i][0], kinds[i][1], set);
        text_cut(&cut, cut.length > 2000 ? 1100 : cut.length / 2);
        check_refused(cut, "cut short");
    }
}

TEST(one_file_may_be_compressed_alone)
{
    static const char *const filters[] = {"gzip", "xz", "bzip2"};
    for (size_t i = 0; i < COUNT_OF(filters); i++) {
        const PackedFile files[] = {{"a", "#####\n#@$.\n#####\n", 0}, {0}};
        check_packed(pack("raw", filters[i], files), "#####|#@$.|#####\n" OPEN_AT(1));
        Text damaged = pack("raw", filters[i], files);
        damaged.bytes[damaged.length / 2] ^= 1;
        check_refused(damaged, "data is");
    }
}

TEST(members_can_be_visited_and_read_one_by_one)
{
    Text packed = pack("zip", NULL, set), error = {0};
    Unpacked archive;
    Problem problem;
    assert_true(unpack(&archive, "L.zip", packed.bytes, packed.length, USUAL_INPUT_LIMIT,
                       &(Encoding){0}, &problem));
    assert_int_equal(archive.count, 5);
    assert_string_equal(archive.members[0].path, "L.zip/set/2.sok");
    assert_string_equal(archive.members[0].bytes.bytes, BENT);
    Collection *collection = collection_new();
    const FileTree tree = read_archive_tree(&archive);
    assert_int_equal(read_file(collection, &tree, "L.zip/set/2.sok", NULL, &error), READ_OK);
    assert_collection(collection, BENT_ROWS " solved 1\n");

    collection = collection_new();
    collection_accept_bare(collection);
    assert_int_equal(read_levels(collection, "L.zip", packed.bytes, packed.length, NULL, &error),
                     READ_OK);
    assert_int_equal(collection_bare_count(collection), 1);
    assert_string_equal(collection_bare_solution(collection, 0).file, "L.zip/stray.sol");
    assert_collection(collection, SET);
    unpack_free(&archive);
    text_free(&packed);
}

TEST(a_broken_member_is_reported_and_a_picture_is_not_read)
{
    Text picture = {0};
    for (int i = 0; i < 20; i++)
        text_add(&picture, "\1\2\3\n" SMALL);
    check_packed(
        pack("zip", NULL,
             (PackedFile[]){
                 {"a.gz", "\x1F\x8B\x08", 0}, {"b.png", picture.bytes, 0}, {"c", BENT, 0}, {0}}),
        BENT_ROWS "\npack/a.gz: the gzip data is cut short\n");
    text_free(&picture);
}

static Text nest(const char *format, const char *filter, int layers)
{
    Text inner = {0};
    text_add(&inner, SMALL);
    while (layers-- > 0) {
        const Text outer =
            pack(format, filter, (PackedFile[]){{"a", inner.bytes, inner.length}, {0}});
        text_free(&inner);
        inner = outer;
    }
    return inner;
}

TEST(nesting_is_bounded)
{
    check_packed(nest("zip", NULL, ARCHIVE_MAX_LAYERS), SMALL_ROWS "\n");
    check_refused(nest("zip", NULL, ARCHIVE_MAX_LAYERS + 1), "6 layers");
    check_refused(nest("raw", "bzip2", ARCHIVE_MAX_LAYERS + 1), "6 layers");
}

TEST(the_limit_is_counted_over_the_whole_archive)
{
    char *zeros = memory_new(MIB, 1);
    Text member = pack("raw", "gzip", (PackedFile[]){{"a", zeros, MIB}, {0}});
    PackedFile files[INPUT_MAX_MIB + 2] = {{"level", SMALL, 0}};
    for (size_t i = 1; i <= INPUT_MAX_MIB; i++)
        files[i] = (PackedFile){"zeros.gz", member.bytes, member.length};
    check_refused(pack("ustar", NULL, files), "pack: more than the limit of 64 MiB");

    /* So is run-length expansion, even in members that are then refused. */
    for (size_t i = 1; i <= 8; i++)
        files[i] = (PackedFile){"a", "{\"rows\":[\"#@$.#\"],\"solution\":\"9999999r\"} {", 0};
    files[9].name = NULL;
    check_refused(pack("ustar", NULL, files), "pack: more than the limit of 64 MiB");
    text_free(&member);
    free(zeros);
}

static Text behind(const char *start, size_t length, Text packed)
{
    Text joined = {0};
    text_add_bytes(&joined, start, length);
    text_add_bytes(&joined, packed.bytes, packed.length);
    text_free(&packed);
    return joined;
}

TEST(what_some_packers_put_first_is_passed_over)
{
    static const char stub[5000] = "MZ", frame[12] = "\x50\x2A\x4D\x18\4";
    check_packed(behind(stub, sizeof stub, pack("zip", NULL, set)), SET);
    check_packed(behind("PK00", 4, pack("zip", NULL, set)), SET);
    check_packed(behind("PK\7\10", 4, pack("zip", NULL, set)), SET);
    check_packed(behind(frame, sizeof frame, pack("ustar", "zstd", set)), SET);
}

TEST(a_damaged_member_of_a_zip_costs_only_itself)
{
    Text zip = pack("zip", NULL, (PackedFile[]){{"a", SMALL, 0}, {"b", BENT, 0}, {0}});
    enum { NAME_LENGTH_AT = 26, EXTRA_LENGTH_AT = 28, HEADER_BYTES = 30, NO_KIND_OF_BLOCK = 7 };
    zip.bytes[HEADER_BYTES + zip.bytes[NAME_LENGTH_AT] + zip.bytes[EXTRA_LENGTH_AT]] =
        NO_KIND_OF_BLOCK;
    Collection *collection = levels_read_bytes(zip.bytes, zip.length, NULL);
    assert_int_equal(collection_count(collection), 1);
    assert_string_equal(collection_entry(collection, 0).file, "pack/b");
    assert_contains(collection_warnings(collection), "pack/a: the zip data is damaged");
    collection_free(collection);
    text_free(&zip);
}

TEST(names_are_read_in_the_code_page_that_goes_with_the_encoding)
{
    static const struct {
        const char *format, *name, *encoding, *path;
        bool warns;
    } cases[] = {
        {"zip", "Gr\x81n", "", "L/Grün", true},
        {"zip", "\x8C\xA8\xE0", "CP866", "L/Мир", false},
        {"zip", "\x8C\xA8\xE0", "WINDOWS-1251", "L/Мир", false},
        {"zip", "Мир", "", "L/Мир", false},
        {"ustar", "\xCC\xE8\xF0", "WINDOWS-1251", "L/Мир", false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Text packed = pack(cases[i].format, NULL, (PackedFile[]){{cases[i].name, SMALL, 0}, {0}});
        Encoding encoding = {0};
        assert_true(!*cases[i].encoding || decode_choose(&encoding, cases[i].encoding));
        Unpacked archive;
        assert_true(unpack(&archive, "L", packed.bytes, packed.length, USUAL_INPUT_LIMIT, &encoding,
                           &(Problem){0}));
        assert_string_equal(archive.members[0].path, cases[i].path);
        assert_int_equal(archive.warnings.length > 0, cases[i].warns);
        unpack_free(&archive);
        text_free(&packed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_archive_is_read_as_a_folder),
        cmocka_unit_test(one_file_may_be_compressed_alone),
        cmocka_unit_test(members_can_be_visited_and_read_one_by_one),
        cmocka_unit_test(a_broken_member_is_reported_and_a_picture_is_not_read),
        cmocka_unit_test(nesting_is_bounded),
        cmocka_unit_test(the_limit_is_counted_over_the_whole_archive),
        cmocka_unit_test(what_some_packers_put_first_is_passed_over),
        cmocka_unit_test(a_damaged_member_of_a_zip_costs_only_itself),
        cmocka_unit_test(names_are_read_in_the_code_page_that_goes_with_the_encoding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
