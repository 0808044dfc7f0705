/* The bytes that a turn of nests sends to a terminal of 80 x 24, with the proofs of three runs
 * typed a key at a time. The baseline is a redraw of the whole screen. */
#include "support/testing.h"

#include <stdio.h>
#include <string.h>

#include "generate/nests/floors.h"
#include "support/pty.h"

enum { SEEDS = 3 };

typedef struct {
    size_t turns, sum, most, redraws, redraw_sum;
} TurnBytes;

static size_t cost(Pty *pty, char key)
{
    const size_t before = pty_output_length(pty);
    pty_type_bytes(pty, &key, 1);
    while (pty_output_length(pty) == before)
        pty_pause(pty, 2);
    pty_finish_frame(pty);
    return pty_output_length(pty) - before;
}

/* It takes the loud stair to every other floor. The move that clears a floor brings a whole new
 * screen, and is counted like any other. */
static void play(uint32_t seed, bool remote, TurnBytes *bytes)
{
    static const char letters[] = "udlr.", keys[] = "kjhl.";
    char arguments[32];
    snprintf(arguments, sizeof arguments, "nests --seed %u", (unsigned)seed);
    Pty *pty = pty_start(
        &(Launch){.arguments = arguments,
                  .environment = {remote ? "SSH_CONNECTION=192.0.2.1 1 192.0.2.2 22" : NULL}});
    pty_expect(pty, "quit");
    pty_finish_frame(pty);
    for (int32_t number = 1; number <= NESTS_FLOORS; number++) {
        const Stair stair = number % 2 ? STAIR_QUIET : STAIR_LOUD;
        const NestsFloor floor = nests_floor_generate((NestsRecipe){.seed = seed}, number, stair);
        if (number > 1)
            cost(pty, stair == STAIR_LOUD ? '>' : '<');
        bytes->redraw_sum += cost(pty, '\014');
        bytes->redraws++;
        for (const char *move = floor.proof; *move; move++) {
            const size_t sent = cost(pty, keys[strchr(letters, *move) - letters]);
            bytes->turns++;
            bytes->sum += sent;
            bytes->most = sent > bytes->most ? sent : bytes->most;
        }
    }
    pty_expect(pty, "V I C T O R Y");
    pty_free(pty);
}

int main(void)
{
    for (int remote = 1; remote >= 0; remote--) {
        TurnBytes bytes = {0};
        for (uint32_t seed = 1; seed <= SEEDS; seed++)
            play(seed, remote, &bytes);
        printf("%s: %zu turns, mean %zu bytes, most %zu; a redraw takes %zu\n",
               remote ? "over SSH" : "locally, in half blocks", bytes.turns,
               bytes.sum / bytes.turns, bytes.most, bytes.redraw_sum / bytes.redraws);
    }
    return 0;
}
