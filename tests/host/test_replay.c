/* Nothing reaches a table unless it replays, on the true level or the day's true floors. */
#include "support/testing.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "game/dungeon/dungeon_kind.h"
#include "game/dungeon/dungeon_run.h"
#include "game/nests/nests_kind.h"
#include "game/nests/nests_run.h"
#include "game/session/route.h"
#include "generate/floor.h"
#include "host/results.h"
#include "rules/identity.h"
#include "rules/move.h"
#include "support/scratch.h"

typedef struct {
    char *folder;
    Store *host;
} Tables;

static int tables_open(void **state)
{
    Tables *tables = *state = test_malloc(sizeof *tables);
    tables->folder = scratch_new();
    tables->host = store_open_at(tables->folder);
    return 0;
}

static int tables_close(void **state)
{
    Tables *tables = *state;
    store_close(tables->host);
    scratch_free(tables->folder);
    test_free(tables);
    return 0;
}

static PlayerId player(uint32_t number)
{
    PlayerId id;
    snprintf(id.text, sizeof id.text, "%016" PRIx32 "-0", number);
    return id;
}

static Ranking load(const Tables *tables, const RunKind *kind, uint64_t subject)
{
    Ranking ranking;
    ranking_load(tables->host, (RankingId){kind, subject, false}, &ranking);
    return ranking;
}

static void a_solution_is_replayed_on_the_built_in_level(void **state)
{
    const Tables *tables = *state;
    const PlayerId ann = player(1);
    BuiltInLevels built_in = built_in_load();
    Level *mirrored = testing_level("########|#.  $ @#|########");
    results_enter_level(tables->host, &built_in, &ann, mirrored, "lll");
    results_enter_level(tables->host, &built_in, &ann, mirrored, "rrrr");
    assert_int_equal(load(tables, NULL, identity_of(mirrored)).count, 0);
    results_enter_level(tables->host, &built_in, &ann, mirrored, "lrllll");
    const Ranking ranking = load(tables, NULL, identity_of(mirrored));
    assert_int_equal(ranking.count, 1);
    assert_int_equal(ranking.rows[0].figures[0], 6);
    assert_int_equal(ranking.rows[0].figures[1], 3);
    level_free(mirrored);
    built_in_free(&built_in);
}

/* Returns how many rows the seed's table then has. */
static size_t offer_nests(const Tables *tables, const NestsRecord *record)
{
    const PlayerId ann = player(1);
    Text saved = {0};
    nests_record_format(&saved, record);
    results_enter_daily(tables->host, &ann, "nests", saved.bytes);
    text_free(&saved);
    return load(tables, &nests_kind, record->key.seed).count;
}

static void a_run_of_nests_must_be_the_days_first_and_unaided(void **state)
{
    const NestsKey key = {.seed = date_today(), .attempt = 1, .daily = true};
    NestsRun *run = nests_run_new(key), *hinted = nests_run_start(key, run->floor);
    assert_int_equal(offer_nests(*state, &run->record), 0);
    assert_true(nests_run_do(hinted, NESTS_PAY_HINT).obeyed);
    nests_run_do(hinted, NESTS_GIVE_UP);
    assert_int_equal(offer_nests(*state, &hinted->record), 0);

    nests_run_do(run, NESTS_GIVE_UP);
    NestsRecord forged = run->record;
    forged.floors[0].oil++;
    assert_int_equal(offer_nests(*state, &forged), 0);
    forged = run->record;
    forged.key.seed = date_yesterday();
    assert_int_equal(offer_nests(*state, &forged), 0);
    forged = run->record;
    forged.key.attempt = 2;
    assert_int_equal(offer_nests(*state, &forged), 0);
    assert_int_equal(offer_nests(*state, &run->record), 1);
    nests_run_free(hinted);
    nests_run_free(run);
}

static size_t offer_dungeon(const Tables *tables, const DungeonRecord *record)
{
    const PlayerId ann = player(1);
    Text saved = {0};
    dungeon_record_format(&saved, record);
    results_enter_daily(tables->host, &ann, "dungeon", saved.bytes);
    text_free(&saved);
    return load(tables, &dungeon_kind, record->key.seed).count;
}

/* Takes the stairs by the generator's own route. */
static void descend(DungeonRun *run)
{
    FloorReport report;
    DungeonFloor floor = floor_generate(run->record.key.seed, run->floor.number, true, &report);
    Move move;
    for (const char *letter = report.proof; move_from_letter(*letter, &move); letter++)
        dungeon_run_move(run, move);
    floor_free(&floor);
    free(report.proof);
}

/* Goes down until there is gold to pay for waiting, then walks up to a bat and waits. */
static DungeonRun *lose_dungeon(uint32_t seed, bool asking)
{
    DungeonRun *run = dungeon_run_new((RunKey){.seed = seed, .first_floor = 1, .vaults = true});
    if (asking)
        dungeon_run_do(run, DUNGEON_QUESTION);
    for (int floors = 0;
         (run->state.bat_count == 0 || run->state.purse < 2 * DUNGEON_HEARTS) && floors < 10;
         floors++)
        descend(run);
    for (int turn = 0; !dungeon_run_over(run) && turn < 10000; turn++) {
        Text route = {0};
        Move move = MOVE_WAIT;
        route_walk(run->floor.level, &run->position, BY_PUSHING, run->state.bats[0], &route);
        if (route.length > 1)
            move_from_letter(route.bytes[0], &move);
        dungeon_run_move(run, move);
        text_free(&route);
    }
    assert_true(dungeon_run_over(run));
    return run;
}

static void a_dungeon_run_must_be_the_days_first_and_unaided(void **state)
{
    DungeonRun *old = lose_dungeon(20200101, false), *asked = lose_dungeon(date_today(), true);
    assert_int_equal(offer_dungeon(*state, &old->record), 0);
    assert_int_equal(offer_dungeon(*state, &asked->record), 0);
    old->record.key.seed = date_today();
    assert_int_equal(offer_dungeon(*state, &old->record), 0);

    DungeonRun *run = lose_dungeon(date_today(), false);
    run->record.earlier_attempts = 1;
    assert_int_equal(offer_dungeon(*state, &run->record), 0);
    run->record.earlier_attempts = 0;
    assert_int_equal(offer_dungeon(*state, &run->record), 1);
    assert_int_equal(load(*state, &dungeon_kind, date_today()).rows[0].figures[2],
                     dungeon_run_result(run).turns);
    dungeon_run_free(run);
    dungeon_run_free(asked);
    dungeon_run_free(old);
}

static void a_full_table_keeps_the_best_and_a_days_first_row_stands(void **state)
{
    const Tables *tables = *state;
    const RankingId id = {&dungeon_kind, 1, false};
    Text body = {0};
    for (uint32_t i = RANKING_MAX_ROWS; i > 0; i--)
        text_format(&body, "row %s 2 %" PRIu32 " 9 0\n", player(i).text, i);
    store_write(tables->host, &(StoreFile){"tables/dungeon-1", "table", 1}, body.bytes);
    text_free(&body);

    ranking_enter(tables->host, id, &(RankingRow){player(1001), {1, 999, 1}});
    ranking_enter(tables->host, id, &(RankingRow){player(5), {9, 0, 1}});
    ranking_enter(tables->host, id, &(RankingRow){player(1002), {2, RANKING_MAX_ROWS, 8}});
    const Ranking ranking = load(tables, &dungeon_kind, 1);
    assert_int_equal(ranking.count, RANKING_MAX_ROWS);
    assert_string_equal(ranking.rows[0].player.text, player(1002).text);
    assert_string_equal(ranking.rows[RANKING_MAX_ROWS - 1].player.text, player(2).text);
}

static void a_long_journal_is_folded_and_a_torn_line_passed_over(void **state)
{
    const Tables *tables = *state;
    const RankingId id = {.subject = 1};
    scratch_write(tables->folder, "tables/level-0000000000000001.new",
                  "row 0000000000000002-0 1 1 0 0");
    uint32_t moves = 2000;
    ranking_enter(tables->host, id, &(RankingRow){player(1), {moves, 1}});
    assert_int_equal(load(tables, NULL, 1).count, 1);
    while (moves > 1000)
        ranking_enter(tables->host, id, &(RankingRow){player(1), {--moves, 1}});
    const Ranking ranking = load(tables, NULL, 1);
    assert_int_equal(ranking.count, 1);
    assert_int_equal(ranking.rows[0].figures[0], 1000);
    char *journal = scratch_read(tables->folder, "tables/level-0000000000000001.new");
    assert_null(strstr(journal, " 2000 "));
    free(journal);
}

static void a_row_that_cannot_be_written_is_tried_again(void **state)
{
    const Tables *tables = *state;
    char *obstacle = scratch_path(tables->folder, "tables");
    scratch_write(tables->folder, "tables", "not a folder");
    ranking_enter(tables->host, (RankingId){.subject = UINT64_MAX},
                  &(RankingRow){player(1), {4, 3}});
    assert_int_equal(load(tables, NULL, UINT64_MAX).count, 0);
    assert_int_equal(remove(obstacle), 0);
    free(obstacle);
    assert_true(store_retry(tables->host));
    assert_int_equal(load(tables, NULL, UINT64_MAX).count, 1);
}

#define TABLES_TEST(name) cmocka_unit_test_setup_teardown(name, tables_open, tables_close)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TABLES_TEST(a_solution_is_replayed_on_the_built_in_level),
        TABLES_TEST(a_run_of_nests_must_be_the_days_first_and_unaided),
        TABLES_TEST(a_dungeon_run_must_be_the_days_first_and_unaided),
        TABLES_TEST(a_full_table_keeps_the_best_and_a_days_first_row_stands),
        TABLES_TEST(a_long_journal_is_folded_and_a_torn_line_passed_over),
        TABLES_TEST(a_row_that_cannot_be_written_is_tried_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
