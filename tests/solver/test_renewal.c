/* Making room in a full memory: what is kept, and that no verdict suffers. */
#include "support/testing.h"

#include "solver/team/relay.h"
#include "support/naive.h"
#include "support/rig.h"

static void begin(Rig *rig, const Position *position)
{
    SearchState root;
    state_from_position(&root, rig->grid, position);
    const TaskKind kind = portfolio_task_kind(rig->course, root.crates);
    SearchTask task = {rig->course, root.crates, grid_cell(rig->grid, position->player), NULL,
                       portfolio_for(METHOD_FASTEST, kind)};
    relay_enlist(&task.portfolio, kind);
    search_thread_begin(&rig->thread, &task, 0);
}

/* It depends on every position along the line, and on their order. */
static uint64_t hash_of_lead(const Search *search, Way way, Lead lead)
{
    uint64_t hash = 0;
    for (NodeId node = search->leads[way][lead]; node != NO_NODE;) {
        const TableEntry *entry = table_entry(&search->table, node);
        EACH_WORD (i, search->grid->words)
            hash = bits_mix(hash, entry->crates[i]);
        node = entry->parent;
    }
    return hash;
}

/* Finds a position of the table from which a pattern is learned. */
static bool learn_a_pattern(Rig *rig, SearchState *dead)
{
    const SearchContext *context = &rig->thread.team.contexts[FORWARD];
    for (NodeId node = 0; node < context->search->table.count; node++) {
        search_load(context, node, dead);
        if (deadlock_in_position(context->deadlocks, dead, NO_CELL) &&
            deadlock_known(context->deadlocks, dead))
            return true;
    }
    return false;
}

TEST(the_leads_and_the_patterns_are_kept_and_most_memory_is_freed)
{
    Level *level = naive_pulled_level(&(Random){0}, 44, 32, 260);
    Position start;
    position_start(&start, level);
    Rig *rig = rig_new(level);
    SearchThread *thread = &rig->thread;
    begin(rig, &start);
    assert_true(search_thread_run(thread, 20000000));

    uint64_t before[2][LEADS];
    int32_t leads = 0;
    for (Way way = FORWARD; way <= BACKWARD; way++)
        for (Lead lead = 0; lead < LEADS; lead++) {
            before[way][lead] = hash_of_lead(thread->search, way, lead);
            leads += before[way][lead] != 0;
        }
    assert_true(leads >= 3);
    SearchState dead;
    assert_true(learn_a_pattern(rig, &dead));
    const size_t used = thread->memory.used;

    search_thread_renew(thread, 1);
    assert_true(thread->memory.used < used / 2);
    assert_true(deadlock_known(thread->deadlocks, &dead));
    for (Way way = FORWARD; way <= BACKWARD; way++)
        for (Lead lead = 0; lead < LEADS; lead++)
            assert_int_equal(hash_of_lead(thread->search, way, lead), before[way][lead]);
    rig_free(rig);
    level_free(level);
}

/* Searches with ever more positions between renewals, and counts those in `renewals`. */
static Verdict renew_until_settled(const Level *level, const Position *position, uint64_t stretch,
                                   int32_t *renewals)
{
    Rig *rig = rig_new(level);
    SearchThread *thread = &rig->thread;
    begin(rig, position);
    for (uint32_t seed = 1;; seed++) {
        rig_allow(rig, stretch);
        search_thread_run(thread, UINT64_MAX);
        if (thread->search->verdict != VERDICT_UNKNOWN)
            break;
        search_thread_renew(thread, seed);
        stretch += 1 + stretch / 2;
        ++*renewals;
    }
    const Verdict verdict = rig_verdict(rig, position);
    rig_free(rig);
    return verdict;
}

TEST(verdicts_after_renewals_agree_with_exhaustive_search)
{
    int32_t renewals = 0;
    for (uint32_t seed = 0; seed < 300; seed++) {
        Random random = {seed};
        Level *level = naive_wide_level(&random);
        Naive naive = naive_explore_up_to(level, 12000);
        for (int32_t index = 0; index < naive.count; index += 1 + 4 * index) {
            if (naive.positions[index].pushes == 0)
                continue;
            Position position;
            naive_position(&naive, index, &position);
            assert_int_equal(renew_until_settled(level, &position, 1, &renewals),
                             naive.positions[index].pushes == NAIVE_NEVER ? VERDICT_DEAD
                                                                          : VERDICT_SOLVABLE);
        }
        naive_free(&naive);
        level_free(level);
    }
    assert_true(renewals > 200);
}

/* These need the strategies that keep leads, and so are solved along lines that were kept. */
TEST(solutions_of_large_levels_replay_after_renewals)
{
    int32_t renewals = 0;
    for (uint32_t seed = 0; seed < 12; seed++) {
        Level *level = naive_pulled_level(&(Random){seed}, 18, 14, 24);
        Position start;
        position_start(&start, level);
        assert_int_equal(renew_until_settled(level, &start, 1000, &renewals), VERDICT_SOLVABLE);
        level_free(level);
    }
    assert_true(renewals > 24);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_leads_and_the_patterns_are_kept_and_most_memory_is_freed),
        cmocka_unit_test(verdicts_after_renewals_agree_with_exhaustive_search),
        cmocka_unit_test(solutions_of_large_levels_replay_after_renewals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
