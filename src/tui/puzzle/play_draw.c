/* Drawing the puzzle screen. */
#include <inttypes.h>

#include "base/memory.h"
#include "game/library/catalogue.h"
#include "tui/common/figure.h"
#include "tui/common/frame.h"
#include "tui/puzzle/play_state.h"
#include "tui/puzzle/results.h"

enum { GAP = 2, ROOMY = 60 };

/* Draws a counter that ends before column `end`, and returns where the one to its left ends. Room
 * is kept for the figure to grow, so that a step redraws one digit and not the line. */
static int draw_counter(Ui *ui, int end, const char *label, const char *figure, int usual_width)
{
    const bool roomy = canvas_bounds(ui->canvas).width >= ROOMY;
    const int width =
        roomy && usual_width > canvas_width(figure) ? usual_width : canvas_width(figure);
    const int x = end - width - canvas_width(label);
    frame_text(ui, frame_text(ui, x, 0, end, TONE_QUIET, label), 0, end, TONE_PLAIN, figure);
    return x - GAP;
}

static int draw_counters(const Sitting *sitting, Ui *ui, const Position *position)
{
    const int width = canvas_bounds(ui->canvas).width;
    int end = width - 1;
    if (ui->settings.clock)
        end = draw_counter(ui, end, "", figure_time(puzzle_milliseconds(&sitting->puzzle)).text, 0);
    Figure home;
    snprintf(home.text, sizeof home.text, "%d/%d", position->crates_home,
             sitting->puzzle.level->crate_count);
    end = draw_counter(ui, end, width >= ROOMY ? "Home " : "", home.text, 0);
    end = draw_counter(ui, end, "Pushes ", figure_count(position->pushes).text, 2);
    return draw_counter(ui, end, "Moves ", figure_count(position->moves).text, 3);
}

static void draw_title(const Sitting *sitting, Ui *ui, int end)
{
    const Shelf *shelf = sitting->shelf;
    const size_t number = sitting->index + 1;
    Text label = {0};
    text_format(&label, end >= ROOMY / 4 ? "Level %zu" : "%zu", number);
    int x = frame_text(ui, 1, 0, end, TONE_STRONG, label.bytes);
    const char *title = sitting->arrived ? catalogue_title(shelf->collection, sitting->index) : "";
    text_cut(&label, 0);
    text_format(&label, " of %zu", collection_count(shelf->collection));
    if (!shelf->endless && x + (int)label.length + GAP + canvas_width(title) + GAP <= end)
        x = frame_text(ui, x, 0, end, TONE_QUIET, label.bytes);
    if (sitting->puzzle.record.overall.by_moves.moves)
        x = frame_text(ui, x + 1, 0, end, TONE_GOOD, theme_symbol(&ui->theme, SYMBOL_SOLVED));
    frame_text(ui, x + GAP, 0, end, TONE_PLAIN, title);
    text_free(&label);
}

/* In the corner, below the counters. */
static void draw_indicator(const Sitting *sitting, Ui *ui)
{
    static const struct {
        const char *words;
        Tone tone;
    } verdicts[] = {[VERDICT_UNKNOWN] = {"Unknown", TONE_DOUBT},
                    [VERDICT_SOLVABLE] = {"Solvable", TONE_GOOD},
                    [VERDICT_DEAD] = {"Not solvable", TONE_BAD}};
    const int end = canvas_bounds(ui->canvas).width - 1;
    const char *words = sitting->verdict_known ? verdicts[sitting->verdict].words : "checking";
    frame_text(ui, end - canvas_width(words), 1, end,
               sitting->verdict_known ? verdicts[sitting->verdict].tone : TONE_QUIET, words);
}

const Position *play_shown_position(const Sitting *sitting)
{
    const History *replay = sitting->playback.history;
    return history_position(replay ? replay : sitting->puzzle.history);
}

static void draw_board(Sitting *sitting, Ui *ui, Rect area)
{
    BoardView *board = &sitting->board;
    board_view_set(board, sitting->puzzle.level, play_shown_position(sitting));
    if (ui->settings.dead_squares && sitting->dead_squares)
        for (Square square = 0; square < level_squares(board->level); square++)
            if (sitting->dead_squares[square] && board->looks[square] == LOOK_FLOOR)
                board->looks[square] = LOOK_DEAD_SQUARE;
    if (!sitting->playback.moves)
        counsel_mark(&sitting->counsel, board);
    pointer_mark(&sitting->pointer, board);
    board_view_draw(board, ui->canvas, &ui->theme, area, ui->sizes);
    ui->legend_size = board->size;
}

/* Where the board and its results go. */
typedef struct {
    Rect board, results;
} Layout;

/* The board stays where it is if the results fit under it. Otherwise it makes way, upward or to the
 * left, or large squares shrink. Only when none of that will do is it covered. */
static Layout lay_out_finish(const Level *level, Rect body, SizeRange sizes, Rect panel)
{
    const Size size = board_view_size(level, body, sizes);
    for (Size tried = size;; tried = SIZE_NORMAL) {
        const Rect board = board_view_extent(level, tried);
        const int spare_rows = body.height - board.height - panel.height;
        const int spare_columns = body.width - board.width - GAP - panel.width;
        if (spare_rows >= 0 && board.width <= body.width) {
            const int centred = (body.height - board.height + 1) / 2;
            const int y = body.y + (centred < spare_rows ? centred : spare_rows);
            return (Layout){{body.x, y, body.width, board.height},
                            {body.x, y + board.height, body.width, panel.height}};
        }
        if (spare_columns >= 0 && board.height <= body.height) {
            const int x = body.x + spare_columns / 2;
            return (Layout){{x, body.y, board.width, body.height},
                            {x + board.width + GAP, body.y, panel.width, body.height}};
        }
        if (tried != SIZE_LARGE || sizes.least == SIZE_LARGE)
            break;
    }
    const int height = panel.height < body.height ? panel.height : body.height;
    return (Layout){body, {body.x, body.y + body.height - height, body.width, height}};
}

static void draw_finished(Sitting *sitting, Ui *ui)
{
    static const KeyTip tips[] = {
        {COMMAND_CONFIRM, "next level"}, {COMMAND_UNDO, "undo"},     {COMMAND_RESTART, "again"},
        {COMMAND_REPLAY, "replay"},      {COMMAND_BROWSE, "levels"}, {COMMAND_HELP, "help"},
        {COMMAND_QUIT, "quit"},
    };
    const Puzzle *puzzle = &sitting->puzzle;
    if (sitting->finish_hidden) {
        draw_board(sitting, ui, frame_body(ui));
    } else {
        const Layout layout = lay_out_finish(puzzle->level, frame_body(ui), ui->sizes,
                                             results_extent(&puzzle->finish, &sitting->par));
        draw_board(sitting, ui, layout.board);
        results_draw(ui, layout.results, &puzzle->finish, &sitting->par);
    }
    if (ui->message.length == 0)
        ui_say(ui, TONE_GOOD, "Solved! %s goes on.", ui_key(ui, COMMAND_CONFIRM).text);
    frame_footer(ui, tips, COUNT_OF(tips));
}

static void draw_keys(const Sitting *sitting, Ui *ui)
{
    const Playback *playback = &sitting->playback;
    const bool hinting = sitting->counsel.hinting;
    const KeyTip playing[] = {
        {hinting ? COMMAND_CONFIRM : COMMAND_UP, hinting ? "push it" : "move"},
        {COMMAND_UNDO, "undo"},
        {COMMAND_RESTART, "restart"},
        {COMMAND_CHECK, "check"},
        {COMMAND_HINT, "hint"},
        {COMMAND_BROWSE, "levels"},
        {COMMAND_NEXT, "next"},
        {COMMAND_GO, "go to"},
        {COMMAND_REDO, "redo"},
        {COMMAND_HELP, "help"},
        {COMMAND_QUIT, "quit"},
    };
    const KeyTip watching[] = {
        {COMMAND_CONFIRM, playback->paused ? "play " : "pause"},
        {COMMAND_LEFT, "back"},
        {COMMAND_RIGHT, "step"},
        {playback->history ? COMMAND_GO : COMMAND_NONE, "take over"},
        {playback->choices > 1 ? COMMAND_REPLAY : COMMAND_NONE, "another"},
        {COMMAND_FASTER, "faster"},
        {COMMAND_SLOWER, "slower"},
        {COMMAND_NONE, ""},
        {COMMAND_CANCEL, "stop"},
    };
    if (playback->moves)
        frame_footer(ui, watching, COUNT_OF(watching));
    else if (!pointer_footer(&sitting->pointer, ui))
        frame_footer(ui, playing, COUNT_OF(playing));
}

static void draw_no_board(const Sitting *sitting, Ui *ui)
{
    static const KeyTip tips[] = {{COMMAND_NEXT, "next"},
                                  {COMMAND_PREVIOUS, "previous"},
                                  {COMMAND_BROWSE, "levels"},
                                  {COMMAND_HELP, "help"},
                                  {COMMAND_QUIT, "quit"}};
    const Rect body = frame_body(ui);
    if (sitting->arrived) {
        const Entry entry = collection_entry(sitting->shelf->collection, sitting->index);
        frame_rows(ui, body, entry.rows);
        ui_say(ui, TONE_BAD, "This level cannot be played: %s:%" PRIu32 ": %s", entry.file,
               sitting->problem.line, sitting->problem.cause);
    } else {
        frame_rows(ui, body, "Making a fresh level...\n");
    }
    draw_title(sitting, ui, body.width);
    frame_footer(ui, tips, COUNT_OF(tips));
}

void play_draw(void *self, Ui *ui)
{
    Sitting *sitting = &((Play *)self)->sitting;
    const Playback *playback = &sitting->playback;
    if (!sitting->puzzle.level) {
        draw_no_board(sitting, ui);
        return;
    }
    if (puzzle_solved(&sitting->puzzle) && !playback->moves) {
        draw_finished(sitting, ui);
    } else {
        draw_board(sitting, ui, frame_body(ui));
        if (ui->settings.live && !playback->moves)
            draw_indicator(sitting, ui);
        draw_keys(sitting, ui);
    }
    draw_title(sitting, ui, draw_counters(sitting, ui, play_shown_position(sitting)));
}
