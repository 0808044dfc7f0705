/* Drawing the puzzle screen. */
#include <inttypes.h>

#include "base/memory.h"
#include "game/catalogue.h"
#include "tui/frame.h"
#include "tui/play_state.h"

enum { GAP = 2, ROOMY = 60, FINISH_ROWS = 4, LABEL_WIDTH = 6, FINISH_COLUMN = 8 };

typedef struct {
    char text[32];
} Figure;

static Figure count_figure(uint32_t count)
{
    Figure figure;
    snprintf(figure.text, sizeof figure.text, "%" PRIu32, count);
    return figure;
}

static Figure time_figure(uint64_t milliseconds)
{
    const uint64_t seconds = milliseconds / 1000;
    const int minute = (int)(seconds / 60 % 60), second = (int)(seconds % 60);
    Figure figure;
    if (seconds < 3600)
        snprintf(figure.text, sizeof figure.text, "%d:%02d", minute, second);
    else
        snprintf(figure.text, sizeof figure.text, "%" PRIu64 ":%02d:%02d", seconds / 3600, minute,
                 second);
    return figure;
}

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
        end = draw_counter(ui, end, "", time_figure(puzzle_milliseconds(&sitting->puzzle)).text, 0);
    Figure home;
    snprintf(home.text, sizeof home.text, "%d/%d", position->crates_home,
             sitting->puzzle.level->crate_count);
    end = draw_counter(ui, end, width >= ROOMY ? "Home " : "", home.text, 0);
    end = draw_counter(ui, end, "Pushes ", count_figure(position->pushes).text, 2);
    return draw_counter(ui, end, "Moves ", count_figure(position->moves).text, 3);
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

typedef struct {
    const char *label;
    Figure now, best, par;
    const char *remark;
} Result;

static Result count_result(const char *label, uint32_t now, uint32_t best, uint32_t par)
{
    const Figure none = {"-"};
    Result result = {label, count_figure(now), best ? count_figure(best) : none,
                     par ? count_figure(par) : none, ""};
    if (now < par)
        result.remark = "under par!";
    else if (now < best)
        result.remark = "new best";
    else if (now == par)
        result.remark = "on par";
    return result;
}

static void draw_result(Ui *ui, Rect inside, int row, const Result *result)
{
    const int y = inside.y + row, end = inside.x + inside.width;
    const char *figures[] = {result->now.text, result->best.text, result->par.text};
    int x = inside.x + LABEL_WIDTH;
    if (row >= inside.height)
        return;
    frame_text(ui, inside.x, y, end, TONE_QUIET, result->label);
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        x += FINISH_COLUMN;
        frame_text(ui, x - canvas_width(figures[i]), y, end,
                   row == 0 ? TONE_QUIET
                   : i == 0 ? TONE_STRONG
                            : TONE_PLAIN,
                   figures[i]);
    }
    frame_text(ui, x + GAP, y, end, TONE_GOOD, result->remark);
}

static void draw_finish(const Sitting *sitting, Ui *ui, Rect area)
{
    const Finish *finish = &sitting->puzzle.finish;
    const Par par = sitting->has_par ? sitting->par : (Par){0};
    const Figure none = {"-"};
    const Result results[FINISH_ROWS] = {
        {"", {"now"}, {"best"}, {"par"}, ""},
        count_result("moves", finish->score.moves, finish->by_moves.moves, par.by_moves.moves),
        count_result("pushes", finish->score.pushes, finish->by_pushes.pushes,
                     par.by_pushes.pushes),
        {"time", finish->milliseconds ? time_figure(finish->milliseconds) : none,
         finish->best_milliseconds ? time_figure(finish->best_milliseconds) : none, none,
         finish->best_milliseconds && (finish->better & BETTER_TIME) ? "new best" : ""},
    };
    int remarks = 0;
    for (int row = 0; row < FINISH_ROWS; row++)
        if (*results[row].remark && GAP + canvas_width(results[row].remark) > remarks)
            remarks = GAP + canvas_width(results[row].remark);
    const Rect inside =
        frame_panel(ui, area, LABEL_WIDTH + 3 * FINISH_COLUMN + remarks, FINISH_ROWS, TONE_GOOD,
                    finish->aided ? "Solved, with help" : "Solved");
    for (int row = 0; row < FINISH_ROWS; row++)
        draw_result(ui, inside, row, &results[row]);
}

static void draw_board(Sitting *sitting, Ui *ui, const Position *position, Rect area)
{
    BoardView *board = &sitting->board;
    board_view_set(board, sitting->puzzle.level, position);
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

/* The results go under the board, which moves up if that keeps all of it in view. */
static void draw_finished(Sitting *sitting, Ui *ui, const Position *position)
{
    static const KeyTip tips[] = {
        {COMMAND_CONFIRM, "next level"}, {COMMAND_UNDO, "undo"},     {COMMAND_RESTART, "again"},
        {COMMAND_REPLAY, "replay"},      {COMMAND_BROWSE, "levels"}, {COMMAND_HELP, "help"},
        {COMMAND_QUIT, "quit"},
    };
    const Rect body = frame_body(ui);
    const int height = body.height < FINISH_ROWS + 2 ? body.height : FINISH_ROWS + 2;
    Rect panel = {body.x, body.y + body.height - height, body.width, height};
    draw_board(sitting, ui, position, body);
    Rect shown = sitting->board.shown;
    if (!sitting->finish_hidden && shown.y + shown.height > panel.y &&
        shown.height <= body.height - height) {
        canvas_erase(ui->canvas);
        draw_board(sitting, ui, position, (Rect){body.x, body.y, body.width, body.height - height});
        shown = sitting->board.shown;
    }
    if (shown.y + shown.height + 1 < panel.y)
        panel.y = shown.y + shown.height + 1;
    if (!sitting->finish_hidden)
        draw_finish(sitting, ui, panel);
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
        {COMMAND_FASTER, "faster"},
        {COMMAND_SLOWER, "slower"},
        {playback->history ? COMMAND_REPLAY : COMMAND_NONE, "another"},
        {playback->history ? COMMAND_GO : COMMAND_NONE, "take over"},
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
    const Position *position =
        history_position(playback->history ? playback->history : sitting->puzzle.history);
    if (puzzle_solved(&sitting->puzzle) && !playback->moves) {
        draw_finished(sitting, ui, position);
    } else {
        draw_board(sitting, ui, position, frame_body(ui));
        if (ui->settings.live && !playback->moves)
            draw_indicator(sitting, ui);
        draw_keys(sitting, ui);
    }
    draw_title(sitting, ui, draw_counters(sitting, ui, position));
}
