/* Drawing the puzzle screen: the top line, the board, the results and the keys. */
#include "tui/puzzle/picture.h"

#include "base/memory.h"
#include "game/library/catalogue.h"
#include "game/puzzle/puzzle_state.h"
#include "tui/common/figure.h"
#include "tui/common/frame.h"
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

static int draw_counters(const OpenLevel *open, Ui *ui, const Position *position)
{
    const int width = canvas_bounds(ui->canvas).width;
    int end = width - 1;
    if (ui->settings.clock)
        end = draw_counter(ui, end, "", figure_time(puzzle_milliseconds(&open->puzzle)).text, 0);
    Figure home;
    snprintf(home.text, sizeof home.text, "%d/%d", position->crates_home,
             open->puzzle.level->crate_count);
    end = draw_counter(ui, end, width >= ROOMY ? "Home " : "", home.text, 0);
    end = draw_counter(ui, end, open->reverse.level ? "Pulls " : "Pushes ",
                       figure_count(position->pushes).text, 2);
    return draw_counter(ui, end, "Moves ", figure_count(position->moves).text, 3);
}

static void draw_title(const OpenLevel *open, Ui *ui, int end)
{
    const Shelf *shelf = open->shelf;
    const size_t number = open->index + 1;
    Text label = {0};
    text_format(&label, end >= ROOMY / 4 ? "Level %zu" : "%zu", number);
    int x = frame_text(ui, 1, 0, end, TONE_STRONG, label.bytes);
    const char *title = open->arrived ? catalogue_title(shelf->collection, open->index) : "";
    text_cut(&label, 0);
    text_format(&label, " of %zu", collection_count(shelf->collection));
    if (!shelf->endless && x + (int)label.length + GAP + canvas_width(title) + GAP <= end)
        x = frame_text(ui, x, 0, end, TONE_QUIET, label.bytes);
    if (open->puzzle.record.overall.by_moves.moves)
        x = frame_text(ui, x + 1, 0, end, TONE_GOOD, theme_symbol(&ui->theme, SYMBOL_SOLVED));
    frame_text(ui, x + GAP, 0, end, TONE_PLAIN, title);
    text_free(&label);
}

/* In the corner, below the counters. */
static void draw_indicator(const SolverHelp *help, Ui *ui)
{
    static const struct {
        const char *words;
        Tone tone;
    } verdicts[] = {[VERDICT_UNKNOWN] = {"Unknown", TONE_DOUBT},
                    [VERDICT_SOLVABLE] = {"Solvable", TONE_GOOD},
                    [VERDICT_DEAD] = {"Not solvable", TONE_BAD}};
    const int end = canvas_bounds(ui->canvas).width - 1;
    const char *words = help->verdict_known ? verdicts[help->verdict].words : "checking";
    frame_text(ui, end - canvas_width(words), 1, end,
               help->verdict_known ? verdicts[help->verdict].tone : TONE_QUIET, words);
}

static const OpenLevel *open_level_of(const BoardScreen *screen)
{
    return &puzzle_session_read(screen->session)->open;
}

static void set_looks(BoardScreen *screen, const bool *dead_squares)
{
    const Playback *playback = &open_level_of(screen)->playback;
    BoardView *view = board_screen_begin(screen);
    for (Square square = 0; dead_squares && square < level_squares(view->level); square++)
        if (dead_squares[square] && view->looks[square] == LOOK_FLOOR)
            view->looks[square] = LOOK_DEAD_SQUARE;
    if (playback->marked_to > playback->played)
        board_screen_mark_way(screen, screen->session->position->player,
                              playback->moves + playback->played,
                              playback->marked_to - playback->played);
}

/* Where the board and its results go. */
typedef struct {
    Rect board, results;
} FinishLayout;

/* The board stays where it is if the results fit under it. Otherwise it makes way, upward or to the
 * left, or large squares shrink. Only when none of that will do is it covered. */
static FinishLayout lay_out_finish(Viewpoint viewpoint, Rect body, SizeRange sizes, Rect panel)
{
    const Size size = board_view_size(viewpoint, body, sizes);
    for (Size tried = size;; tried = SIZE_NORMAL) {
        const Rect board = board_view_extent(viewpoint, tried);
        const int spare_rows = body.height - board.height - panel.height;
        const int spare_columns = body.width - board.width - GAP - panel.width;
        if (spare_rows >= 0 && board.width <= body.width) {
            const int centred = (body.height - board.height + 1) / 2;
            const int y = body.y + (centred < spare_rows ? centred : spare_rows);
            return (FinishLayout){{body.x, y, body.width, board.height},
                                  {body.x, y + board.height, body.width, panel.height}};
        }
        if (spare_columns >= 0 && board.height <= body.height) {
            const int x = body.x + spare_columns / 2;
            return (FinishLayout){{x, body.y, board.width, body.height},
                                  {x + board.width + GAP, body.y, panel.width, body.height}};
        }
        if (tried != SIZE_LARGE || sizes.least == SIZE_LARGE)
            break;
    }
    const int height = panel.height < body.height ? panel.height : body.height;
    return (FinishLayout){body, {body.x, body.y + body.height - height, body.width, height}};
}

static void draw_finished(BoardScreen *screen, Ui *ui)
{
    static const KeyTip tips[] = {
        {COMMAND_CONFIRM, "next"},     {COMMAND_UNDO, "undo"},     {COMMAND_RESTART, "again"},
        {COMMAND_OPTIMIZE, "shorten"}, {COMMAND_REPLAY, "replay"}, {COMMAND_BROWSE, "levels"},
        {COMMAND_HELP, "help"},        {COMMAND_QUIT, "quit"},
    };
    const OpenLevel *open = open_level_of(screen);
    const Puzzle *puzzle = &open->puzzle;
    if (screen->panel_hidden) {
        board_screen_draw(screen, ui, frame_body(ui));
    } else {
        const FinishLayout layout =
            lay_out_finish(session_viewpoint(screen->session), frame_body(ui), ui->sizes,
                           results_extent(&puzzle->finish, &open->par));
        board_screen_draw(screen, ui, layout.board);
        results_draw(ui, layout.results, &puzzle->finish, &open->par);
    }
    frame_footer(ui, tips, COUNT_OF(tips));
}

static void draw_keys(const BoardScreen *screen, Ui *ui)
{
    const OpenLevel *open = open_level_of(screen);
    const Playback *playback = &open->playback;
    const bool hinting = screen->session->help.hinting;
    const KeyTip playing[] = {
        {hinting ? COMMAND_CONFIRM : COMMAND_UP, hinting ? "do it" : "move"},
        {COMMAND_UNDO, "undo"},
        {COMMAND_RESTART, "restart"},
        {COMMAND_CHECK, "check"},
        {open->reverse.level ? COMMAND_REVERSE : COMMAND_HINT,
         open->reverse.level ? "forward" : "hint"},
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
    else if (!pointer_footer(&screen->pointer, ui))
        frame_footer(ui, playing, COUNT_OF(playing));
}

static void draw_no_board(const OpenLevel *open, Ui *ui)
{
    static const KeyTip tips[] = {{COMMAND_NEXT, "next"},
                                  {COMMAND_PREVIOUS, "previous"},
                                  {COMMAND_BROWSE, "levels"},
                                  {COMMAND_HELP, "help"},
                                  {COMMAND_QUIT, "quit"}};
    const Rect body = frame_body(ui);
    if (open->arrived)
        frame_rows(ui, body, open_level_entry(open).rows);
    draw_title(open, ui, body.width);
    frame_footer(ui, tips, COUNT_OF(tips));
}

void picture_draw(BoardScreen *screen, const bool *dead_squares, Ui *ui)
{
    const Session *session = screen->session;
    const OpenLevel *open = open_level_of(screen);
    if (!session->level) {
        draw_no_board(open, ui);
        return;
    }
    set_looks(screen, dead_squares);
    if (open_level_won(open) && !open->playback.moves) {
        draw_finished(screen, ui);
    } else {
        board_screen_draw(screen, ui, frame_body(ui));
        if (ui->context->live && !open->playback.moves)
            draw_indicator(&session->help, ui);
        draw_keys(screen, ui);
    }
    draw_title(open, ui, draw_counters(open, ui, session->position));
}
