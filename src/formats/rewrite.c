/* A file is its heading, its levels with the gaps between them, and whatever follows the last.
 *
 * Whether a line is a title, and whose, depends on the rest of the file, so a change to one level
 * can alter how another reads. Rather than foresee every such case, we read the result back, and if
 * it is wrong, try again with titles that are spelled out more plainly. */
#include "formats/rewrite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "formats/model/notes.h"
#include "formats/rewrite_level.h"
#include "formats/write.h"

enum { NUMBER_BYTES = 24 };

typedef struct {
    Splice splice;
    const ReadOptions *options;
    const Collection *old;
    size_t old_count;
    Heading heading; /* as it is to be */
    const Revision *levels;
    size_t count;
} FileRewrite;

static LevelLines old_lines(const FileRewrite *file, size_t index)
{
    return collection_entry(file->old, index).lines;
}

/* The way of the first level that has a title. */
static TitleStyle usual_style(const FileRewrite *file)
{
    for (size_t i = 0; i < file->old_count; i++) {
        const LevelLines lines = old_lines(file, i);
        if (lines.title == 0)
            continue;
        const char *text = splice_line(&file->splice, lines.title);
        const bool commented = text[strspn(text, " \t")] == ';';
        const bool keyed = notes_find(text + strspn(text, "; \t"), "Title");
        const bool above = lines.title < lines.board;
        const char *const prefixes[2][2] = {{"", "Title: "}, {"; ", "; Title: "}};
        return (TitleStyle){prefixes[commented][keyed], above,
                            .spaced = above && splice_is_blank(&file->splice, lines.board - 1)};
    }
    return (TitleStyle){.prefix = "Title: "};
}

/* Whether a gap has more than blank lines and rules. */
static bool has_remarks(const Splice *splice, uint32_t first, uint32_t end)
{
    for (uint32_t line = first; line < end; line++) {
        const char *text = splice_line(splice, line);
        if (text[strspn(text, " \t;-=*_#~")] != '\0')
            return true;
    }
    return false;
}

/* Adds the gap that followed a level in the old file. Returns whether it has any lines. */
static bool copy_gap(FileRewrite *file, const Revision *level, bool *copied)
{
    if (level->source != file->old || level->origin + 1 == file->old_count)
        return false;
    const uint32_t first = old_lines(file, level->origin).end;
    const uint32_t end = old_lines(file, level->origin + 1).first;
    splice_copy(&file->splice, first, end);
    copied[level->origin] = true;
    return first < end;
}

/* Whether level `index` is as it was, and comes after what it came after. */
static bool is_undisturbed(const FileRewrite *file, size_t index, bool changes_count)
{
    const Revision *level = &file->levels[index], *before = index > 0 ? level - 1 : NULL;
    if (level->source != file->old ||
        (changes_count && (revision_changed(level) || (before && revision_changed(before)))))
        return false;
    return before ? before->source == file->old && before->origin + 1 == level->origin
                  : level->origin == 0;
}

static void add_level(FileRewrite *file, const Revision *level, const TitleStyle *style)
{
    if (level->source != file->old)
        rewrite_new_level(&file->splice, level, style);
    else if (revision_changed(level))
        rewrite_changed_level(&file->splice, level, style);
    else
        splice_copy(&file->splice, old_lines(file, level->origin).first,
                    old_lines(file, level->origin).end);
}

/* Where a line of the heading has the old title for its value, or NULL. */
static const char *find_title(const char *line, const char *title)
{
    const char *start = line + strspn(line, "> \t;"), *value = notes_find(start, "Collection");
    value = value ? value : notes_find(start, "Title");
    value = value ? value : start;
    const char *rest = value;
    return *title && scan_take(&rest, title) && !rest[strspn(rest, " \t")] ? value : NULL;
}

/* A new title takes the old one's place wherever that stands, and otherwise goes at the top. */
static void copy_heading(FileRewrite *file, uint32_t end)
{
    Splice *splice = &file->splice;
    const char *old = collection_heading(file->old).title, *title = file->heading.title;
    const bool changed = strcmp(old, title) != 0;
    bool has_place = false;
    for (uint32_t line = 1; changed && line < end; line++)
        has_place |= find_title(splice_line(splice, line), old) != NULL;
    Text text = {0};
    if (changed && !has_place)
        write_start(&text, FORMAT_SOK, &(Heading){.title = title});
    splice_write(splice, text_string(&text));
    for (uint32_t line = 1; line < end; line++) {
        const char *whole = splice_line(splice, line),
                   *value = changed ? find_title(whole, old) : NULL;
        if (!value) {
            splice_copy(splice, line, line + 1);
            continue;
        }
        text_cut(&text, 0);
        text_format(&text, "%.*s%s\n", (int)(value - whole), whole, title);
        splice_write(splice, text.bytes);
    }
    text_free(&text);
}

/* If `fenced`, an empty comment parts each level that has changed or moved from the text above it,
 * so that a lone line there cannot be taken for its title. */
static void compose(FileRewrite *file, const TitleStyle *style, bool fenced)
{
    Splice *splice = &file->splice;
    bool *copied = memory_new(file->old_count + 1, sizeof *copied);
    splice_restart(splice);
    copy_heading(file, file->old_count > 0 ? old_lines(file, 0).first : splice->end);
    if (file->old_count == 0 && has_remarks(splice, 1, splice->end))
        splice_write(splice, "\n");
    for (size_t i = 0; i < file->count; i++) {
        const bool fence = fenced && !is_undisturbed(file, i, true);
        if (fence)
            splice_write(splice, "Comment:\nComment-End:\n");
        const bool parted = i > 0 && copy_gap(file, &file->levels[i - 1], copied);
        if (!parted && (fence || (i > 0 && !is_undisturbed(file, i, false))))
            splice_write(splice, "\n");
        add_level(file, &file->levels[i], style);
    }
    /* Remarks belong to no level, so they stay even if the level above them has gone. */
    for (size_t i = 0; i + 1 < file->old_count; i++)
        if (!copied[i] && has_remarks(splice, old_lines(file, i).end, old_lines(file, i + 1).first))
            splice_copy(splice, old_lines(file, i).end, old_lines(file, i + 1).first);
    if (file->old_count > 0)
        splice_copy(splice, old_lines(file, file->old_count - 1).end, splice->end);
    splice_finish(splice);
    free(copied);
}

static bool same_words(const char *notes, const char *others)
{
    Text a = {0}, b = {0};
    revision_add_words(&a, notes);
    revision_add_words(&b, others);
    const bool same = strcmp(text_string(&a), text_string(&b)) == 0;
    text_free(&a);
    text_free(&b);
    return same;
}

/* A level that names no author has the file's. */
static bool reads_as(const FileRewrite *file, const Entry *read, const Revision *meant)
{
    const bool kept = meant->source == file->old && !revision_changed(meant);
    return strcmp(read->rows, meant->rows) == 0 && strcmp(read->title, meant->title) == 0 &&
           (!*meant->author || strcmp(read->author, meant->author) == 0) &&
           same_words(read->notes, meant->notes) &&
           (!kept ||
            read->solution_count == collection_entry(file->old, meant->origin).solution_count);
}

static bool same_heading(Heading a, Heading b)
{
    return strcmp(a.title, b.title) == 0 && strcmp(a.author, b.author) == 0 &&
           same_words(a.notes, b.notes);
}

/* The number, from 1, of the first level that does not read back as it was meant; or 0. */
static size_t first_misread(const FileRewrite *file)
{
    const Text *out = &file->splice.out;
    Collection *read = collection_new();
    Text error = {0};
    size_t good = 0;
    if (!document_why_not_editable(text_string(out), out->length, &file->options->encoding) &&
        document_read(read, "", text_string(out), out->length, file->options, &error) == READ_OK &&
        (file->old_count == 0 || same_heading(collection_heading(read), file->heading))) {
        for (; good < file->count && good < collection_count(read); good++) {
            const Entry entry = collection_entry(read, good);
            if (!reads_as(file, &entry, &file->levels[good]))
                break;
        }
    }
    const size_t misread = good < file->count                     ? good + 1
                           : collection_count(read) > file->count ? file->count
                                                                  : 0;
    collection_free(read);
    text_free(&error);
    return misread;
}

/* Composes the file in one way after another until it reads back. Returns as first_misread(). */
static size_t try_styles(FileRewrite *file)
{
    const TitleStyle styles[] = {usual_style(file),
                                 {"Title: ", .moves_old = true},
                                 {"Title: ", .above = true, .moves_old = true}};
    size_t misread = 1;
    for (size_t i = 0; i < 2 * COUNT_OF(styles) && misread > 0; i++) {
        compose(file, &styles[i % COUNT_OF(styles)], i >= COUNT_OF(styles));
        if (file->splice.lacks_character)
            return 1;
        misread = first_misread(file);
    }
    return misread;
}

/* Where titles follow their boards, only the last level's shows that they do. So as a last resort,
 * a new or moved level without one is given its number. */
static bool try_with_numbers(FileRewrite *file)
{
    const Revision *given = file->levels;
    Revision *levels = memory_new(file->count, sizeof *levels);
    char(*numbers)[NUMBER_BYTES] = memory_new(file->count, sizeof *numbers);
    for (size_t i = 0; i < file->count; i++) {
        levels[i] = given[i];
        snprintf(numbers[i], sizeof numbers[i], "%zu", i + 1);
        if (!*given[i].title && !is_undisturbed(file, i, true))
            levels[i].title = numbers[i];
    }
    file->levels = levels;
    const bool reads_back = try_styles(file) == 0;
    file->levels = given;
    free(numbers);
    free(levels);
    return reads_back;
}

bool rewrite_file(Text *out, const OriginalFile *original, const char *title,
                  const Revision *levels, size_t count, Problem *loss, Text *error)
{
    FileRewrite file = {.options = &original->options,
                        .old = original->collection,
                        .old_count = collection_count(original->collection),
                        .heading = collection_heading(original->collection),
                        .levels = levels,
                        .count = count};
    file.heading.title = title ? title : file.heading.title;
    splice_open(&file.splice, original->bytes, original->length, &original->options.encoding);
    const size_t misread = try_styles(&file);
    const bool done = misread == 0 || try_with_numbers(&file);
    if (done)
        text_add_bytes(out, file.splice.out.bytes, file.splice.out.length);
    else if (file.splice.lacks_character)
        text_format(error, "the file is in %s, which lacks a character of the new text",
                    file.splice.form.encoding);
    else
        text_format(error, "level %zu would not read back as it is shown", misread);
    *loss = file.splice.loss;
    splice_close(&file.splice);
    return done;
}
