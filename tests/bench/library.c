/* Times the real program, on a pseudo-terminal of 80 x 24, with hundreds and thousands of installed
 * packs. Each pack has 100 of the built-in boards, under titles of its own. The first argument is
 * the program, and any others are baselines, whose search is not tried. */
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "bench/sample.h"
#include "store/packs/packs.h"
#include "support/pty.h"
#include "support/scratch.h"

enum { LEVELS_A_PACK = 100, WARM_RUNS = 5 };

static void install(const char *home, const Collection *boards, size_t packs)
{
    Text name = {0}, text = {0};
    for (size_t pack = 1, level = 0; pack <= packs; pack++) {
        text_cut(&name, 0);
        text_cut(&text, 0);
        text_format(&name, "data/cratecrawl/levels/pack-%zu.sok", pack);
        for (; level < pack * LEVELS_A_PACK; level++)
            text_format(&text, "%sTitle: Room x%zux\n\n",
                        collection_entry(boards, level % collection_count(boards)).rows, level);
        scratch_write(home, name.bytes, text.bytes);
    }
    text_free(&name);
    text_free(&text);
}

typedef struct {
    double start, list, search; /* milliseconds */
} LibraryTimes;

static double time_keys(Pty *pty, const char *keys, const char *text)
{
    const double start = clock_seconds();
    pty_type(pty, keys);
    pty_expect(pty, text);
    return (clock_seconds() - start) * 1000;
}

/* The list is timed up to its last screenful, and the search until it has seen every pack. */
static LibraryTimes run(const char *home, size_t packs, bool searches)
{
    char last[32];
    snprintf(last, sizeof last, "pack-%zu", packs);
    LibraryTimes times = {0};
    const double start = clock_seconds();
    Pty *pty = pty_start(&(Launch){.home = home});
    pty_expect(pty, "Moves 0");
    times.start = (clock_seconds() - start) * 1000;
    pty_pause(pty, 50);
    times.list = time_keys(pty, "ooG", last);
    if (searches)
        times.search = time_keys(pty, "/x777x", "(1 found)");
    pty_free(pty);
    return times;
}

static void measure(const char *program, const char *home, size_t packs, bool searches)
{
    setenv("CRATECRAWL", program, 1);
    const LibraryTimes cold = run(home, packs, searches);
    Sample start = {0}, list = {0}, search = {0};
    for (int i = 0; i < WARM_RUNS; i++) {
        const LibraryTimes warm = run(home, packs, searches);
        sample_add(&start, warm.start);
        sample_add(&list, warm.list);
        sample_add(&search, warm.search);
    }
    printf("%5zu packs, %-8s start %3.0f ms, list %3.0f ms (cold %3.0f)", packs,
           searches ? "this" : "baseline", sample_median(&start), sample_median(&list), cold.list);
    if (searches)
        printf(", search %3.0f ms (cold %.0f)", sample_median(&search), cold.search);
    printf("\n");
}

int main(int count, char **arguments)
{
    Collection *boards = collection_new();
    Text error = {0};
    for (size_t i = 0; i < builtin_pack_count; i++)
        assert_true(pack_load(boards, &(Pack){.builtin = &builtin_packs[i]}, NULL, &error));
    for (size_t packs = 500; packs <= 5000; packs *= 10) {
        char *home = scratch_new();
        install(home, boards, packs);
        for (int i = 1; i < count; i++)
            measure(arguments[i], home, packs, i == 1);
        scratch_free(home);
    }
    collection_free(boards);
    return 0;
}
