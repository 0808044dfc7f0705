/* Comparing a revised level with its original. */
#include "formats/revision.h"

#include <string.h>

#include "formats/model/board.h"
#include "formats/model/solution.h"
#include "rules/move.h"

Revision revision_of(const Collection *source, size_t index)
{
    const Entry entry = collection_entry(source, index);
    return (Revision){entry.rows, entry.title, entry.author, entry.notes, source, index};
}

static bool same(const char *a, const char *b)
{
    return a == b || strcmp(a, b) == 0;
}

bool revision_same_text(const Revision *a, const Revision *b)
{
    return same(a->rows, b->rows) && same(a->title, b->title) && same(a->author, b->author) &&
           same(a->notes, b->notes);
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
