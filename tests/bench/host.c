/* A host under load: how fast keys are answered, the memory of an idle game, and what survives
 * when every game is killed. The baseline is the same crowd with nobody asking the solver. The
 * clients run on the same processors as the host, and their work counts in every delay. */
#include "support/testing.h"

#include <ctype.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "bench/host_crowd.h"
#include "formats/model/solution.h"
#include "host/ranking.h"
#include "rules/identity.h"
#include "store/disk/disk.h"
#include "store/packs/packs.h"
#include "store/records/progress.h"
#include "support/levels.h"
#include "support/scratch.h"

enum { LEVELS = 12 };

static size_t setting(const char *variable)
{
    const char *value = getenv(variable);
    return value ? strtoul(value, NULL, 10) : 0;
}

/* Loads the first levels, and returns the keys that solve one after another. */
static char *make_script(Level *levels[LEVELS])
{
    static const char letters[] = "udlr", keys[] = "kjhl";
    Collection *pack = collection_new();
    Text script = {0};
    assert_true(pack_load(pack, &(Pack){.builtin = &builtin_packs[0]}, NULL, &script));
    for (size_t i = 0; i < LEVELS; i++) {
        Par par;
        levels[i] = levels_playable(pack, i);
        assert_true(solution_par(pack, i, levels[i], &par) > 0);
        for (const char *move = par.moves; *move; move++)
            text_add_char(&script, keys[strchr(letters, tolower((unsigned char)*move)) - letters]);
        text_add_char(&script, 'n');
    }
    collection_free(pack);
    return text_release(&script);
}

static int compare_doubles(const void *left, const void *right)
{
    const double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

/* Each game holds a lock on one byte of this host's file, so the locks name exactly its games. */
static pid_t *find_games(const Crowd *crowd)
{
    char *path = scratch_path(crowd->work, "host/connections");
    const int file = open(path, O_RDWR);
    pid_t *games = memory_new(crowd->count, sizeof *games);
    size_t found = 0;
    for (size_t i = 0; i < 2 * crowd->count && found < crowd->count; i++) {
        struct flock lock = {.l_type = F_WRLCK, .l_start = (off_t)i, .l_len = 1};
        if (fcntl(file, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK && lock.l_pid > 0)
            games[found++] = lock.l_pid;
    }
    assert_int_equal(found, crowd->count);
    close(file);
    free(path);
    return games;
}

static Text read_proc(pid_t game, const char *name)
{
    Text path = {0}, text = {0};
    text_format(&path, "/proc/%ld/%s", (long)game, name);
    assert_int_equal(disk_read(path.bytes, 1 << 20, &text), 0);
    text_free(&path);
    return text;
}

/* The processor time of all the games so far, which is in fields 14 and 15 of each one's stat. */
static double games_seconds(const Crowd *crowd, const pid_t *games)
{
    double ticks = 0;
    for (size_t i = 0; i < crowd->count; i++) {
        Text stat = read_proc(games[i], "stat");
        char *at = strrchr(stat.bytes, ')');
        for (int field = 2; field < 14; field++)
            at = strchr(at + 1, ' ');
        ticks += strtod(at, &at);
        ticks += strtod(at, NULL);
        text_free(&stat);
    }
    return ticks / (double)sysconf(_SC_CLK_TCK);
}

static void measure_round(Crowd *crowd, const pid_t *games, CrowdActivity activity,
                          const char *name)
{
    const double seconds = (double)setting("ROUND"), before = games_seconds(crowd, games);
    Delays delays = {0};
    crowd_run(crowd, activity, seconds, &delays);
    crowd_run(crowd, CROWD_RESTS, 1, &delays);
    for (size_t i = 0; i < crowd->count; i++)
        assert_true(crowd->players[i].sent_at == 0);
    qsort(delays.values, delays.count, sizeof(double), compare_doubles);
    printf("%-14s %5zu keys: median %.1f ms, 99th percentile %.1f ms, worst %.1f ms; "
           "the games used %.2f processors\n",
           name, delays.count, delays.values[delays.count / 2] * 1000,
           delays.values[delays.count * 99 / 100] * 1000, delays.values[delays.count - 1] * 1000,
           (games_seconds(crowd, games) - before) / (seconds + 1));
    free(delays.values);
}

static void measure_memory(const Crowd *crowd, const pid_t *games)
{
    double *mib = memory_new(crowd->count, sizeof *mib);
    for (size_t i = 0; i < crowd->count; i++) {
        Text maps = read_proc(games[i], "smaps_rollup");
        for (const char *at = maps.bytes; (at = strstr(at + 1, "\nPrivate_"));)
            mib[i] += strtod(strchr(at, ':') + 1, NULL) / 1024;
        text_free(&maps);
    }
    qsort(mib, crowd->count, sizeof *mib, compare_doubles);
    printf("private memory of an idle game: median %.2f MiB, most %.2f MiB\n",
           mib[crowd->count / 2], mib[crowd->count - 1]);
    free(mib);
}

static size_t count_notices(Store *store)
{
    size_t count = 0;
    for (const char *notice; (notice = store_notice(store)); count++)
        printf("%s\n", notice);
    return count;
}

static bool is_ranked(Store *host, const Level *level, const PlayerId *player)
{
    Ranking ranking;
    ranking_load(host, (RankingId){.subject = identity_of(level)}, &ranking);
    for (size_t i = 0; i < ranking.count; i++)
        if (strcmp(ranking.rows[i].player.text, player->text) == 0)
            return true;
    return ranking.count == RANKING_MAX_ROWS;
}

static PlayerId find_player(Store *host, const Crowd *crowd, size_t number)
{
    Text name = {0};
    text_format(&name, "key-%zu.pub", number);
    char *key = scratch_read(crowd->work, name.bytes), *data = strchr(key, ' ') + 1;
    data[strcspn(data, " \n")] = '\0';
    PlayerId player;
    assert_true(players_find(host, key, &player));
    free(key);
    text_free(&name);
    return player;
}

/* Every win that a player was shown must be in their saves and in the level's table. */
static bool check_survivors(const Crowd *crowd, Level *const levels[LEVELS])
{
    char *host_folder = scratch_path(crowd->work, "host");
    Store *host = store_open_at(host_folder);
    size_t wins = 0, unsaved = 0, unranked = 0, damaged = 0;
    for (size_t i = 0; i < crowd->count; i++) {
        const PlayerId player = find_player(host, crowd, i);
        char *home = players_folder(host, &player);
        char *state = scratch_path(home, ".local/state/cratecrawl");
        Store *store = store_open_at(state);
        Progress *progress = progress_new(store);
        for (size_t level = 0; level < LEVELS; level++) {
            const bool won = level < crowd->players[i].wins;
            Record record = progress_load(progress, levels[level]);
            wins += won;
            unsaved += won && record.solution_count == 0;
            unranked += !is_ranked(host, levels[level], &player) && won;
            record_free(&record);
        }
        damaged += count_notices(store) + count_notices(host);
        progress_free(progress);
        store_close(store);
        free(state);
        free(home);
    }
    printf("%zu wins shown: %zu not saved, %zu not in their table; %zu files damaged\n", wins,
           unsaved, unranked, damaged);
    store_close(host);
    free(host_folder);
    return wins > 0 && unsaved + unranked + damaged == 0;
}

static void kill_at_random(Crowd *crowd, const pid_t *games)
{
    const double seconds = 1 + random_pick(&(Random){(uint32_t)getpid()}, 3000) * 0.001;
    Delays unused = {0};
    crowd_run(crowd, CROWD_PLAYS_AND_ASKS, seconds, &unused);
    for (size_t i = 0; i < crowd->count; i++)
        kill(games[i], SIGKILL);
    printf("all killed after %.3f s more of play\n", seconds);
    free(unused.values);
}

static void load_the_host(void **state)
{
    const char *config = *state;
    char *work = memory_copy_bytes(config, (size_t)(strrchr(config, '/') - config));
    Level *levels[LEVELS];
    char *script = make_script(levels);
    Crowd crowd = {.ssh_config = config, .work = work, .script = script, .random = {1}};
    crowd_connect(&crowd, setting("PLAYERS"), setting("ASKERS"));
    pid_t *games = find_games(&crowd);
    printf("%zu players, %zu of them to ask the solver, on %ld processors\n", crowd.count,
           setting("ASKERS"), sysconf(_SC_NPROCESSORS_ONLN));

    Delays none = {0};
    crowd_run(&crowd, CROWD_RESTS, 1, &none);
    measure_round(&crowd, games, CROWD_PLAYS, "nobody asking");
    measure_round(&crowd, games, CROWD_PLAYS_AND_ASKS, "asking");
    crowd_cancel(&crowd);
    crowd_run(&crowd, CROWD_RESTS, 3, &none);
    measure_memory(&crowd, games);
    kill_at_random(&crowd, games);
    const bool whole = check_survivors(&crowd, levels);

    crowd_free(&crowd);
    for (size_t i = 0; i < LEVELS; i++)
        level_free(levels[i]);
    free(games);
    free(script);
    free(work);
    assert_true(whole);
}

int main(int count, char **arguments)
{
    assert_int_equal(count, 3);
    const struct CMUnitTest runs[] = {cmocka_unit_test_prestate(load_the_host, arguments[1])};
    return cmocka_run_group_tests(runs, NULL, NULL);
}
