/* The puzzle screen: opening levels, and sending each input to the part that deals with it. */
#include "tui/play.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tui/browser.h"
#include "tui/page.h"
#include "tui/play_state.h"

static void save(void *self, Ui *ui)
{
    (void)ui;
    Play *play = self;
    if (play->sitting.puzzle.level)
        puzzle_save(&play->sitting.puzzle);
    if (!play->remembered)
        library_remember(&play->library);
    play->remembered = true;
}

static void pause_play(void *self, Ui *ui)
{
    (void)ui;
    Sitting *sitting = &((Play *)self)->sitting;
    puzzle_pause(&sitting->puzzle);
    sitting->playback.paused = true;
}

static void leave_level(Sitting *sitting)
{
    play_watch_stop(&sitting->playback);
    counsel_close(&sitting->counsel);
    puzzle_close(&sitting->puzzle);
    free(sitting->dead_squares);
    memset(sitting, 0, sizeof *sitting);
}

/* A level may teach by a line of its notes that starts "Tip:". */
static void greet(const Sitting *sitting, Ui *ui, const Entry *entry)
{
    const Best *best = &sitting->puzzle.record.overall.by_moves;
    const char *tip = strstr(entry->notes, "Tip:");
    if (history_cursor(sitting->puzzle.history) > 0)
        ui_say(ui, TONE_PLAIN, "As you left it. %s restarts.", ui_key(ui, COMMAND_RESTART).text);
    else if (best->moves)
        ui_say(ui, TONE_STRONG, "Your best: %" PRIu32 " move%s, %" PRIu32 " push%s. %s replays it.",
               best->score.moves, best->score.moves == 1 ? "" : "s", best->score.pushes,
               best->score.pushes == 1 ? "" : "es", ui_key(ui, COMMAND_REPLAY).text);
    else if (sitting->shelf->endless)
        ui_say(ui, TONE_PLAIN, "A fresh %s level. %s brings another.",
               difficulty_name(sitting->shelf->difficulty), ui_key(ui, COMMAND_NEXT).text);
    else if (tip && (tip == entry->notes || tip[-1] == '\n'))
        ui_say(ui, TONE_STRONG, "%.*s", (int)strcspn(tip, "\n"), tip);
}

static void enter_level(Play *play, Ui *ui)
{
    Sitting *sitting = &play->sitting;
    const Collection *collection = sitting->shelf->collection;
    const Entry entry = collection_entry(collection, sitting->index);
    Level *level = entry_level(&entry, &sitting->problem);
    if (!level)
        return;
    Puzzle *puzzle = &sitting->puzzle;
    puzzle_open(puzzle, level, ui->progress);
    counsel_open(&sitting->counsel, ui, level, puzzle->history);
    board_view_set(&sitting->board, level, puzzle_position(puzzle));
    sitting->has_par = solution_par(collection, sitting->index, level, &sitting->par) > 0;
    if (sitting->has_par)
        adviser_teach(sitting->counsel.adviser, sitting->par.moves);
    sitting->par.moves = NULL;
    if (puzzle->record.overall.by_moves.moves)
        adviser_teach(sitting->counsel.adviser, puzzle->record.overall.by_moves.moves);
    greet(sitting, ui, &entry);
}

void play_follow_library(Play *play, Ui *ui)
{
    Sitting *sitting = &play->sitting;
    const Shelf *shelf = play->library.current;
    const bool arrived = library_supply(&play->library);
    if (sitting->shelf == shelf && sitting->index == shelf->index && sitting->arrived == arrived)
        return;
    puzzle_pause(&sitting->puzzle);
    puzzle_save(&sitting->puzzle);
    leave_level(sitting);
    sitting->shelf = shelf;
    sitting->index = shelf->index;
    sitting->arrived = arrived;
    if (arrived)
        enter_level(play, ui);
    play->remembered = false;
    ui_changed(ui);
}

static void turn_level(Play *play, Ui *ui, bool forward)
{
    Shelf *shelf = play->library.current;
    const bool last = !shelf->endless && shelf->index + 1 == collection_count(shelf->collection);
    if (forward && last && play->sitting.puzzle.level && puzzle_solved(&play->sitting.puzzle)) {
        browser_open(ui, &play->library, BROWSE_PACKS, false);
        ui_say(ui, TONE_PLAIN, "That was the last level here. Choose what to play next.");
    } else if (forward ? last : shelf->index == 0) {
        ui_say(ui, TONE_PLAIN, "This is the %s level. %s finds others.", forward ? "last" : "first",
               ui_key(ui, COMMAND_BROWSE).text);
    } else if (!forward || play->sitting.arrived) {
        library_choose(&play->library, shelf, forward ? shelf->index + 1 : shelf->index - 1);
        play_follow_library(play, ui);
    }
}

static void show_notes(const Sitting *sitting, Ui *ui)
{
    const Entry entry = collection_entry(sitting->shelf->collection, sitting->index);
    const Heading heading = collection_heading(sitting->shelf->collection);
    Text text = {0};
    text_format(&text, "Level %zu of %s\n", sitting->index + 1, sitting->shelf->name);
    if (*entry.title)
        text_format(&text, "Title: %s\n", entry.title);
    if (*entry.author)
        text_format(&text, "Author: %s\n", entry.author);
    if (*entry.file)
        text_format(&text, "From: %s:%" PRIu32 "\n", entry.file, entry.line);
    if (sitting->has_par)
        text_format(&text, "Par: %" PRIu32 " moves%s, %" PRIu32 " pushes%s\n",
                    sitting->par.by_moves.moves, sitting->par.fewest_moves ? " (the fewest)" : "",
                    sitting->par.by_pushes.pushes,
                    sitting->par.fewest_pushes ? " (the fewest)" : "");
    text_format(&text, "\n%s%s%s\n%s", entry.notes, *entry.notes ? "\n" : "", heading.title,
                heading.notes);
    page_open_text(ui, "About this level", text.bytes);
    text_free(&text);
}

bool play_allow_spoiler(Sitting *sitting, Ui *ui, Command command)
{
    if (sitting->puzzle.record.aided || sitting->warned)
        return true;
    sitting->warned = true;
    ui_say(ui, TONE_DOUBT, "Spoiler: this game will count as aided. Press %s again to see %s.",
           ui_key(ui, command).text, command == COMMAND_HINT ? "a hint" : "a solution");
    return false;
}

/* Acts on advice that has just come, and been put into words. */
static void heed(Play *play, Ui *ui, Question answered)
{
    Sitting *sitting = &play->sitting;
    const Advice *advice = &sitting->counsel.advice;
    if (answered == QUESTION_NONE)
        return;
    sitting->verdict_known = true;
    sitting->verdict = advice->answer.verdict;
    if (answered == QUESTION_BACK && advice->back_to != history_cursor(sitting->puzzle.history)) {
        puzzle_seek(&sitting->puzzle, advice->back_to);
        play_moved(sitting, ui, false);
    } else if ((answered == QUESTION_HINT || answered == QUESTION_SOLUTION) &&
               sitting->verdict == VERDICT_SOLVABLE) {
        puzzle_aid(&sitting->puzzle);
        ui_changed(ui);
        if (answered == QUESTION_SOLUTION)
            play_watch_solution(play, advice->answer.solution);
    }
}

static void ask(Play *play, Ui *ui, Command command, Question question)
{
    Sitting *sitting = &play->sitting;
    const bool spoils = question == QUESTION_HINT || question == QUESTION_SOLUTION;
    if (puzzle_solved(&sitting->puzzle))
        ui_say(ui, TONE_GOOD, "Solvable: every crate is home already.");
    else if (!spoils || play_allow_spoiler(sitting, ui, command))
        heed(play, ui, counsel_ask(&sitting->counsel, ui, question));
}

static void toggle(Ui *ui, bool *setting, const char *what)
{
    *setting = !*setting;
    ui_say(ui, TONE_PLAIN, "%s is %s.", what, *setting ? "on" : "off");
}

/* The commands that need a playable level. */
static bool run_on_board(Play *play, Ui *ui, Command command)
{
    Sitting *sitting = &play->sitting;
    switch (command) {
    case COMMAND_CHECK:
        ask(play, ui, command, QUESTION_CHECK);
        return true;
    case COMMAND_BACK:
        ask(play, ui, command, QUESTION_BACK);
        return true;
    case COMMAND_HINT:
        ask(play, ui, command, QUESTION_HINT);
        return true;
    case COMMAND_SOLUTION:
        ask(play, ui, command, QUESTION_SOLUTION);
        return true;
    case COMMAND_REPLAY:
        play_watch_replay(play, ui, 0);
        return true;
    case COMMAND_COPY_BOARD:
    case COMMAND_COPY_MOVES:
        play_copy(play, ui, command);
        return true;
    case COMMAND_CANCEL:
        if (adviser_question(sitting->counsel.adviser) > QUESTION_LIVE)
            ui_say(ui, TONE_PLAIN, "Cancelled.");
        counsel_clear(&sitting->counsel);
        sitting->warned = false;
        sitting->finish_hidden = !sitting->finish_hidden;
        return true;
    default:
        return play_move(sitting, ui, command);
    }
}

static bool run_command(Play *play, Ui *ui, Command command)
{
    switch (command) {
    case COMMAND_NEXT:
    case COMMAND_PREVIOUS:
        turn_level(play, ui, command == COMMAND_NEXT);
        return true;
    case COMMAND_BROWSE:
        browser_open(ui, &play->library, BROWSE_LEVELS, false);
        return true;
    case COMMAND_NOTES:
        if (play->sitting.arrived)
            show_notes(&play->sitting, ui);
        return true;
    case COMMAND_LIVE:
        toggle(ui, &ui->settings.live, "Checking after each push");
        return true;
    case COMMAND_DEAD_SQUARES:
        toggle(ui, &ui->settings.dead_squares, "Shading of squares that lose a crate");
        return true;
    case COMMAND_CLOCK:
        toggle(ui, &ui->settings.clock, "The clock");
        return true;
    default:
        return play->sitting.puzzle.level && run_on_board(play, ui, command);
    }
}

/* The wheel turns through the history, and a finished level moves on at any key that has no other
 * use there. Steps are not among those, since one too many is so easily typed. */
static Command interpret(const Sitting *sitting, const Input *input, Command command)
{
    if (input->kind == INPUT_WHEEL_UP || input->kind == INPUT_WHEEL_DOWN)
        return input->kind == INPUT_WHEEL_UP ? COMMAND_UNDO : COMMAND_REDO;
    const bool over = sitting->puzzle.level && puzzle_solved(&sitting->puzzle);
    if (over && !sitting->playback.moves && input->kind == INPUT_KEY &&
        (command == COMMAND_NONE || command == COMMAND_CONFIRM))
        return COMMAND_NEXT;
    return command;
}

static bool point(Sitting *sitting, Ui *ui, const Input *input, Command command)
{
    if (!sitting->puzzle.level || puzzle_solved(&sitting->puzzle))
        return false;
    Text route = {0};
    const bool used = pointer_input(&sitting->pointer, ui, &sitting->board,
                                    puzzle_position(&sitting->puzzle), input, command, &route);
    play_moves(sitting, ui, text_string(&route));
    text_free(&route);
    return used;
}

static bool take_input(void *self, Ui *ui, const Input *input, Command command)
{
    Play *play = self;
    command = interpret(&play->sitting, input, command);
    if (play_watch_input(play, ui, input, command) || point(&play->sitting, ui, input, command))
        return true;
    if (input->kind != INPUT_PASTE)
        return run_command(play, ui, command);
    play_paste(play, ui, input);
    return true;
}

static double tick(void *self, Ui *ui, double now)
{
    Play *play = self;
    Sitting *sitting = &play->sitting;
    play_follow_library(play, ui);
    const Puzzle *puzzle = &sitting->puzzle;
    if (!puzzle->level)
        return INFINITY;
    Counsel *counsel = &sitting->counsel;
    heed(play, ui, counsel_take(counsel, ui));
    double due = play_watch_tick(play, ui, now);
    if (ui->settings.live && !sitting->verdict_known && !sitting->playback.moves &&
        adviser_question(counsel->adviser) == QUESTION_NONE)
        heed(play, ui, counsel_ask(counsel, ui, QUESTION_LIVE));
    if (ui->settings.dead_squares && !sitting->dead_squares) {
        sitting->dead_squares = memory_new((size_t)level_squares(puzzle->level), sizeof(bool));
        solver_dead_squares(puzzle->level, sitting->dead_squares);
    }
    if (ui->settings.clock && puzzle->clock_running)
        due = ui_sooner(due, now + (double)(1000 - puzzle_milliseconds(puzzle) % 1000) / 1000);
    return ui_sooner(due, counsel_deadline(counsel, now));
}

static void resume(void *self, Ui *ui)
{
    play_follow_library(self, ui);
}

static void close_play(void *self)
{
    Play *play = self;
    leave_level(&play->sitting);
    library_close(&play->library);
    free(play);
}

static Play *push(Ui *ui, Collection *collection, const char *name)
{
    static const ViewOps ops = {.scope = SCOPE_PUZZLE,
                                .draw = play_draw,
                                .input = take_input,
                                .tick = tick,
                                .pause = pause_play,
                                .save = save,
                                .resume = resume,
                                .close = close_play};
    Play *play = memory_new(1, sizeof *play);
    library_open(&play->library, collection, name, ui->store, ui->progress, ui->wake_fd);
    play->remembered = true;
    ui_push(ui, &ops, play);
    return play;
}

void play_open(Ui *ui, Collection *collection, const char *name, size_t level)
{
    Play *play = push(ui, collection, name);
    if (level > 0)
        library_choose(&play->library, play->library.current, level - 1);
    play_follow_library(play, ui);
    play->remembered = level == 0;
}

void play_browse(Ui *ui)
{
    browser_open(ui, &push(ui, NULL, NULL)->library, BROWSE_PACKS, true);
}
