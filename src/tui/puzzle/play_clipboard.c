/* Copying from the puzzle screen, and pasting into it. */
#include <string.h>

#include "formats/model/board.h"
#include "formats/model/limits.h"
#include "formats/model/moves.h"
#include "tui/puzzle/play_state.h"

/* A terminal never says whether it took the text, so it goes to a file as well. */
static const char copy_file[] = "copied.txt";

void play_copy(const Play *play, Ui *ui, Command command)
{
    const Puzzle *puzzle = &play->sitting.puzzle;
    const bool board = command == COMMAND_COPY_BOARD;
    if (!board && history_cursor(puzzle->history) == 0) {
        ui_say(ui, TONE_PLAIN, "There are no moves to copy.");
        return;
    }
    text_cut(&ui->clipboard, 0);
    if (board) {
        board_format(&ui->clipboard, puzzle->level, puzzle_position(puzzle));
    } else {
        puzzle_moves(puzzle, &ui->clipboard);
        text_add_char(&ui->clipboard, '\n');
    }
    Text file = {0};
    if (store_export(ui->store, copy_file, text_string(&ui->clipboard)))
        text_format(&file, ", and to %s/%s", store_folder(ui->store), copy_file);
    ui_say(ui, TONE_PLAIN, "Copied the %s to the clipboard, if the terminal allows it%s",
           board ? "position" : "moves", file.bytes ? file.bytes : ".");
    text_free(&file);
}

static bool solves(const Level *level, const Position *from, const char *moves, size_t *played)
{
    Position position;
    position_copy(&position, from, level);
    *played = move_replay(&position, level, moves);
    return position_solved(&position, level);
}

/* Moves are played from here, unless they are a whole solution that only works from the start. */
static void paste_moves(Sitting *sitting, Ui *ui, const char *moves)
{
    const Puzzle *puzzle = &sitting->puzzle;
    Position start;
    position_start(&start, puzzle->level);
    size_t played, played_from_start;
    const bool wins = solves(puzzle->level, puzzle_position(puzzle), moves, &played) && played > 0;
    if (!wins && solves(puzzle->level, &start, moves, &played_from_start)) {
        play_jump(sitting, ui, moves, "Played the pasted solution from the start.");
        return;
    }
    play_moves(sitting, ui, moves, MOVES_GIVEN);
    if (wins || played == strlen(moves))
        ui_say(ui, TONE_PLAIN, "Played %zu pasted move%s.", played, played == 1 ? "" : "s");
    else
        ui_say(ui, TONE_DOUBT, "Stopped: move %zu of the %zu pasted cannot be played.", played + 1,
               strlen(moves));
}

static void paste_levels(Play *play, Ui *ui, const Input *input)
{
    Text error = {0};
    const size_t count = library_paste(&play->library, input->paste, input->paste_length, &error);
    play_follow_library(play, ui);
    if (count == 0)
        ui_say(ui, TONE_DOUBT, "Neither moves nor a board: %s", text_string(&error));
    else
        ui_say(ui, TONE_PLAIN, "Opened %zu pasted level%s. %s finds the others again.", count,
               count == 1 ? "" : "s", ui_key(ui, COMMAND_BROWSE).text);
    text_free(&error);
}

void play_paste(Play *play, Ui *ui, const Input *input)
{
    if (!input->paste) {
        ui_say(ui, TONE_DOUBT, "Too long: a paste is limited to %d MiB.", INPUT_MAX_MIB);
        return;
    }
    Text moves = {0};
    if (moves_parse(&moves, input->paste, input->paste_length, NULL) != NULL)
        paste_levels(play, ui, input);
    else if (play->sitting.puzzle.level)
        paste_moves(&play->sitting, ui, text_string(&moves));
    text_free(&moves);
}
