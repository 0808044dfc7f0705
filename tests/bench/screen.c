/* Measures the real program on a pseudo-terminal. The baseline for bytes is a redraw of
 * the whole screen, and for the browser it is a collection of 100 levels. */
#include "support/testing.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "formats/model/solution.h"
#include "solver/solver.h"
#include "store/packs/source.h"
#include "support/graphics.h"
#include "support/levels.h"
#include "support/pty.h"
#include "support/scratch.h"

enum { MOVES_TYPED = 200, SETTLE_MS = 4, IDLE_MS = 3000, BURST = 10000 };

static const char ssh[] = "SSH_CONNECTION=192.0.2.1 1 192.0.2.2 22";

typedef struct {
    size_t count, sum, most;
} Tally;

/* One with no config is over SSH. */
typedef struct {
    const char *name, *term, *config;
    int columns, rows;
} Setup;

static void tally(Tally *tally, size_t bytes)
{
    tally->count++;
    tally->sum += bytes;
    tally->most = bytes > tally->most ? bytes : tally->most;
}

static size_t mean(const Tally *tally)
{
    return tally->count ? (tally->sum + tally->count / 2) / tally->count : 0;
}

/* The bytes that some keys cost, up to the frame that shows `text`. */
static size_t cost(Pty *pty, const char *keys, const char *text)
{
    const size_t before = pty_output_length(pty);
    pty_type(pty, keys);
    do
        pty_pause(pty, SETTLE_MS);
    while (pty_output_length(pty) == before);
    pty_expect(pty, text);
    pty_pause(pty, SETTLE_MS);
    return pty_output_length(pty) - before;
}

/* The level's par, or else the solver's answer; "" if there is neither. */
static char *solution_of(const Collection *collection, size_t index)
{
    Level *level = levels_playable(collection, index);
    Position start;
    position_start(&start, level);
    Solver *solver = solver_new(level);
    Par par;
    const bool has_par = solution_par(collection, index, level, &par) > 0;
    const char *known = has_par ? par.moves : "";
    const GameSoFar game = {
        .position = &start, .moves = "", .solutions = &known, .solution_count = has_par};
    Answer answer = solver_ask_in_game(solver, &game, &(Budget){.seconds = 5});
    char *moves = memory_copy_string(answer.solution ? answer.solution : "");
    answer_free(&answer);
    solver_free(solver);
    level_free(level);
    return moves;
}

/* Types solutions a move at a time, all but the winning one, which brings a whole new screen. */
static void measure_moves(const char *source, const Collection *collection, Setup setup)
{
    char *home = scratch_new();
    scratch_write(home, "config/cratecrawl/config", setup.config);
    Pty *pty = pty_start(&(Launch){.arguments = source,
                                   .home = home,
                                   .term = setup.term,
                                   .columns = setup.columns,
                                   .rows = setup.rows,
                                   .environment = {*setup.config ? NULL : ssh}});
    pty_expect(pty, "Moves 0");
    if (strstr(setup.config, "tiles"))
        graphics_agree(pty);
    pty_pause(pty, 200);
    Tally steps = {0}, pushes = {0}, redraws = {0};
    for (size_t level = 0;
         level < collection_count(collection) && steps.count + pushes.count < MOVES_TYPED;
         level++) {
        tally(&redraws, cost(pty, level == 0 ? "\f" : "n\f", "Moves 0"));
        char *moves = solution_of(collection, level);
        for (size_t i = 0; moves[i] && moves[i + 1] && i < MOVES_TYPED; i++) {
            static const char letters[] = "udlr", keys[] = "kjhl";
            const char key[] = {keys[strchr(letters, tolower((unsigned char)moves[i])) - letters],
                                '\0'};
            char counter[32];
            snprintf(counter, sizeof counter, "Moves %zu", i + 1);
            tally(isupper((unsigned char)moves[i]) ? &pushes : &steps, cost(pty, key, counter));
        }
        free(moves);
    }
    printf("%-22s %5zu %5zu %5zu %5zu %7zu\n", setup.name, mean(&steps), steps.most, mean(&pushes),
           pushes.most, mean(&redraws));
    pty_free(pty);
    scratch_free(home);
}

static void measure_bursts(void)
{
    Pty *pty = pty_start(&(Launch){.input = "#######\n#@  $.#\n#######\n", .environment = {ssh}});
    pty_expect(pty, "Moves 0");
    cost(pty, "l", "Moves 1");
    const size_t before = pty_output_length(pty);
    pty_pause(pty, IDLE_MS);
    printf("\nidle for %d ms, across a save: %zu bytes\n", IDLE_MS,
           pty_output_length(pty) - before);

    Text keys = {0}, paste = {0};
    text_add(&paste, "\033[200~");
    for (int i = 0; i < BURST / 2; i++) {
        text_add(&keys, "hl");
        text_add(&paste, "lr");
    }
    text_add(&paste, "\033[201~");
    printf("%d keys in a burst: %zu bytes\n", BURST, cost(pty, keys.bytes, "Moves 10001"));
    printf("%d moves pasted: %zu bytes\n", BURST, cost(pty, paste.bytes, "Moves 20001"));
    text_free(&keys);
    text_free(&paste);
    pty_free(pty);
}

static void time_keys(Pty *pty, const char *keys, const char *text)
{
    pty_pause(pty, 50);
    const double start = clock_seconds();
    pty_type(pty, keys);
    pty_expect(pty, text);
    printf(" %7.1f", (clock_seconds() - start) * 1000);
}

static void measure_browser(int count)
{
    char *home = scratch_new();
    Text pack = {0};
    for (int i = 1; i <= count; i++)
        text_format(&pack, "########\n#@ $ %s#\n#      #\n########\nTitle: Room %dx\n\n",
                    i % 2 ? ". " : " .", i);
    scratch_write(home, "many.xsb", pack.bytes);
    char last[32];
    snprintf(last, sizeof last, "Room %dx", count);
    const double start = clock_seconds();
    Pty *pty = pty_start(&(Launch){.arguments = "$HOME/many.xsb", .home = home});
    pty_expect(pty, "Moves 0");
    printf("%-8d %7.1f", count, (clock_seconds() - start) * 1000);
    time_keys(pty, "o", "Room 20x");
    time_keys(pty, "G", last);
    time_keys(pty, "50", "Room 51x");
    time_keys(pty, "/x", " found)");
    time_keys(pty, "\033[27uo", "endless levels");
    printf("\n");
    pty_free(pty);
    text_free(&pack);
    scratch_free(home);
}

int main(int count, char **arguments)
{
    Collection *collection = collection_new();
    Text error = {0};
    if (count != 2 || !source_load(collection, arguments[1], NULL, &error)) {
        fprintf(stderr, "usage: screen SOURCE\n%s\n", text_string(&error));
        return EXIT_FAILURE;
    }
    printf("bytes sent                 a step      a push    whole\n"
           "                        mean  most  mean  most  redraw\n");
    static const Setup setups[] = {
        {"SSH, xterm-256color", "xterm-256color", "", 80, 24},
        {"SSH, tmux-256color", "tmux-256color", "", 80, 24},
        {"SSH, linux", "linux", "", 80, 24},
        {"SSH, vt100", "vt100", "", 80, 24},
        {"glyphs, 2 x 1", NULL, "squares = normal\n", 80, 24},
        {"half blocks, 4 x 2", NULL, "squares = large\n", 80, 24},
        {"half blocks, 80 x 24", NULL, "squares = fill\n", 80, 24},
        {"half blocks, 160 x 48", NULL, "squares = fill\n", 160, 48},
        {"tiles, 80 x 24", NULL, "theme = tiles\n", 80, 24},
        {"tiles, 160 x 48", NULL, "theme = tiles\n", 160, 48},
    };
    for (size_t i = 0; i < COUNT_OF(setups); i++)
        measure_moves(arguments[1], collection, setups[i]);
    collection_free(collection);

    measure_bursts();

    printf("\nmilliseconds from a key to its frame, in the browser\n"
           "levels     start    open     end    jump  search   packs\n");
    measure_browser(100);
    measure_browser(100000);
    return EXIT_SUCCESS;
}
