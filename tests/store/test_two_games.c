/* Two games on one store: seeded moves, saves, hang-ups, kills and full disks in any order. No line
 * or bookmark that either saved is lost without a word, and no dropped bookmark comes back. */
#include "support/window.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/scratch.h"

/* It cannot be won, so every line stays a game in progress. */
#define HALL "########|#$     #|#  @ $ #|#      #|#.    .#|########"

enum { SEEDS = 8, STEPS = 300 };

typedef struct {
    char **items;
    size_t count, capacity;
} LineSet;

typedef struct {
    GameWindow window;
    LineSet set, dropped; /* the bookmarks changed since its last save */
} Player;

typedef struct {
    char *folder;
    Random random;
    Player players[2];
    LineSet lines, bookmarks; /* what must be on disk */
    LineSet gone;             /* the bookmarks that must not be */
    bool blocked;
    RecordNews all_news;
} Trial;

static bool begins(const char *line, const char *start)
{
    return strncmp(line, start, strlen(start)) == 0;
}

static void set_remove_at(LineSet *set, size_t index)
{
    free(set->items[index]);
    set->items[index] = set->items[--set->count];
}

static void set_remove(LineSet *set, const char *line)
{
    for (size_t i = set->count; i > 0; i--)
        if (strcmp(set->items[i - 1], line) == 0)
            set_remove_at(set, i - 1);
}

static void set_add(LineSet *set, const char *line)
{
    set_remove(set, line);
    set->items = memory_grow(set->items, &set->capacity, set->count + 1, sizeof *set->items);
    set->items[set->count++] = memory_copy_string(line);
}

static void set_clear(LineSet *set)
{
    while (set->count > 0)
        set_remove_at(set, 0);
    free(set->items);
    *set = (LineSet){0};
}

static char *whole_line(const History *history)
{
    Text moves = {0};
    for (size_t i = 0; i < history_length(history); i++)
        text_add_char(&moves, move_letter(history_move(history, i), history_pushed(history, i)));
    return text_release(&moves);
}

static bool has_line(const Puzzle *puzzle, const char *line)
{
    char *game = whole_line(puzzle->history);
    bool found = begins(game, line);
    for (int number = 1; number <= LAST_BOOKMARK; number++) {
        const Bookmark *bookmark = puzzle_bookmark(puzzle, number);
        found |= bookmark && begins(bookmark->moves, line);
    }
    free(game);
    return found;
}

static bool has_bookmark(const Puzzle *puzzle, const char *moves, int last)
{
    for (int number = 1; number <= last; number++) {
        const Bookmark *bookmark = puzzle_bookmark(puzzle, number);
        if (bookmark && strcmp(bookmark->moves, moves) == 0)
            return true;
    }
    return false;
}

/* Something may be missing only if the player has just been told that a line was dropped. */
static void check_disk(Trial *trial, bool told)
{
    GameWindow fresh = window_open(trial->folder, HALL);
    for (size_t i = trial->lines.count; i > 0; i--) {
        if (!has_line(&fresh.puzzle, trial->lines.items[i - 1])) {
            assert_true(told);
            set_remove_at(&trial->lines, i - 1);
        }
    }
    for (size_t i = trial->bookmarks.count; i > 0; i--) {
        if (!has_bookmark(&fresh.puzzle, trial->bookmarks.items[i - 1], LAST_BOOKMARK)) {
            assert_true(told);
            set_remove_at(&trial->bookmarks, i - 1);
        }
    }
    for (size_t i = 0; i < trial->gone.count; i++)
        assert_false(has_bookmark(&fresh.puzzle, trial->gone.items[i], RECORD_BOOKMARKS));
    assert_null(store_notice(fresh.store));
    window_kill(&fresh);
}

/* The player has chosen to let go of `line` after its first `kept` moves. */
static void release(Trial *trial, const char *line, size_t kept)
{
    for (size_t i = 0; i < trial->lines.count; i++)
        if (begins(line, trial->lines.items[i]) && strlen(trial->lines.items[i]) > kept)
            trial->lines.items[i][kept] = '\0';
}

static void save(Trial *trial, Player *player)
{
    Puzzle *puzzle = &player->window.puzzle;
    const uint64_t stamp = puzzle->record.game_stamp;
    if (!puzzle_save(puzzle)) {
        assert_true(trial->blocked);
        return;
    }
    for (size_t i = 0; i < player->dropped.count; i++) {
        release(trial, player->dropped.items[i], 0);
        set_remove(&trial->bookmarks, player->dropped.items[i]);
        set_add(&trial->gone, player->dropped.items[i]);
    }
    for (size_t i = 0; i < player->set.count; i++) {
        set_remove(&trial->gone, player->set.items[i]);
        set_add(&trial->bookmarks, player->set.items[i]);
    }
    set_clear(&player->set);
    set_clear(&player->dropped);
    if (puzzle->record.game_stamp != stamp) {
        char *line = whole_line(puzzle->history);
        set_add(&trial->lines, line);
        free(line);
    }
    const RecordNews news = puzzle_take_news(puzzle);
    trial->all_news |= news;
    check_disk(trial, news & NEWS_LINE_DROPPED);
}

static void start_again(Trial *trial, Player *player)
{
    window_kill(&player->window);
    set_clear(&player->set);
    set_clear(&player->dropped);
    player->window = window_open(trial->folder, HALL);
}

static void note_bookmark(Player *player, int number)
{
    if (number)
        set_add(&player->set, puzzle_bookmark(&player->window.puzzle, number)->moves);
}

static void drop_bookmark(Player *player, int number)
{
    const Bookmark *bookmark = puzzle_bookmark(&player->window.puzzle, number);
    if (!bookmark)
        return;
    set_remove(&player->set, bookmark->moves);
    set_add(&player->dropped, bookmark->moves);
    puzzle_drop_bookmark(&player->window.puzzle, number);
}

/* Takes a step or goes to a bookmark. Doing so after a short undo gives up the moves undone. */
static void branch(Trial *trial, Player *player, bool to_bookmark)
{
    Puzzle *puzzle = &player->window.puzzle;
    char *before = whole_line(puzzle->history);
    const bool restarted = history_restarted_from(puzzle->history) > 0;
    size_t kept = history_cursor(puzzle->history);
    if (!to_bookmark)
        puzzle_play(puzzle, (char[]){"udlr"[random_pick(&trial->random, 4)], '\0'}, MOVES_OWN);
    else if (puzzle_next_bookmark(puzzle))
        note_bookmark(player,
                      puzzle_go_to_bookmark(puzzle, puzzle_next_bookmark(puzzle), SIZE_MAX));
    char *after = whole_line(puzzle->history);
    while (before[kept] && strncmp(before, after, kept + 1) == 0)
        kept++;
    if (!restarted && strlen(before) - kept < LONG_UNDO_MOVES)
        release(trial, before, kept);
    free(before);
    free(after);
}

static void act(Trial *trial, Player *player)
{
    Puzzle *puzzle = &player->window.puzzle;
    const int32_t choice = random_pick(&trial->random, 100);
    if (choice < 40) {
        for (int32_t steps = random_pick(&trial->random, 8); steps >= 0; steps--)
            branch(trial, player, false);
    } else if (choice < 48) {
        for (int32_t steps = random_pick(&trial->random, 20); steps >= 0; steps--)
            puzzle_travel(puzzle, history_undo);
    } else if (choice < 54) {
        puzzle_travel(puzzle, history_restart);
    } else if (choice < 58) {
        branch(trial, player, true);
    } else if (choice < 68) {
        note_bookmark(player,
                      puzzle_add_bookmark(puzzle, puzzle->history, puzzle_provenance(puzzle)));
    } else if (choice < 76) {
        drop_bookmark(player, 1 + random_pick(&trial->random, RECORD_BOOKMARKS));
    } else if (choice < 90) {
        save(trial, player);
    } else if (choice < 94) { /* a hang-up */
        puzzle_pause(puzzle);
        save(trial, player);
        start_again(trial, player);
    } else if (choice < 97) { /* a kill */
        start_again(trial, player);
    } else if (trial->blocked || choice == 97) {
        trial->blocked = !trial->blocked;
        window_block_writes(trial->folder, trial->blocked);
    }
}

static RecordNews run_trial(uint32_t seed)
{
    Trial trial = {.folder = scratch_new(), .random = {seed}};
    for (int i = 0; i < 2; i++)
        trial.players[i].window = window_open(trial.folder, HALL);
    for (int step = 0; step < STEPS; step++)
        act(&trial, &trial.players[random_pick(&trial.random, 2)]);
    for (int i = 0; i < 2; i++) {
        window_kill(&trial.players[i].window);
        set_clear(&trial.players[i].set);
        set_clear(&trial.players[i].dropped);
    }
    check_disk(&trial, false);
    set_clear(&trial.lines);
    set_clear(&trial.bookmarks);
    set_clear(&trial.gone);
    scratch_free(trial.folder);
    return trial.all_news;
}

TEST(nothing_that_either_game_saved_is_lost_without_a_word)
{
    RecordNews news = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++)
        news |= run_trial(seed);
    /* The trials did reach the hard cases. */
    assert_int_equal(news, NEWS_LINE_KEPT | NEWS_LINE_DROPPED | NEWS_OTHER_GAME_KEPT |
                               NEWS_BOOKMARKS_MERGED | NEWS_BOOKMARKS_OVERFLOWED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_that_either_game_saved_is_lost_without_a_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
