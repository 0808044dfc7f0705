/* Summaries of packs, and the files that cache them. */
#include "store/packs/pack_cache.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "store/disk/disk.h"
#include "store/disk/hash.h"
#include "store/disk/store.h"

enum { CACHE_VERSION = 1, HEXADECIMAL = 16 };

struct PackCache {
    Store *store;
    ReadOptions options;
    Unpacked archive;
    uint64_t archive_stamp; /* 0 while no archive is held */
};

PackCache *pack_cache_new(bool uses_files, const Encoding *encoding)
{
    PackCache *cache = memory_new(1, sizeof *cache);
    char *folder = uses_files ? disk_own_folder("XDG_CACHE_HOME", ".cache") : NULL;
    cache->options.encoding = *encoding;
    cache->store = store_open_at(folder);
    free(folder);
    return cache;
}

static void drop_archive(PackCache *cache)
{
    if (cache->archive_stamp != 0)
        unpack_free(&cache->archive);
    cache->archive_stamp = 0;
}

void pack_cache_free(PackCache *cache)
{
    if (!cache)
        return;
    drop_archive(cache);
    store_close(cache->store);
    free(cache);
}

static bool hold_archive(PackCache *cache, const Pack *pack, Text *error)
{
    uint64_t stamp = pack_stamp(pack);
    for (size_t i = 0; i < pack->archive_length; i++)
        stamp = hash_byte(stamp, (uint8_t)pack->path[i]);
    if (stamp == cache->archive_stamp)
        return true;
    drop_archive(cache);
    if (!pack_unpack(pack, &cache->options.encoding, &cache->archive, error))
        return false;
    cache->archive_stamp = stamp;
    return true;
}

/* One kind of answer. With no `describe`, it is the list of an archive's members. */
typedef struct {
    const char *kind;
    void (*describe)(const Collection *collection, Text *lines);
} CacheTopic;

static bool work_out(PackCache *cache, const CacheTopic *topic, const Pack *pack, Text *lines,
                     Text *error)
{
    const bool archived = pack->path && pack->archive_length > 0;
    if (archived && !hold_archive(cache, pack, error))
        return false;
    if (!topic->describe) {
        for (size_t i = 0; i < cache->archive.count; i++)
            if (!strchr(cache->archive.members[i].path, '\n'))
                text_format(lines, "%s\n", cache->archive.members[i].path);
        return true;
    }
    Collection *collection = collection_new();
    const bool loaded =
        archived ? pack_load_member(collection, pack, &cache->archive, &cache->options, error)
                 : pack_load(collection, pack, &cache->options, error);
    if (loaded)
        topic->describe(collection, lines);
    collection_free(collection);
    return loaded;
}

/* Appends an answer, from its file if that was made from this very pack by this very release,
 * in the same encoding. */
static bool answer(PackCache *cache, const CacheTopic *topic, const Pack *pack, Text *lines,
                   Text *error)
{
    if (!pack->path)
        return work_out(cache, topic, pack, lines, error);
    char name[64], stamp[32];
    snprintf(name, sizeof name, "%s/%016" PRIx64, topic->kind, hash_string(HASH_START, pack->path));
    snprintf(stamp, sizeof stamp, "%016" PRIx64 "\n",
             hash_string(hash_string(pack_stamp(pack), CRATECRAWL_VERSION),
                         cache->options.encoding.name));
    const StoreFile file = {name, topic->kind, CACHE_VERSION};
    Text body = {0};
    store_read_cache(cache->store, &file, &body);
    bool known = scan_starts(text_string(&body), stamp);
    if (!known) {
        text_cut(&body, 0);
        text_add(&body, stamp);
        known = work_out(cache, topic, pack, &body, error);
        if (known)
            store_write_cache(cache->store, &file, body.bytes);
    }
    if (known)
        text_add(lines, body.bytes + strlen(stamp));
    text_free(&body);
    return known;
}

bool pack_cache_list(PackCache *cache, const Pack *folder, Packs *packs, Text *error)
{
    if (folder->archive_length == 0) {
        const int failure = packs_list_folder(folder, packs);
        if (failure)
            problem_format(error, folder->path, 0, strerror(failure));
        return !failure;
    }
    const Pack archive = {.path = memory_copy_bytes(folder->path, folder->archive_length),
                          .archive_length = folder->archive_length};
    Text members = {0};
    const bool listed = answer(cache, &(CacheTopic){"members", NULL}, &archive, &members, error);
    packs_list_members(folder, text_string(&members), packs);
    text_free(&members);
    free(archive.path);
    return listed;
}

/* The title and the author, a line for each level's key, an empty line, and the first board. */
static void describe_boards(const Collection *collection, Text *lines)
{
    const Heading heading = collection_heading(collection);
    text_format(lines, "%s\n%s\n", heading.title, heading.author);
    for (size_t i = 0; i < collection_count(collection); i++) {
        const BoardKey key = board_key(collection_entry(collection, i).rows);
        text_format(lines, "%" PRIx64 " %" PRIx64 "\n", key.id, key.board);
    }
    text_format(lines, "\n%s", collection_entry(collection, 0).rows);
}

bool pack_cache_summary(PackCache *cache, const Pack *pack, PackSummary *summary, Text *error)
{
    *summary = (PackSummary){0};
    Text lines = {0};
    if (!answer(cache, &(CacheTopic){"boards", describe_boards}, pack, &lines, error))
        return false;
    const char *title = text_string(&lines), *author = scan_next_line(title),
               *line = scan_next_line(author);
    summary->title = memory_copy_bytes(title, scan_line_length(title));
    summary->author = memory_copy_bytes(author, scan_line_length(author));
    for (size_t capacity = 0; *line && *line != '\n'; line = scan_next_line(line)) {
        summary->keys = memory_grow(summary->keys, &capacity, summary->count + 1, sizeof(BoardKey));
        BoardKey *key = &summary->keys[summary->count++];
        scan_number(&line, HEXADECIMAL, &key->id);
        scan_take(&line, " ");
        scan_number(&line, HEXADECIMAL, &key->board);
    }
    summary->first_rows = memory_copy_string(scan_next_line(line));
    text_free(&lines);
    return true;
}

void pack_summary_free(PackSummary *summary)
{
    free(summary->title);
    free(summary->author);
    free(summary->first_rows);
    free(summary->keys);
    *summary = (PackSummary){0};
}

void pack_titles_of(const Collection *collection, Text *lines)
{
    const Heading heading = collection_heading(collection);
    text_format(lines, "%s\t%s\n", heading.title, heading.author);
    for (size_t i = 0; i < collection_count(collection); i++) {
        const Entry entry = collection_entry(collection, i);
        text_format(lines, "%s\t%s\n", entry.title,
                    strcmp(entry.author, heading.author) == 0 ? "" : entry.author);
    }
}

bool pack_cache_titles(PackCache *cache, const Pack *pack, Text *lines, Text *error)
{
    return answer(cache, &(CacheTopic){"titles", pack_titles_of}, pack, lines, error);
}
