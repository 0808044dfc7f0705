/* How hard generated levels are and how long they take, beside random pulls in the same rooms.
 *
 * Fewest pushes come from the solver, which shares no search code with the generator. */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "bench/sample.h"
#include "generate/styles/delivery.h"
#include "generate/styles/style.h"
#include "rules/move.h"
#include "rules/random.h"
#include "solver/optimizer.h"

enum { BASELINE_STEPS = 300, BASELINE_TRIES = 20 };
enum { SOLVER_POSITIONS = 1000000, OPTIMIZER_POSITIONS = 200000 };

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

static Generated generate_timed(const Recipe *recipe, Sample *seconds)
{
    const double start = sample_seconds();
    Generated generated;
    if (!generate_level(recipe, NULL, &generated)) {
        fprintf(stderr, "%s, %s: seed %u gave no level\n", style_name(recipe->style),
                difficulty_name(recipe->difficulty), (unsigned)recipe->seed);
        exit(1);
    }
    sample_add(seconds, sample_seconds() - start);
    return generated;
}

static void measure(const char *name, Recipe recipe, uint32_t count)
{
    Sample seconds = {0}, lines = {0}, pushes = {0}, baseline = {0};
    Random random = {1};
    for (recipe.seed = 1; recipe.seed <= count; recipe.seed++) {
        Generated generated = generate_timed(&recipe, &seconds);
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

/* The pushes of the shortest solution that can be found quickly: the solver's and the generator's
 * own are both optimized. Adds the positions that the solver looked at to a sample. */
static uint32_t best_pushes(const Generated *generated, Sample *positions)
{
    Position start;
    position_start(&start, generated->level);
    Solver *solver = solver_new(generated->level);
    Answer answer = solver_ask(solver, &start, &(Budget){.positions = SOLVER_POSITIONS});
    solver_free(solver);
    sample_add(positions, (double)answer.positions);
    const char *const solutions[] = {generated->solution, answer.solution};
    uint32_t best = UINT32_MAX;
    for (size_t i = 0; i < COUNT_OF(solutions) && solutions[i]; i++) {
        Optimized optimized = optimizer_run(generated->level, &start, solutions[i], METRIC_PUSHES,
                                            &(OptimizerBudget){.positions = OPTIMIZER_POSITIONS});
        best = optimized.pushes < best ? optimized.pushes : best;
        optimized_free(&optimized);
    }
    answer_free(&answer);
    return best;
}

/* How many crates cannot be delivered one at a time. */
static int32_t count_stuck(const Level *level, const Position *position)
{
    Level *placed = level_copy(level);
    for (Square square = 0; square < level_squares(level); square++)
        placed->tiles[square] = (uint8_t)((level->tiles[square] & ~TILE_CRATE) |
                                          position_has_crate(position, square) * TILE_CRATE);
    placed->player = position->player;
    Plot plot;
    Room room;
    Squares crates;
    Square player;
    room_from_level(&room, &plot, crates, &player, placed);
    level_free(placed);
    return delivery_count_stuck(&room, crates, player);
}

static int32_t most_stuck_by_random_pulls(const Generated *generated, Random *random)
{
    int32_t most = 0;
    for (int32_t i = 0; i < BASELINE_TRIES; i++) {
        Position position;
        position_start(&position, generated->level);
        move_replay(&position, generated->level, generated->solution);
        pull_at_random(&position, generated->level, random);
        const int32_t stuck = count_stuck(generated->level, &position);
        most = stuck > most ? stuck : most;
    }
    return most;
}

static void measure_style(LevelStyle style, Difficulty difficulty, uint32_t count)
{
    Sample seconds = {0}, crates = {0}, stuck = {0}, baseline = {0}, pushes = {0}, positions = {0};
    Random random = {1};
    for (Recipe recipe = {.seed = 1, .style = style, .difficulty = difficulty};
         recipe.seed <= count; recipe.seed++) {
        Generated generated = generate_timed(&recipe, &seconds);
        Position start;
        position_start(&start, generated.level);
        sample_add(&crates, generated.level->crate_count);
        sample_add(&stuck, count_stuck(generated.level, &start));
        sample_add(&baseline, most_stuck_by_random_pulls(&generated, &random));
        sample_add(&pushes, best_pushes(&generated, &positions));
        generated_free(&generated);
    }
    printf("%-9s %-6s %4u %7.0f %6.0f %7.0f %7.0f %6.0f %10.0f %8.2f %6.2f\n", style_name(style),
           difficulty_name(difficulty), (unsigned)count, sample_median(&crates),
           sample_median(&stuck), sample_median(&baseline), sample_median(&pushes),
           sample_least(&pushes), sample_median(&positions), sample_median(&seconds),
           sample_most(&seconds));
    fflush(stdout);
}

int main(void)
{
    printf("Generator %d. Medians unless said. \"Random\" is the fewest pushes of the best of %d\n"
           "random backward walks in the same room.\n\n",
           GENERATOR_VERSION, BASELINE_TRIES);
    puts("\"Stuck\" crates cannot be delivered one at a time, and \"random\" is the most that "
         "the\n"
         "random walks leave so. Pushes are the fewest found. Positions are the solver's.\n\n"
         "               levels  crates  stuck  random  pushes  least  positions  seconds  worst");
    for (LevelStyle style = STYLE_WAREHOUSE; style <= STYLE_PATTERN; style++)
        for (Difficulty difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_EXPERT; difficulty++)
            measure_style(style, difficulty, difficulty <= DIFFICULTY_MEDIUM ? 5 : 3);

    puts("\n               levels  lines  pushes  least  random  seconds   worst");
    measure("easy", (Recipe){.difficulty = DIFFICULTY_EASY}, 101);
    measure("medium", (Recipe){.difficulty = DIFFICULTY_MEDIUM}, 41);
    measure("hard, 10x10",
            (Recipe){.difficulty = DIFFICULTY_HARD, .width = 10, .height = 10, .crates = 4}, 31);
    measure("expert", (Recipe){.difficulty = DIFFICULTY_EXPERT}, 9);
    return 0;
}
