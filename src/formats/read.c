/* Files, folders and archives to levels: which files are read, and with which solutions. */
#include "formats/read.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/path.h"
#include "base/scan.h"
#include "formats/model/limits.h"
#include "formats/model/moves.h"

/* The path of a file that differs from `path` in having this extension, in small letters or
 * capitals, for the caller to free. NULL if there is no such file. */
static char *find_beside(const FileTree *tree, const char *path, const char *extension)
{
    Text beside = {0};
    text_add_bytes(&beside, path, (size_t)(strrchr(path, '.') - path));
    const size_t stem = beside.length;
    text_add(&beside, extension);
    if (tree->has(tree->context, beside.bytes))
        return text_release(&beside);
    for (size_t i = stem + 1; i < beside.length; i++)
        beside.bytes[i] = (char)(beside.bytes[i] - 'a' + 'A');
    if (tree->has(tree->context, beside.bytes))
        return text_release(&beside);
    text_free(&beside);
    return NULL;
}

static bool fetch(const FileTree *tree, const char *path, Text *bytes, Text *error)
{
    const char *fault = tree->fetch(tree->context, path, bytes);
    if (fault)
        problem_format(error, path, 0, fault);
    return !fault;
}

/* Adds the .sol file, if any, that goes with a file which has just added `level_count` levels. */
static void add_solutions(Collection *collection, const FileTree *tree, const char *levels_path,
                          size_t level_count, const ReadOptions *options)
{
    if (!path_has_extension(levels_path, ".sok") && !path_has_extension(levels_path, ".xsb"))
        return;
    char *path = find_beside(tree, levels_path, ".sol");
    if (!path)
        return;
    Text bytes = {0}, error = {0};
    if (level_count != 1 && !collection_accepts_bare(collection))
        problem_format(&error, path, 0, "passed over, as the file beside it has several levels");
    else if (fetch(tree, path, &bytes, &error))
        document_read_solutions(collection, path, text_string(&bytes), bytes.length, options,
                                level_count != 1, &error);
    if (error.length > 0)
        collection_warn(collection, error.bytes);
    text_free(&bytes);
    text_free(&error);
    free(path);
}

ReadResult read_file(Collection *collection, const FileTree *tree, const char *path,
                     const ReadOptions *options, Text *error)
{
    const size_t before = collection_count(collection);
    Text bytes = {0};
    ReadResult result = READ_FAILED;
    if (fetch(tree, path, &bytes, error))
        result = read_levels(collection, path, text_string(&bytes), bytes.length, options, error);
    text_free(&bytes);
    if (result == READ_OK)
        add_solutions(collection, tree, path, collection_count(collection) - before, options);
    return result;
}

/* A .sol file is read with its level, or else only where bare solutions are accepted. */
static bool is_read_alone(const Collection *collection, const FileTree *tree, const char *path)
{
    if (!path_has_extension(path, ".sol"))
        return true;
    if (!collection_accepts_bare(collection))
        return false;
    char *levels = find_beside(tree, path, ".sok");
    levels = levels ? levels : find_beside(tree, path, ".xsb");
    const bool alone = levels == NULL;
    free(levels);
    return alone;
}

static bool has_member(const void *archive, const char *path)
{
    return unpack_find(archive, path) != NULL;
}

static const char *fetch_member(const void *archive, const char *path, Text *bytes)
{
    const ArchiveMember *member = unpack_find(archive, path);
    if (!member)
        return "no such file in the archive";
    text_add_bytes(bytes, text_string(&member->bytes), member->bytes.length);
    return member->fault;
}

FileTree read_archive_tree(const Unpacked *archive)
{
    return (FileTree){has_member, fetch_member, archive};
}

/* How reading the files of a folder or an archive has gone so far. */
typedef struct {
    bool found;
    Text fault, first_fault;
} FolderReport;

/* Takes in the result of one file, whose error is in `report->fault`. */
static void report_file(FolderReport *report, Collection *collection, ReadResult result)
{
    report->found |= result == READ_OK;
    if (result == READ_FAILED) {
        collection_warn(collection, text_string(&report->fault));
        if (report->first_fault.length == 0)
            text_add(&report->first_fault, text_string(&report->fault));
    }
    text_cut(&report->fault, 0);
}

/* Gives the result for the whole folder, and frees the report. */
static ReadResult report_end(FolderReport *report, const char *name, Text *error)
{
    ReadResult result = READ_OK;
    if (!report->found && report->first_fault.length > 0) {
        text_add(error, report->first_fault.bytes);
        result = READ_FAILED;
    } else if (!report->found) {
        problem_format(error, name, 0, "no levels found");
        result = READ_NO_LEVELS;
    }
    text_free(&report->fault);
    text_free(&report->first_fault);
    return result;
}

ReadResult read_folder(Collection *collection, const FileTree *tree, const char *name,
                       char *const *paths, size_t count, const ReadOptions *options, Text *error)
{
    FolderReport report = {0};
    for (size_t i = 0; i < count; i++)
        if (is_read_alone(collection, tree, paths[i]) && tree->has(tree->context, paths[i]))
            report_file(&report, collection,
                        read_file(collection, tree, paths[i], options, &report.fault));
    return report_end(&report, name, error);
}

static ReadResult read_member(Collection *collection, const FileTree *tree,
                              const ArchiveMember *member, const ReadOptions *options, Text *error)
{
    if (member->fault) {
        problem_format(error, member->path, 0, member->fault);
        return READ_FAILED;
    }
    const size_t before = collection_count(collection);
    const ReadResult result = document_read(collection, member->path, text_string(&member->bytes),
                                            member->bytes.length, options, error);
    if (result == READ_OK)
        add_solutions(collection, tree, member->path, collection_count(collection) - before,
                      options);
    return result;
}

/* Unlike a folder's, an archive's files count toward the limit even when they are passed over. */
static ReadResult read_members(Collection *collection, const Unpacked *archive, const char *name,
                               const ReadOptions *options, Text *error)
{
    const FileTree tree = read_archive_tree(archive);
    FolderReport report = {0};
    bool fits = true;
    for (size_t i = 0; fits && i < archive->count; i++) {
        const ArchiveMember *member = &archive->members[i];
        if (is_read_alone(collection, &tree, member->path))
            report_file(&report, collection,
                        read_member(collection, &tree, member, options, &report.fault));
        fits = collection_spend(collection, 0);
    }
    if (!fits) {
        report.found = false;
        text_cut(&report.first_fault, 0);
        problem_format(&report.first_fault, name, 0, collection_room(collection).refusal);
    }
    return report_end(&report, name, error);
}

static ReadResult read_packed(Collection *collection, const char *name, const char *bytes,
                              size_t length, const ReadOptions *options, Text *error)
{
    Unpacked unpacked;
    Problem problem;
    const Encoding encoding = options ? options->encoding : (Encoding){0};
    if (!unpack(&unpacked, name, bytes, length, collection_room(collection), &encoding, &problem)) {
        problem_format(error, name, 0, problem.cause);
        return READ_FAILED;
    }
    for (char *line = unpacked.warnings.bytes; line && *line;)
        collection_warn(collection, scan_cut(&line, '\n'));
    const ReadResult result =
        unpacked.is_archive ? read_members(collection, &unpacked, name, options, error)
                            : document_read(collection, name, text_string(&unpacked.members->bytes),
                                            unpacked.members->bytes.length, options, error);
    unpack_free(&unpacked);
    return result;
}

ReadResult read_levels(Collection *collection, const char *name, const char *bytes, size_t length,
                       const ReadOptions *options, Text *error)
{
    const Extent before = collection_extent(collection);
    const ReadResult result = length <= INPUT_MAX_BYTES && unpack_detect(bytes, length)
                                  ? read_packed(collection, name, bytes, length, options, error)
                                  : document_read(collection, name, bytes, length, options, error);
    if (result != READ_OK)
        collection_cut(collection, before);
    return result;
}

/* The moves of the first forward solution or saved game in the collection's bare solutions. */
static const char *take_first_bare(Text *moves, const Collection *collection)
{
    for (size_t i = 0; i < collection_bare_count(collection); i++) {
        const Solution solution = collection_bare_solution(collection, i);
        if (solution.reverse || solution.fault)
            continue;
        text_add_bytes(moves, solution.moves, solution.cursor);
        return NULL;
    }
    return "no moves for forward play";
}

const char *read_moves(Text *moves, const char *bytes, size_t length)
{
    const char *fault = moves_parse(moves, bytes, length, NULL);
    if (!fault)
        return NULL;
    Collection *collection = collection_new();
    collection_accept_bare(collection);
    Text error = {0};
    if (read_levels(collection, "", bytes, length, &(ReadOptions){.as_written = true}, &error) ==
        READ_OK) {
        if (collection_count(collection) > 0)
            fault = "this is a level, not moves alone";
        else if (!collection_bare_solution(collection, 0).fault)
            fault = take_first_bare(moves, collection);
    }
    text_free(&error);
    collection_free(collection);
    return fault;
}
