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
#include "base/unicode.h"
#include "formats/bytes/gzip.h"

enum { CHUNK_BYTES = 16 * 1024, NO_FILTER = ARCHIVE_FILTER_NONE };

/* A kind of compression or archive, known by some bytes near its start. */
typedef struct {
    const char *name;
    size_t offset;
    const char *magic;
    int (*enable)(struct archive *);
    int filter; /* NO_FILTER for an archive */
} Packing;

static const Packing packings[] = {
    {"gzip", 0, "\x1F\x8B", NULL, ARCHIVE_FILTER_GZIP},
    {"xz", 0, "\3757zXZ", archive_read_support_filter_xz, ARCHIVE_FILTER_XZ},
    {"bzip2", 4, "1AY&SY", archive_read_support_filter_bzip2, ARCHIVE_FILTER_BZIP2},
    {"zstd", 0, "\x28\xB5\x2F\xFD", archive_read_support_filter_zstd, ARCHIVE_FILTER_ZSTD},
    {"zip", 0, "PK\3\4", archive_read_support_format_zip, NO_FILTER},
    {"zip", 0, "PK\5\6", archive_read_support_format_zip, NO_FILTER},
    {"7z", 0, "7z\xBC\xAF\x27\x1C", archive_read_support_format_7zip, NO_FILTER},
    {"tar", 257, "ustar", archive_read_support_format_tar, NO_FILTER},
};

typedef struct {
    Unpacked *out;
    InputLimit room;
    size_t entries;      /* of every kind, in all the archives */
    size_t file_bytes;   /* of the files and their names */
    size_t packed_bytes; /* of the layers between the outermost and the files */
    const char *limit;   /* NULL, or the limit that has been passed, which ends all unpacking */
} Unpacker;

static const Packing *find_packing(const char *bytes, size_t length)
{
    for (const Packing *packing = packings; packing < packings + COUNT_OF(packings); packing++) {
        const size_t size = strlen(packing->magic);
        /* Text may have the word "mustard" just there, but a tar header has zeros before it. */
        if (length >= packing->offset + size &&
            memcmp(bytes + packing->offset, packing->magic, size) == 0 &&
            (packing->filter != NO_FILTER || packing->offset == 0 ||
             memchr(bytes, '\0', packing->offset)) &&
            (packing->filter != ARCHIVE_FILTER_BZIP2 || memcmp(bytes, "BZh", 3) == 0))
            return packing;
    }
    return NULL;
}

bool unpack_detect(const char *bytes, size_t length)
{
    return find_packing(bytes, length) != NULL;
}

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

/* How long these contents may grow. Their first bytes show which of the two totals they go to. */
static size_t room_for(const Unpacker *unpacker, const Text *bytes)
{
    const bool packed = unpack_detect(text_string(bytes), bytes->length);
    return unpacker->room.bytes - (packed ? unpacker->packed_bytes : unpacker->file_bytes);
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
    if (unpack_detect(text_string(bytes), bytes->length))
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
            strncmp(part, "__MACOSX/", strlen("__MACOSX/")) == 0)
            return true;
    return false;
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
    unicode_add_clean(&path, name, strlen(name));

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

static bool read_archive(Unpacker *unpacker, const Packing *packing, const char *path,
                         const char *bytes, size_t length, int depth, Problem *problem)
{
    struct archive *archive = open_archive(packing, bytes, length, problem);
    if (!archive)
        return false;
    unpacker->out->is_archive = true;
    int status = ARCHIVE_OK;
    while (!unpacker->limit) {
        struct archive_entry *entry;
        status = archive_read_next_header(archive, &entry);
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            break;
        take_entry(unpacker, packing, archive, entry, path, depth);
    }
    const bool whole = status == ARCHIVE_EOF || damaged(problem, packing, archive);
    archive_read_free(archive);
    return whole;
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
    if (junk) {
        problem_format(&unpacker->out->warnings, path, 0, "ignored what follows the gzip data");
        text_add_char(&unpacker->out->warnings, '\n');
    }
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
            Problem *problem)
{
    *unpacked = (Unpacked){0};
    Unpacker unpacker = {.out = unpacked, .room = room};

    /* libarchive gives names in the thread's locale, and loses those that it cannot hold. */
    const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    const locale_t previous = uselocale(utf8);
    bool whole = unpack_layer(&unpacker, name, bytes, length, 1, problem);
    uselocale(previous);
    if (utf8)
        freelocale(utf8);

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
