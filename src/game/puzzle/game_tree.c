/* Working out which line branches from which. */
#include "game/puzzle/game_tree.h"

#include <stdlib.h>

#include "game/puzzle/backward.h"
#include "rules/reverse.h"

typedef struct {
    Branch branch;
    char *letters; /* one for each move */
    size_t parent;
} TreeLine;

/* Takes over the moves, and leaves out a reverse game's brackets. */
static TreeLine line_of(int bookmark, char *moves)
{
    size_t length = 0;
    for (const char *at = moves; *at; at++)
        if (*at != '[' && *at != ']')
            moves[length++] = *at;
    moves[length] = '\0';
    return (TreeLine){{bookmark, .length = length}, .letters = moves};
}

static int compare_lengths(const void *left, const void *right)
{
    const Branch *a = left, *b = right;
    return a->length != b->length ? (a->length < b->length) - (a->length > b->length)
                                  : a->bookmark - b->bookmark;
}

/* The game comes first, and then the longest. Returns how many there are. */
static size_t gather(const OpenLevel *open, TreeLine *lines)
{
    const History *game = open_level_game(open);
    const bool reverse = open->reverse.level;
    Text moves = {0};
    if (reverse)
        reverse_write(game, &moves);
    else
        history_spell(game, history_length(game), &moves);
    size_t count = 0;
    lines[count++] = line_of(0, text_release(&moves));
    for (int number = 1; number <= LAST_BOOKMARK; number++) {
        const Bookmark *bookmark = puzzle_bookmark(&open->puzzle, number);
        if (!bookmark || (bookmark->kind == BOOKMARK_REVERSE) != reverse)
            continue;
        text_add(&moves, bookmark->moves);
        lines[count++] = line_of(number, text_release(&moves));
    }
    qsort(lines + 1, count - 1, sizeof *lines, compare_lengths);
    return count;
}

/* It branches from the first of the earlier lines with which it shares the most. */
static void find_parent(TreeLine *lines, size_t index)
{
    TreeLine *line = &lines[index];
    for (size_t other = 0; other < index; other++) {
        size_t shared = 0;
        while (line->letters[shared] && line->letters[shared] == lines[other].letters[shared])
            shared++;
        if (shared > line->branch.fork) {
            line->branch.fork = shared;
            line->parent = other;
        }
    }
    line->branch.depth = lines[line->parent].branch.depth + 1;
}

/* A line that has been added has no letters any more. */
static void add_with_branches(GameTree *tree, TreeLine *lines, size_t count, size_t index)
{
    tree->branches[tree->count++] = lines[index].branch;
    free(lines[index].letters);
    lines[index].letters = NULL;
    for (;;) {
        size_t next = 0;
        for (size_t i = 1; i < count; i++)
            if (lines[i].letters && lines[i].parent == index &&
                (next == 0 || lines[i].branch.fork <= lines[next].branch.fork))
                next = i;
        if (next == 0)
            return;
        add_with_branches(tree, lines, count, next);
    }
}

GameTree game_tree_of(const OpenLevel *open)
{
    TreeLine lines[1 + LAST_BOOKMARK];
    const size_t count = gather(open, lines);
    for (size_t i = 1; i < count; i++)
        find_parent(lines, i);
    GameTree tree = {0};
    add_with_branches(&tree, lines, count, 0);
    return tree;
}

Message game_tree_name(const OpenLevel *open, const Branch *branch)
{
    static const Phrase kinds[] = {[BOOKMARK_ABANDONED] = SAY_LINE_LEFT,
                                   [BOOKMARK_OTHER_GAME] = SAY_LINE_OF_OTHER,
                                   [BOOKMARK_OVERFLOW] = SAY_BOOKMARK_OF_OTHER,
                                   [BOOKMARK_IMPORTED] = SAY_LINE_IMPORTED,
                                   [BOOKMARK_REVERSE] = SAY_LINE_LEFT};
    const Bookmark *bookmark = puzzle_bookmark(&open->puzzle, branch->bookmark);
    if (!bookmark)
        return message_of(SAY_THIS_GAME);
    if (bookmark->kind == BOOKMARK_SET)
        return SAY_BOOKMARK_ROW(branch->bookmark,
                                message_if(bookmark->name, SAY_TITLED(bookmark->name)));
    return bookmark->name ? SAY_TEXT(bookmark->name) : message_of(kinds[bookmark->kind]);
}

History *game_tree_history(const OpenLevel *open, const Branch *branch)
{
    const Bookmark *bookmark = puzzle_bookmark(&open->puzzle, branch->bookmark);
    if (!bookmark)
        return history_copy(open_level_game(open));
    if (bookmark->kind == BOOKMARK_REVERSE) {
        const SavedReverse saved = record_line_as_reverse(bookmark);
        return backward_history(open->reverse.level, &saved);
    }
    History *history = history_of_moves(open->puzzle.level, bookmark->moves);
    if (bookmark->cursor < history_length(history))
        history_seek(history, bookmark->cursor);
    return history;
}

Provenance game_tree_provenance(const OpenLevel *open, const Branch *branch)
{
    const Bookmark *bookmark = puzzle_bookmark(&open->puzzle, branch->bookmark);
    return bookmark ? bookmark->provenance : open_level_provenance(open);
}
