/* Unpacking through libarchive, one layer at a time, so that every layer counts toward the limits.
 * Nothing is written to disk, and no other program is run. */
#include "formats/bytes/unpack.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/natural.h"
#include "base/scan.h"
#include "base/unicode.h"
#include "formats/bytes/gzip.h"

enum {
    CHUNK_BYTES = 16 * 1024,
    HEAD_BYTES = 1024, /* enough to know any packing by, but for an archive behind a stub */
    MOST_REOPENINGS = 32,
    NO_FILTER = ARCHIVE_FILTER_NONE,
};

/* A kind of compression or archive. */
typedef struct {
    const char *name;
    int (*enable)(struct archive *);
    int filter; /* NO_FILTER for an archive */
    size_t offset;
    const char *magic;
} Packing;

/* Compression is known by its first bytes, as libarchive would undo all its layers at once if it
 * were asked. The second zstd row is the skippable frame that pzstd starts with. */
static const Packing compressions[] = {
    {"gzip", NULL, ARCHIVE_FILTER_GZIP, 0, "\x1F\x8B"},
    {"xz", archive_read_support_filter_xz, ARCHIVE_FILTER_XZ, 0, "\3757zXZ"},
    {"bzip2", archive_read_support_filter_bzip2, ARCHIVE_FILTER_BZIP2, 4, "1AY&SY"},
    {"zstd", archive_read_support_filter_zstd, ARCHIVE_FILTER_ZSTD, 0, "\x28\xB5\x2F\xFD"},
    {"zstd", archive_read_support_filter_zstd, ARCHIVE_FILTER_ZSTD, 0, "\x50\x2A\x4D\x18"},
};

/* libarchive knows an archive when it sees one. Zip is last, as it is also sought from the end. */
static const Packing archives[] = {
    {.name = "tar", archive_read_support_format_tar, NO_FILTER},
    {.name = "7z", archive_read_support_format_7zip, NO_FILTER},
    {.name = "zip", archive_read_support_format_zip, NO_FILTER},
};

typedef struct {
    Unpacked *out;
    InputLimit room;
    const Encoding *encoding;
    bool guessed_names; /* some were not UTF-8, and no encoding was named */
    int reopenings;
    size_t entries;      /* of every kind, in all the archives */
    size_t file_bytes;   /* of the files and their names */
    size_t packed_bytes; /* of the layers between the outermost and the files */
    const char *limit;   /* NULL, or the limit that has been passed, which ends all unpacking */
} Unpacker;

static bool damaged(Problem *problem, const Packing *packing, struct archive *archive)
{
    const char *said = archive_error_string(archive);
    Text detail = {0};
    for (const char *at = said ? said : ""; *at >= ' ' && *at <= '~'; at++)
        text_add_char(&detail, *at);
    problem_set(problem, 0, "the %s data is damaged or cut short%s%s", packing->name,
                detail.length > 0 ? ": " : "", text_string(&detail));
    text_free(&detail);
    return false;
}

/* Enabling a filter gives ARCHIVE_WARN if libarchive would run another program for it. Naming the
 * filter stops libarchive from undoing further layers by itself, uncounted. */
static struct archive *open_archive(const Packing *packing, const char *bytes, size_t length,
                                    Problem *problem)
{
    struct archive *archive = archive_read_new();
    if (!archive || packing->enable(archive) != ARCHIVE_OK ||
        (packing->filter != NO_FILTER &&
         (archive_read_support_format_raw(archive) != ARCHIVE_OK ||
          archive_read_append_filter(archive, packing->filter) != ARCHIVE_OK)))
        problem_set(problem, 0, "this system's libarchive cannot read %s", packing->name);
    else if (archive_read_open_memory(archive, bytes, length) != ARCHIVE_OK)
        damaged(problem, packing, archive);
    else
        return archive;
    archive_read_free(archive);
    return NULL;
}

static const Packing *find_packing(const char *bytes, size_t length)
{
    for (const Packing *kind = compressions; kind < compressions + COUNT_OF(compressions); kind++) {
        const size_t size = strlen(kind->magic);
        if (length >= kind->offset + size && memcmp(bytes + kind->offset, kind->magic, size) == 0 &&
            (kind->filter != ARCHIVE_FILTER_BZIP2 || memcmp(bytes, "BZh", 3) == 0))
            return kind;
    }
    /* Every archive has a zero somewhere. Zeros at the start would pass for an empty tar. */
    if (length == 0 || bytes[0] == '\0' || !memchr(bytes, '\0', length))
        return NULL;
    for (const Packing *kind = archives; kind < archives + COUNT_OF(archives); kind++) {
        struct archive *archive = open_archive(kind, bytes, length, &(Problem){0});
        if (archive) {
            archive_read_free(archive);
            return kind;
        }
    }
    return NULL;
}

bool unpack_detect(const char *bytes, size_t length)
{
    return find_packing(bytes, length) != NULL;
}

/* The first bytes of some contents show which of the two totals they go to. */
static bool starts_packed(const Text *bytes)
{
    return unpack_detect(text_string(bytes),
                         bytes->length < HEAD_BYTES ? bytes->length : HEAD_BYTES);
}

/* How long these contents may grow. */
static size_t room_for(const Unpacker *unpacker, const Text *bytes)
{
    return unpacker->room.bytes -
           (starts_packed(bytes) ? unpacker->packed_bytes : unpacker->file_bytes);
}

/* Reads the current entry, or just enough of it to pass the limit. False if it is damaged. */
static bool read_entry(const Unpacker *unpacker, struct archive *archive, Text *bytes)
{
    while (bytes->length <= room_for(unpacker, bytes)) {
        char chunk[CHUNK_BYTES];
        const la_ssize_t length = archive_read_data(archive, chunk, sizeof chunk);
        if (length <= 0)
            return length == 0;
        text_add_bytes(bytes, chunk, (size_t)length);
    }
    return true;
}

static bool within_limits(Unpacker *unpacker, const char *path, const Text *bytes)
{
    unpacker->file_bytes += strlen(path);
    if (starts_packed(bytes))
        unpacker->packed_bytes += bytes->length;
    else
        unpacker->file_bytes += bytes->length;
    if (unpacker->file_bytes > unpacker->room.bytes ||
        unpacker->packed_bytes > unpacker->room.bytes)
        unpacker->limit = unpacker->room.refusal;
    else if (unpacker->entries > ARCHIVE_MAX_ENTRIES)
        unpacker->limit = ARCHIVE_TOO_MANY;
    return !unpacker->limit;
}

/* Takes over the bytes. */
static void add_member(Unpacked *out, const char *path, Text *bytes, const char *fault)
{
    out->members = memory_grow(out->members, &out->capacity, out->count + 1, sizeof *out->members);
    out->members[out->count++] =
        (ArchiveMember){memory_copy_string(path), *bytes, fault ? memory_copy_string(fault) : NULL};
    *bytes = (Text){0};
}

static void add_warning(Unpacked *out, const char *path, const char *what)
{
    problem_format(&out->warnings, path, 0, what);
    text_add_char(&out->warnings, '\n');
}

static bool unpack_layer(Unpacker *unpacker, const char *path, const char *bytes, size_t length,
                         int depth, Problem *problem);

/* Keeps what came out of a layer, or unpacks it further. */
static bool take_contents(Unpacker *unpacker, const char *path, Text *bytes, int depth,
                          Problem *problem)
{
    if (unpack_detect(text_string(bytes), bytes->length))
        return unpack_layer(unpacker, path, bytes->bytes, bytes->length, depth + 1, problem);
    add_member(unpacker->out, path, bytes, NULL);
    return true;
}

/* As in a folder, a name that starts with a dot is hidden. macOS adds a folder of its own. */
static bool is_hidden(const char *name)
{
    for (const char *part = name; *part; part += strcspn(part, "/"), part += strspn(part, "/"))
        if ((*part == '.' && strspn(part, ".") < strcspn(part, "/")) ||
            scan_starts(part, "__MACOSX/"))
            return true;
    return false;
}

static bool is_zip(const Packing *packing)
{
    return packing->enable == archive_read_support_format_zip;
}

static void add_name(Unpacker *unpacker, const Packing *packing, Text *path, const char *name)
{
    Text decoded = {0};
    if (!decode_file_name(&decoded, name, unpacker->encoding, is_zip(packing)))
        unpacker->guessed_names = true;
    unicode_add_clean(path, text_string(&decoded), decoded.length);
    text_free(&decoded);
}

/* A damaged member is kept with its fault, so that it can be reported while the rest are read. */
static void take_entry(Unpacker *unpacker, const Packing *packing, struct archive *archive,
                       struct archive_entry *entry, const char *folder, int depth)
{
    const char *name = archive_entry_pathname(entry);
    name = name ? name : "(unreadable name)";
    while (strncmp(name, "./", 2) == 0)
        name += 2;
    Text path = {0}, bytes = {0};
    text_format(&path, "%s/", folder);
    add_name(unpacker, packing, &path, name);

    Problem problem;
    const bool whole =
        archive_entry_is_encrypted(entry)
            ? problem_set(&problem, 0, "it is encrypted: unpack it first")
            : read_entry(unpacker, archive, &bytes) || damaged(&problem, packing, archive);
    const bool wanted = archive_entry_filetype(entry) == AE_IFREG && !is_hidden(name);
    unpacker->entries++;
    if (within_limits(unpacker, path.bytes, &bytes) && wanted &&
        !(whole && take_contents(unpacker, path.bytes, &bytes, depth, &problem)))
        add_member(unpacker->out, path.bytes, &(Text){0}, problem.cause);
    text_free(&path);
    text_free(&bytes);
}

static bool has_header(int status)
{
    return status == ARCHIVE_OK || status == ARCHIVE_WARN;
}

/* Takes the entries after the first `*taken`, and counts them. Returns whether that was all. */
static bool take_entries(Unpacker *unpacker, const Packing *packing, struct archive *archive,
                         const char *path, size_t *taken, int depth)
{
    struct archive_entry *entry;
    int status = ARCHIVE_OK;
    for (size_t i = 0;
         !unpacker->limit && has_header(status = archive_read_next_header(archive, &entry)); i++) {
        if (i == *taken) {
            take_entry(unpacker, packing, archive, entry, path, depth);
            ++*taken;
        }
    }
    return status == ARCHIVE_EOF;
}

/* Some releases of libarchive give up on a zip at a damaged member. Its members stand alone, so it
 * is opened again to go on with the next. */
static bool read_archive(Unpacker *unpacker, const Packing *packing, const char *path,
                         const char *bytes, size_t length, int depth, Problem *problem)
{
    unpacker->out->is_archive = true;
    for (size_t taken = 0;;) {
        struct archive *archive = open_archive(packing, bytes, length, problem);
        if (!archive)
            return false;
        const size_t before = taken;
        const bool whole = take_entries(unpacker, packing, archive, path, &taken, depth) ||
                           damaged(problem, packing, archive);
        archive_read_free(archive);
        if (whole || !is_zip(packing) || taken == before ||
            unpacker->reopenings++ >= MOST_REOPENINGS)
            return whole;
    }
}

static bool decompress(const Unpacker *unpacker, const Packing *packing, const char *bytes,
                       size_t length, Text *contents, bool *junk, Problem *problem)
{
    if (packing->filter == ARCHIVE_FILTER_GZIP) {
        const char *fault = gzip_expand(contents, bytes, length, unpacker->room.bytes, junk);
        return !fault || problem_set(problem, 0, "%s", fault);
    }
    struct archive *archive = open_archive(packing, bytes, length, problem);
    if (!archive)
        return false;
    struct archive_entry *entry;
    const bool whole = (archive_read_next_header(archive, &entry) == ARCHIVE_OK &&
                        read_entry(unpacker, archive, contents)) ||
                       damaged(problem, packing, archive);
    archive_read_free(archive);
    return whole;
}

/* `depth` is 1 for the outermost layer. */
static bool unpack_layer(Unpacker *unpacker, const char *path, const char *bytes, size_t length,
                         int depth, Problem *problem)
{
    const Packing *packing = find_packing(bytes, length);
    if (!packing || depth > ARCHIVE_MAX_LAYERS)
        return problem_set(problem, 0, packing ? ARCHIVE_TOO_DEEP : "this is not an archive");
    if (packing->filter == NO_FILTER)
        return read_archive(unpacker, packing, path, bytes, length, depth, problem);

    Text contents = {0};
    bool junk = false;
    bool whole = decompress(unpacker, packing, bytes, length, &contents, &junk, problem);
    if (junk)
        add_warning(unpacker->out, path, "ignored what follows the gzip data");
    if (within_limits(unpacker, path, &contents) && whole)
        whole = take_contents(unpacker, path, &contents, depth, problem);
    text_free(&contents);
    return whole;
}

static int compare_members(const void *a, const void *b)
{
    return natural_compare(((const ArchiveMember *)a)->path, ((const ArchiveMember *)b)->path);
}

bool unpack(Unpacked *unpacked, const char *name, const char *bytes, size_t length, InputLimit room,
            const Encoding *encoding, Problem *problem)
{
    *unpacked = (Unpacked){0};
    Unpacker unpacker = {.out = unpacked, .room = room, .encoding = encoding};

    /* libarchive gives names in the locale's encoding, and loses those that it cannot hold. */
    char *locale = memory_copy_string(setlocale(LC_CTYPE, NULL));
    setlocale(LC_CTYPE, "C.UTF-8");
    bool whole = unpack_layer(&unpacker, name, bytes, length, 1, problem);
    setlocale(LC_CTYPE, locale);
    free(locale);

    if (unpacker.guessed_names)
        add_warning(unpacked, name,
                    "some names in it are not UTF-8: --encoding says what they are");
    if (unpacker.limit)
        whole = problem_set(problem, 0, "%s", unpacker.limit);
    if (!whole)
        unpack_free(unpacked);
    else if (unpacked->count > 1)
        qsort(unpacked->members, unpacked->count, sizeof *unpacked->members, compare_members);
    return whole;
}

static int compare_with_path(const void *path, const void *member)
{
    return natural_compare(path, ((const ArchiveMember *)member)->path);
}

const ArchiveMember *unpack_find(const Unpacked *unpacked, const char *path)
{
    if (unpacked->count == 0)
        return NULL;
    return bsearch(path, unpacked->members, unpacked->count, sizeof *unpacked->members,
                   compare_with_path);
}

void unpack_free(Unpacked *unpacked)
{
    for (size_t i = 0; i < unpacked->count; i++) {
        free(unpacked->members[i].path);
        free(unpacked->members[i].fault);
        text_free(&unpacked->members[i].bytes);
    }
    free(unpacked->members);
    text_free(&unpacked->warnings);
    *unpacked = (Unpacked){0};
}
