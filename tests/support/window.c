/* A game's store, progress and puzzle, opened and closed together. */
#include "support/window.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/scratch.h"

GameWindow window_open(const char *folder, const char *rows)
{
    GameWindow window = {.store = store_open_at(folder)};
    window.progress = progress_new(window.store);
    puzzle_open(&window.puzzle, testing_level(rows), window.progress);
    return window;
}

void window_kill(GameWindow *window)
{
    window->puzzle.save_failed = false;
    puzzle_close(&window->puzzle);
    progress_free(window->progress);
    store_close(window->store);
}

static void leave_level(GameWindow *window)
{
    puzzle_pause(&window->puzzle);
    puzzle_save(&window->puzzle);
    puzzle_close(&window->puzzle);
}

void window_quit(GameWindow *window)
{
    leave_level(window);
    window_kill(window);
}

void window_switch(GameWindow *window, const char *rows)
{
    leave_level(window);
    puzzle_open(&window->puzzle, testing_level(rows), window->progress);
}

void window_type(GameWindow *window, const char *moves)
{
    for (; *moves; moves++)
        assert_int_equal(puzzle_play(&window->puzzle, (char[]){*moves, '\0'}, MOVES_OWN), 1);
}

void assert_window_at(const GameWindow *window, const char *moves)
{
    Text played = {0};
    puzzle_moves(&window->puzzle, &played);
    assert_string_equal(text_string(&played), moves);
    text_free(&played);
}

/* Every file is first written under this name, which cannot be done while a folder has it. */
void window_block_writes(const char *folder, bool blocked)
{
    char *path = scratch_path(folder, "saving");
    assert_int_equal(blocked ? mkdir(path, 0700) : rmdir(path), 0);
    free(path);
}
