/* The lines of one new or changed level. */
#include "formats/rewrite_level.h"

#include <string.h>

#include "base/unicode.h"
#include "formats/model/notes.h"
#include "formats/rewrite_board.h"
#include "formats/write.h"

/* Appends what write_level() makes of an entry, without the blank line at its end. */
static void add_written(Text *text, Format format, const Entry *entry)
{
    write_level(text, format, entry);
    text_cut(text, text->length - 1);
}

static void write_notes(Splice *splice, const char *notes)
{
    Text text = {0};
    add_written(&text, FORMAT_SOK, &(Entry){.rows = "", .notes = notes});
    splice_write(splice, text_string(&text));
    text_free(&text);
}

static void write_key(Splice *splice, const char *prefix, const char *value)
{
    if (!*value)
        return;
    splice_write(splice, prefix);
    splice_write(splice, value);
    splice_write(splice, "\n");
}

/* Writes the title if this is the side of the board that it goes on. */
static void write_title(Splice *splice, const char *title, const TitleStyle *style, bool above)
{
    if (style->above != above || !*title)
        return;
    write_key(splice, style->prefix, title);
    if (style->spaced)
        splice_write(splice, "\n");
}

static void add_old_solutions_heading(Text *notes)
{
    if (notes->length == 0)
        text_add(notes, OLD_SOLUTIONS_HEADING);
}

void rewrite_new_level(Splice *splice, const Revision *revision, const TitleStyle *style)
{
    Text board = {0}, solutions = {0}, old = {0}, notes = {0};
    const size_t count =
        revision->source ? collection_entry(revision->source, revision->origin).solution_count : 0;
    for (size_t i = 0; i < count; i++) {
        Solution solution = collection_solution(revision->source, revision->origin, i);
        if (strcmp(revision->rows, revision_of(revision->source, revision->origin).rows) != 0)
            solution.fewest_moves = solution.fewest_pushes = false;
        const bool works = revision_keeps_solution(revision, &solution);
        if (works)
            text_add_char(&solutions, '\n');
        else
            add_old_solutions_heading(&old);
        write_solution(works ? &solutions : &old, FORMAT_SOK, &solution);
        text_cut(works ? &solutions : &old, (works ? solutions.length : old.length) - 1);
    }
    revision_write_solutions(revision, &solutions, &old);
    add_written(&board, FORMAT_SOK, &(Entry){.rows = revision->rows});
    text_format(&notes, "%s%s", revision->notes, text_string(&old));

    write_title(splice, revision->title, style, true);
    splice_write(splice, text_string(&board));
    write_title(splice, revision->title, style, false);
    write_key(splice, "Author: ", revision->author);
    write_notes(splice, text_string(&notes));
    splice_write(splice, text_string(&solutions));
    text_free(&board);
    text_free(&solutions);
    text_free(&old);
    text_free(&notes);
}

/* A level of the old file, on its way into the new one. */
typedef struct {
    Splice *splice;
    const Revision *revision;
    const TitleStyle *style;
    Entry old;
    bool new_board, new_title, new_author, new_notes;
} LevelRewrite;

/* Writes a title's or an author's line with another value after the same key or comment sign. */
static void replace_value(Splice *splice, uint32_t line, const char *key, const char *value)
{
    const char *old = splice_line(splice, line), *start = old + strspn(old, "> \t;");
    const char *keyed = notes_find(start, key);
    Text prefix = {0};
    text_add_bytes(&prefix, old, (size_t)((keyed ? keyed : start) - old));
    write_key(splice, text_string(&prefix), value);
    text_free(&prefix);
}

/* The first line of a solution, which is its title's if it has one; or the level's end. */
static uint32_t solution_start(const LevelRewrite *level, size_t index)
{
    if (index >= level->old.solution_count)
        return level->old.lines.end;
    const Solution solution =
        collection_solution(level->revision->source, level->revision->origin, index);
    uint32_t line = solution.line;
    if (*solution.title)
        for (line--; line > level->old.lines.board_end && splice_is_blank(level->splice, line);)
            line--;
    return line;
}

/* The line after the last one before `end` that is not blank. */
static uint32_t skip_back(const LevelRewrite *level, uint32_t end)
{
    while (end > level->old.lines.board_end && splice_is_blank(level->splice, end - 1))
        end--;
    return end;
}

static bool holds_title_or_author(const LevelRewrite *level, uint32_t line)
{
    return line == level->old.lines.title || line == level->old.lines.author;
}

/* Copies lines, but for a title or an author that has changed. Unless `keep_rest`, the only others
 * that stay are blank lines and the "::" remarks that no reader takes for notes. A claim that a
 * solution is shortest does not outlive its board. */
static void copy_text(const LevelRewrite *level, uint32_t first, uint32_t end, bool keep_rest)
{
    Splice *splice = level->splice;
    for (uint32_t line = first; line < end; line++) {
        const char *text = splice_line(splice, line);
        if (line == level->old.lines.title && level->new_title) {
            if (!level->style->moves_old)
                replace_value(splice, line, "Title", level->revision->title);
        } else if (line == level->old.lines.author && level->new_author) {
            replace_value(splice, line, "Author", level->revision->author);
        } else if (holds_title_or_author(level, line) || strncmp(text, "::", 2) == 0 ||
                   splice_is_blank(splice, line) ||
                   (keep_rest && !(level->new_board && notes_find(text, "Optimality")))) {
            splice_copy(splice, line, line + 1);
        }
    }
}

static bool still_works(const LevelRewrite *level, size_t index)
{
    const Solution solution =
        collection_solution(level->revision->source, level->revision->origin, index);
    return revision_keeps_solution(level->revision, &solution);
}

/* Writes any changed notes, and after them the lines of the solutions that no longer work.
 * Appends the added solutions that do work to `added`. */
static void write_new_notes(const LevelRewrite *level, Text *added)
{
    Text old = {0}, notes = {0};
    for (size_t i = 0; i < level->old.solution_count; i++) {
        const uint32_t end = still_works(level, i) ? 0 : solution_start(level, i + 1);
        for (uint32_t line = solution_start(level, i); line < end; line++) {
            add_old_solutions_heading(&old);
            if (!holds_title_or_author(level, line) && !splice_is_blank(level->splice, line))
                unicode_add_lines(&old, splice_line(level->splice, line));
        }
    }
    revision_write_solutions(level->revision, added, &old);
    text_format(&notes, "%s%s", level->new_notes ? level->revision->notes : "", text_string(&old));
    write_notes(level->splice, text_string(&notes));
    text_free(&old);
    text_free(&notes);
}

/* Each goes with the blank lines above it. */
static void copy_solutions(const LevelRewrite *level)
{
    for (size_t i = 0; i < level->old.solution_count; i++) {
        const uint32_t first = skip_back(level, solution_start(level, i));
        const uint32_t end = skip_back(level, solution_start(level, i + 1));
        const bool works = still_works(level, i);
        for (uint32_t line = first; line < end; line++)
            if (works || holds_title_or_author(level, line))
                copy_text(level, line, line + 1, true);
    }
}

void rewrite_changed_level(Splice *splice, const Revision *revision, const TitleStyle *style)
{
    const Entry old = collection_entry(revision->source, revision->origin);
    const LevelLines lines = old.lines;
    const LevelRewrite level = {splice,
                                revision,
                                style,
                                old,
                                .new_board = strcmp(revision->rows, old.rows) != 0,
                                .new_title = strcmp(revision->title, old.title) != 0,
                                .new_author = strcmp(revision->author, old.author) != 0,
                                .new_notes = strcmp(revision->notes, old.notes) != 0};
    const char *added_title =
        level.new_title && (lines.title == 0 || style->moves_old) ? revision->title : "";
    const uint32_t notes_end = skip_back(&level, solution_start(&level, 0));
    const uint32_t keys_at = lines.title >= lines.board_end && lines.title < notes_end
                                 ? lines.title + 1
                                 : lines.board_end;

    copy_text(&level, lines.first, lines.board, !level.new_notes);
    write_title(splice, added_title, style, true);
    if (level.new_board)
        rewrite_board(splice, &old, revision->rows);
    else
        splice_copy(splice, lines.board, lines.board_end);
    write_title(splice, added_title, style, false);
    copy_text(&level, lines.board_end, keys_at, !level.new_notes);
    if (level.new_author && lines.author == 0)
        write_key(splice, "Author: ", revision->author);
    copy_text(&level, keys_at, notes_end, !level.new_notes);
    Text added = {0};
    write_new_notes(&level, &added);
    copy_solutions(&level);
    splice_write(splice, text_string(&added));
    text_free(&added);
}
