/* Siting a vault, and cutting it into the rock. */
#include "generate/vault.h"

#include <assert.h>

#include "generate/design.h"
#include "generate/distance.h"
#include "generate/pulls.h"

/* A square of tunnel counts for this many of walk, since a doorway in a room's wall looks better.
 */
enum { TUNNEL_COST = 3 };

static bool is_solid(const Level *level, Square corner)
{
    for (int32_t row = 0; row < VAULT_SIDE; row++)
        for (int32_t column = 0; column < VAULT_SIDE; column++)
            if (level_has(level, corner + level_square(level, column, row), TILE_FLOOR))
                return false;
    return true;
}

/* The floor's outermost squares stay rock. */
static bool is_inside(const Level *level, Square square)
{
    const int32_t column = level_column(level, square), row = level_row(level, square);
    return column > 0 && column < level->width - 1 && row > 0 && row < level->height - 1;
}

/* Plans to dig straight out from the door, until it touches floor. Returns the cost of the
 * walk to the stairs that way, or UNREACHABLE. */
static int32_t plan_tunnel(const Level *level, const Distances *to_stairs, Site *site)
{
    Square square = level_neighbour(level, site->door, site->outward);
    if (level_has(level, square, TILE_FLOOR))
        return to_stairs->steps[square];
    for (; is_inside(level, square); square = level_neighbour(level, square, site->outward)) {
        site->tunnel++;
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
            const Square next = level_neighbour(level, square, direction);
            if (level_has(level, next, TILE_FLOOR))
                return to_stairs->steps[next] + TUNNEL_COST * site->tunnel;
        }
    }
    return UNREACHABLE;
}

static Square door_square(const Level *level, Square corner, Move outward, int32_t along)
{
    const int32_t edge = outward == MOVE_UP || outward == MOVE_LEFT ? 0 : VAULT_SIDE - 1;
    return corner + (outward <= MOVE_DOWN ? level_square(level, along, edge)
                                          : level_square(level, edge, along));
}

Site vault_site(const Level *level)
{
    Position position;
    position_start(&position, level);
    Distances to_stairs;
    distance_measure(&to_stairs, level, &position, level->stairs);
    Site best = {0};
    int32_t least = UNREACHABLE;
    for (Square corner = 0; level_row(level, corner) + VAULT_SIDE <= level->height; corner++) {
        if (level_column(level, corner) + VAULT_SIDE > level->width || !is_solid(level, corner))
            continue;
        for (Move outward = MOVE_UP; outward <= MOVE_RIGHT; outward++) {
            for (int32_t along = 1; along < VAULT_SIDE - 1; along++) {
                Site site = {corner, door_square(level, corner, outward, along), outward, 0};
                const int32_t cost = plan_tunnel(level, &to_stairs, &site);
                if (cost < least) {
                    best = site;
                    least = cost;
                }
            }
        }
    }
    assert(least != UNREACHABLE);
    return best;
}

/* Each floor asks for one line more than the last. One climb nearly always reaches SURE_LINES.
 * Deeper floors get more climbs to do better, up to a limit that keeps the player's wait short. */
enum { SURE_LINES = 16, EFFORT_PER_FLOOR = 25000, MAX_EFFORT = 200000 };
enum { FLOORS_PER_CLIMB = 6, MAX_CLIMBS = 4 };

static int32_t smaller(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static DesignBrief write_brief(const Level *level, const Site *site, int32_t depth)
{
    const int32_t crates = depth <= 2 ? 2 : depth <= 5 ? 3 : 4;
    const int32_t lines = VAULT_MIN_LINES + (depth - 1) + (crates - 2);
    const Square door = site->door - site->corner;
    return (DesignBrief){
        .width = VAULT_SIDE,
        .height = VAULT_SIDE,
        .door = level_row(level, door) * VAULT_SIDE + level_column(level, door),
        .crates = crates,
        .min_lines = smaller(lines, SURE_LINES),
        .max_lines = lines,
        .min_area = 14 + 2 * crates,
        .max_area = 28,
        .search_positions = 4000,
        .effort = smaller(EFFORT_PER_FLOOR * (depth + 1), MAX_EFFORT),
    };
}

static Generated design_vault(DesignBrief brief, int32_t climbs, Random *random)
{
    Generated best = {0};
    while (!best.level || (climbs > 0 && best.lines < brief.max_lines)) {
        Generated vault;
        if (design_level(&brief, random, &vault)) {
            generated_free(&best);
            best = vault;
            brief.min_lines = best.lines + 1;
        } else if (!best.level && brief.min_lines > VAULT_MIN_LINES) {
            brief.min_lines--;
        }
        climbs--;
    }
    return best;
}

Generated vault_build(const Level *level, const Site *site, uint32_t number, Random *random)
{
    const int32_t depth = number < MAX_LINES / 2 ? (int32_t)number : MAX_LINES / 2;
    Generated vault = design_vault(write_brief(level, site, depth),
                                   smaller(1 + depth / FLOORS_PER_CLIMB, MAX_CLIMBS), random);
    Level *built = level_copy(level);
    for (int32_t row = 0; row < VAULT_SIDE; row++)
        for (int32_t column = 0; column < VAULT_SIDE; column++)
            built->tiles[site->corner + level_square(level, column, row)] =
                vault.level->tiles[level_square(vault.level, column + 1, row + 1)];
    Square square = site->door;
    for (int32_t i = 0; i < site->tunnel; i++) {
        square = level_neighbour(level, square, site->outward);
        built->tiles[square] = 0;
    }
    level_survey(built);
    level_free(vault.level);
    vault.level = built;
    return vault;
}
