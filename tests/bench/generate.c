/* How hard generated levels are and how long they take, beside random pulls in the same rooms.
 *
 * Fewest pushes come from the solver, which shares no search code with the generator. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/sample.h"
#include "generate/styles/style.h"
#include "rules/move.h"
#include "rules/random.h"
#include "solver/solver.h"

enum { BASELINE_STEPS = 300, BASELINE_TRIES = 20 };

static uint32_t fewest_pushes(const Level *level, const Position *position)
{
    Solver *solver = solver_new(level);
    Answer answer = solver_ask(solver, position, &(Budget){.method = METHOD_FEWEST_PUSHES});
    if (answer.verdict != VERDICT_SOLVABLE) {
        fputs("a level made by pulling was not solved\n", stderr);
        exit(1);
    }
    const uint32_t pushes = answer.pushes;
    answer_free(&answer);
    solver_free(solver);
    return pushes;
}

/* The usual way to make a level: from the solved position, wander and pull at random. */
static void pull_at_random(Position *position, const Level *level, Random *random)
{
    for (int32_t i = 0; i < BASELINE_STEPS; i++) {
        const Move direction = (Move)random_pick(random, DIRECTIONS);
        const Square ahead = level_neighbour(level, position->player, direction);
        const Square behind = level_neighbour(level, position->player, move_opposite(direction));
        if (!level_has(level, ahead, TILE_FLOOR) || position_has_crate(position, ahead))
            continue;
        if (position_has_crate(position, behind) && random_pick(random, 2) == 0) {
            position_set_crate(position, level, behind, false);
            position_set_crate(position, level, position->player, true);
        }
        position->player = ahead;
    }
}

static uint32_t best_of_random_pulls(const Generated *generated, Random *random)
{
    const Level *level = generated->level;
    uint32_t best = 0;
    for (int32_t i = 0; i < BASELINE_TRIES; i++) {
        Position position;
        position_start(&position, level);
        move_replay(&position, level, generated->solution);
        pull_at_random(&position, level, random);
        const uint32_t pushes = fewest_pushes(level, &position);
        best = pushes > best ? pushes : best;
    }
    return best;
}

static void measure(const char *name, Recipe recipe, uint32_t count)
{
    Sample seconds = {0}, lines = {0}, pushes = {0}, baseline = {0};
    Random random = {1};
    for (recipe.seed = 1; recipe.seed <= count; recipe.seed++) {
        const double start = sample_seconds();
        Generated generated;
        if (!generate_level(&recipe, NULL, &generated)) {
            fprintf(stderr, "%s: seed %u gave no level\n", name, (unsigned)recipe.seed);
            exit(1);
        }
        sample_add(&seconds, sample_seconds() - start);
        Position position;
        position_start(&position, generated.level);
        sample_add(&lines, generated.lines);
        sample_add(&pushes, fewest_pushes(generated.level, &position));
        sample_add(&baseline, best_of_random_pulls(&generated, &random));
        generated_free(&generated);
    }
    printf("%-14s %6u %6.0f %7.0f %6.0f %7.0f %8.3f %7.3f\n", name, (unsigned)count,
           sample_median(&lines), sample_median(&pushes), sample_least(&pushes),
           sample_median(&baseline), sample_median(&seconds), sample_most(&seconds));
    fflush(stdout);
}

int main(void)
{
    printf("Generator %d. Medians unless said. \"Random\" is the fewest pushes of the best of %d\n"
           "random backward walks in the same room.\n\n",
           GENERATOR_VERSION, BASELINE_TRIES);
    puts("               levels  lines  pushes  least  random  seconds   worst");
    measure("easy", (Recipe){.difficulty = DIFFICULTY_EASY}, 101);
    measure("medium", (Recipe){.difficulty = DIFFICULTY_MEDIUM}, 41);
    measure("hard, 10x10",
            (Recipe){.difficulty = DIFFICULTY_HARD, .width = 10, .height = 10, .crates = 4}, 31);
    measure("expert", (Recipe){.difficulty = DIFFICULTY_EXPERT}, 9);
    return 0;
}
