/* The controlling terminal. */
#include "tui/term/terminal.h"

#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/scan.h"
#include "link/descriptors.h"
#include "tui/term/clipboard.h"
#include "tui/term/terminfo.h"

enum { MAX_WINDOW_SIDE = 2000 };

static const double local_escape_delay = 0.05, remote_escape_delay = 0.25;
static const double hurried_patience = 0.5;

#define TRY_LINES "--lines plays in plain lines of text"

static const char show_cursor[] = "\033[?25h";
static const char paste_on[] = "\033[?2004h", paste_off[] = "\033[?2004l";
static const char mouse_on[] = "\033[?1002h\033[?1006h", mouse_off[] = "\033[?1006l\033[?1002l";

/* Running out of memory ends the program through exit(), whose handlers take no argument. */
static Terminal *open_terminal;

static void leave_at_exit(void)
{
    if (open_terminal)
        terminal_leave(open_terminal);
}

/* Over SSH it is common for the host not to know a newer terminal, and those all follow xterm. */
static const char *choose_type(FILE *tty, Text *remark)
{
    static const char *const fallbacks[] = {"xterm-256color", "xterm", "vt100"};
    const char *type = getenv("TERM");
    if (!type || !*type) {
        text_add(remark, "TERM is not set; try TERM=xterm-256color; " TRY_LINES);
        return NULL;
    }
    const TermSupport support = terminfo_support(type, tty);
    if (support == TERM_USABLE)
        return type;
    for (size_t i = 0; support == TERM_UNKNOWN && i < COUNT_OF(fallbacks); i++) {
        if (terminfo_support(fallbacks[i], tty) == TERM_USABLE) {
            text_format(remark, "TERM=%s is not known here; using %s.", type, fallbacks[i]);
            return fallbacks[i];
        }
    }
    text_format(remark, "TERM=%s %s; " TRY_LINES, type,
                support == TERM_DUMB ? "cannot move the cursor, so the game cannot be drawn"
                                     : "is not known here, and no terminfo entry can stand in");
    return NULL;
}

/* The Linux console's font lacks some of our glyphs, and terminals set up for Chinese, Japanese or
 * Korean often draw them two columns wide. */
static bool glyphs_doubtful(const char *type, const char *locale)
{
    return scan_starts(type, "linux") || scan_starts(locale, "zh") || scan_starts(locale, "ja") ||
           scan_starts(locale, "ko_");
}

double terminal_escape_delay(const Terminal *terminal, const TerminalOptions *options)
{
    if (options->escape_delay >= 0)
        return options->escape_delay;
    return terminal->remote ? remote_escape_delay : local_escape_delay;
}

static bool start(Terminal *terminal, const TerminalOptions *options, Text *remark)
{
    if (!descriptors_watchable(fileno(terminal->tty))) {
        text_add(remark, "cannot use the terminal: too many files are open");
        return false;
    }
    terminal->type = choose_type(terminal->tty, remark);
    if (!terminal->type)
        return false;
    const char *locale = setlocale(LC_CTYPE, "");
    const bool utf8 = locale && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    terminal->unicode =
        utf8 && options->glyphs != CHARSET_ASCII &&
        (options->glyphs == CHARSET_UNICODE || !glyphs_doubtful(terminal->type, locale));
    if (!utf8)
        setlocale(LC_CTYPE, "C");

    /* The decoder comes first: some builds of libtermkey replace the current terminfo entry. */
    const char *no_colour = getenv("NO_COLOR");
    terminal->decoder = decoder_new(terminal->type, utf8, terminal_escape_delay(terminal, options));
    if (terminal->decoder)
        terminal->canvas = canvas_open(terminal->type, terminal->tty, !no_colour || !*no_colour);
    if (!terminal->canvas) {
        text_cut(remark, 0);
        text_format(remark, "cannot set up the terminal as TERM=%s", terminal->type);
        decoder_free(terminal->decoder);
        return false;
    }
    decoder_pass_replies(terminal->decoder, &terminal->graphics);
    tcgetattr(terminal->fd, &terminal->game_modes);
    open_terminal = terminal;
    atexit(leave_at_exit);
    terminal_take(terminal);
    return true;
}

bool terminal_open(Terminal *terminal, Link *link, const TerminalOptions *options, Text *remark)
{
    *terminal = (Terminal){.link = link,
                           .fd = open("/dev/tty", O_RDWR),
                           .mouse = options->mouse,
                           .remote = getenv("SSH_CONNECTION") || getenv("SSH_TTY")};
    link->input = link->output = terminal->fd;
    if (tcgetattr(terminal->fd, &terminal->shell_modes) != 0 ||
        !(terminal->tty = fopen("/dev/tty", "r+")))
        text_add(remark, "there is no terminal to play on; over SSH, use ssh -t; " TRY_LINES);
    else if (start(terminal, options, remark))
        return true;
    else
        fclose(terminal->tty);
    if (terminal->fd >= 0)
        close(terminal->fd);
    return false;
}

void terminal_forget(Terminal *terminal)
{
    canvas_forget(terminal->canvas);
    if (terminal->tiles)
        tiles_forget(terminal->tiles, terminal->graphics.cell);
}

static void begin_output(const Terminal *terminal, bool hurry)
{
    signals_guard_output(fileno(terminal->tty),
                         hurry ? hurried_patience : link_patience(terminal->link));
}

/* Returns whether all the output was sent. If not, the next frame has to redraw everything. */
static bool end_output(Terminal *terminal)
{
    if (!signals_end_guard())
        return true;
    dup2(terminal->fd, fileno(terminal->tty));
    terminal_forget(terminal);
    return false;
}

static void send_string(Terminal *terminal, const char *bytes)
{
    fputs(bytes, terminal->tty);
    fflush(terminal->tty);
}

static void send_commands(Terminal *terminal)
{
    if (terminal->commands.length > 0)
        send_string(terminal, terminal->commands.bytes);
    text_free(&terminal->commands);
}

void terminal_take(Terminal *terminal)
{
    tcsetattr(terminal->fd, TCSANOW, &terminal->game_modes);
    begin_output(terminal, false);
    send_string(terminal, paste_on);
    if (terminal->mouse)
        send_string(terminal, mouse_on);
    end_output(terminal);
    terminal->taken = true;
    terminal_measure(terminal);
}

void terminal_leave(Terminal *terminal)
{
    if (!terminal->taken)
        return;
    terminal->taken = false;
    begin_output(terminal, false);
    text_free(&terminal->commands); /* the shell would get the answer to a question */
    if (terminal->tiles)
        tiles_release(terminal->tiles, &terminal->commands);
    send_commands(terminal);
    if (terminal->mouse)
        send_string(terminal, mouse_off);
    send_string(terminal, paste_off);
    canvas_leave(terminal->canvas);
    /* Leaving the alternate screen restores a saved cursor, which some terminals keep hidden. */
    send_string(terminal, show_cursor);
    end_output(terminal);
    tcsetattr(terminal->fd, TCSANOW, &terminal->shell_modes);
}

void terminal_close(Terminal *terminal)
{
    terminal_leave(terminal);
    open_terminal = NULL;
    tiles_free(terminal->tiles);
    decoder_free(terminal->decoder);
    canvas_close(terminal->canvas);
    fclose(terminal->tty);
    close(terminal->fd);
}

void terminal_measure(Terminal *terminal)
{
    Rect size = canvas_bounds(terminal->canvas);
    struct winsize window;
    if (ioctl(terminal->fd, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0) {
        size.width = window.ws_col < MAX_WINDOW_SIDE ? window.ws_col : MAX_WINDOW_SIDE;
        size.height = window.ws_row < MAX_WINDOW_SIDE ? window.ws_row : MAX_WINDOW_SIDE;
        graphics_query_note_cell(&terminal->graphics, window.ws_xpixel / window.ws_col,
                                 window.ws_ypixel / window.ws_row);
    }
    canvas_resize(terminal->canvas, size.width, size.height);
    terminal_forget(terminal);
}

/* Over SSH, only TERM tells of a multiplexer, and tmux may call itself "screen". */
static Multiplexer find_multiplexer(void)
{
    const char *type = getenv("TERM");
    if (getenv("TMUX"))
        return MULTIPLEXER_TMUX;
    return getenv("STY") || (type && (scan_starts(type, "tmux") || scan_starts(type, "screen")))
               ? MULTIPLEXER_UNKNOWN
               : MULTIPLEXER_NONE;
}

double terminal_want_tiles(Terminal *terminal, bool wanted, double now)
{
    GraphicsQuery *query = &terminal->graphics;
    if (!wanted) {
        if (terminal->tiles)
            tiles_release(terminal->tiles, &terminal->commands);
        tiles_free(terminal->tiles);
        terminal->tiles = NULL;
        *query = (GraphicsQuery){.cell = query->cell};
        return INFINITY;
    }
    if (!query->asked)
        graphics_query_begin(query, find_multiplexer());
    if (!terminal->tiles && graphics_query_verdict(query) == GRAPHICS_READY)
        terminal->tiles = tiles_new(query->multiplexer, query->cell, (unsigned)getpid());
    return graphics_query_ask(query, now, &terminal->commands);
}

static void copy(Terminal *terminal, const char *text)
{
    Text request = {0};
    const ClipboardRoute route = clipboard_route(terminal->type, getenv("STY"), getenv("TMUX"));
    clipboard_add_request(&request, route, text);
    send_string(terminal, text_string(&request));
    text_free(&request);
}

bool terminal_show(Terminal *terminal, const char *clipboard, bool hurry)
{
    begin_output(terminal, hurry);
    if (*clipboard)
        copy(terminal, clipboard);
    if (terminal->tiles)
        tiles_end_frame(terminal->tiles, &terminal->commands);
    /* Pictures go ahead of their cells, but they belong to the screen that they are sent on. */
    if (!canvas_is_left(terminal->canvas))
        send_commands(terminal);
    canvas_show(terminal->canvas);
    send_commands(terminal);
    return end_output(terminal);
}
