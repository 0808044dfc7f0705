/* Comparing a revised level with its original. */
#include "formats/revision.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/scan.h"
#include "formats/model/board.h"
#include "formats/model/solution.h"
#include "formats/write.h"
#include "rules/move.h"

Revision revision_of(const Collection *source, size_t index)
{
    const Entry entry = collection_entry(source, index);
    return (Revision){entry.rows, entry.title, entry.author, entry.notes, source, index, NULL};
}

static bool same(const char *a, const char *b)
{
    return a == b || strcmp(a, b) == 0;
}

bool revision_same_text(const Revision *a, const Revision *b)
{
    return same(a->rows, b->rows) && same(a->title, b->title) && same(a->author, b->author) &&
           same(a->notes, b->notes) &&
           same(a->solutions ? a->solutions : "", b->solutions ? b->solutions : "");
}

bool revision_changed(const Revision *revision)
{
    if (!revision->source)
        return true;
    const Revision original = revision_of(revision->source, revision->origin);
    return !revision_same_text(revision, &original);
}

void revision_add_words(Text *words, const char *notes)
{
    const char *end = strstr(notes, OLD_SOLUTIONS_HEADING);
    for (; *notes && notes != end; notes++)
        if (!strchr(" \n;", *notes))
            text_add_char(words, *notes);
}

bool revision_keeps_solution(const Revision *revision, const Solution *solution)
{
    if (same(revision->rows, collection_entry(revision->source, revision->origin).rows))
        return true;
    Problem problem;
    Level *level = solution->reverse ? NULL : board_parse(revision->rows, &problem);
    if (!level)
        return false;
    Position position;
    position_start(&position, level);
    Score score;
    const bool works =
        solution->saved_game
            ? move_replay(&position, level, solution->moves) == strlen(solution->moves)
            : solution_check(solution, level, &score, &problem, NULL);
    level_free(level);
    return works;
}

static bool original_has(const Revision *revision, const char *moves)
{
    const size_t count =
        revision->source ? collection_entry(revision->source, revision->origin).solution_count : 0;
    for (size_t i = 0; i < count; i++)
        if (strcasecmp(collection_solution(revision->source, revision->origin, i).moves, moves) ==
            0)
            return true;
    return false;
}

void revision_write_solutions(const Revision *revision, Text *working, Text *broken)
{
    Problem problem;
    Level *level = board_parse(revision->rows, &problem);
    for (const char *line = revision->solutions; line && *line; line = scan_next_line(line)) {
        const FoundBy found_by =
            scan_take(&line, BY_THE_SOLVER) ? FOUND_BY_PROGRAM : FOUND_BY_PLAYER;
        char *moves = memory_copy_bytes(line, scan_line_length(line));
        const Solution solution = {.moves = moves, .found_by = found_by};
        const bool works = level && solution_check(&solution, level, &(Score){0}, &problem, NULL);
        Text *out = works ? working : broken;
        if (!original_has(revision, moves)) {
            text_add(out, works ? "\n" : out->length == 0 ? OLD_SOLUTIONS_HEADING : "");
            write_solution(out, FORMAT_SOK, &solution);
            text_cut(out, out->length - 1);
        }
        free(moves);
    }
    level_free(level);
}
