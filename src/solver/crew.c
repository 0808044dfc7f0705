/* The workers of one solver, and their threads. */
#include "solver/crew.h"

static Worker *least_loaded(const Crew *crew)
{
    Worker *least = crew->workers[0];
    for (int32_t i = 1; i < crew->active; i++)
        if (crew->workers[i]->load < least->load)
            least = crew->workers[i];
    return least;
}

void crew_assign(Crew *crew, Pool *pool, Search *search, const Course *forward, Portfolio portfolio,
                 uint32_t threads)
{
    crew->active = !portfolio.spare ? 1 : threads < MAX_LANES ? (int32_t)threads : MAX_LANES;
    while (crew->hired < crew->active) {
        Worker *worker = pool_new(pool, 1, sizeof *worker);
        worker_init(worker, pool->ration);
        crew->workers[crew->hired++] = worker;
    }
    for (int32_t i = 0; i < crew->active; i++)
        worker_assign(crew->workers[i], search, forward);
    for (int32_t i = 2; i < crew->active; i++) {
        Entrant spare = *portfolio.spare;
        spare.variant = (uint32_t)i;
        worker_enter(crew->workers[i], &spare);
    }
    for (int32_t i = 0; i < portfolio.count; i++)
        worker_enter(least_loaded(crew), &portfolio.entrants[i]);
    search->shared = crew->active > 1;
}

static void *work(void *argument)
{
    Worker *worker = argument;
    if (setjmp(worker->escape) == 0) {
        worker_run(worker);
    } else {
        worker->broken = true;
        allowance_end(worker->effort.allowance, LIMIT_MEMORY);
        effort_report(&worker->effort);
    }
    return NULL;
}

void crew_run(Crew *crew, Allowance *allowance)
{
    pthread_t threads[MAX_LANES];
    bool started[MAX_LANES] = {false};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, SOLVER_STACK_BYTES);
    for (int32_t i = 0; i < crew->active; i++)
        effort_begin(&crew->workers[i]->effort, allowance);
    /* A lone lane may write to the table directly, with the table's own pool. */
    Search *search = crew->workers[0]->kits[FORWARD].seeker.search;
    search->pool.escape = &crew->workers[0]->escape;

    /* If the system has no thread to give, the other workers' lanes must do. */
    for (int32_t i = 1; i < crew->active; i++)
        started[i] = pthread_create(&threads[i], &attributes, work, crew->workers[i]) == 0;
    work(crew->workers[0]);
    for (int32_t i = 1; i < crew->active; i++) {
        if (started[i])
            pthread_join(threads[i], NULL);
        else
            work(crew->workers[i]);
    }
    pthread_attr_destroy(&attributes);
}

bool crew_broken(const Crew *crew)
{
    for (int32_t i = 0; i < crew->hired; i++)
        if (crew->workers[i]->broken)
            return true;
    return false;
}

void crew_release(Crew *crew, bool forget)
{
    for (int32_t i = 0; i < crew->hired; i++) {
        if (forget || crew->workers[i]->broken)
            worker_forget(crew->workers[i]);
        else
            worker_release(crew->workers[i]);
    }
}
