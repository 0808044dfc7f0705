/* Applying a policy to searches and to writes. */
#include "game/session/policy.h"

#include <pthread.h>
#include <sched.h>

Budget policy_limit(const Policy *policy, Budget budget)
{
    if (policy->most_seconds > 0 && (budget.seconds == 0 || budget.seconds > policy->most_seconds))
        budget.seconds = policy->most_seconds;
    if (policy->most_mib > 0 && (budget.memory_mib == 0 || budget.memory_mib > policy->most_mib))
        budget.memory_mib = policy->most_mib;
    if (policy->most_threads > 0 && budget.threads > policy->most_threads)
        budget.threads = policy->most_threads;
    return budget;
}

InputLimit policy_input_limit(const Policy *policy)
{
    return policy->input.bytes > 0 ? policy->input : USUAL_INPUT_LIMIT;
}

const char *policy_refuse_write(const Policy *policy, const char *path, size_t length)
{
    return policy->refuse_write ? policy->refuse_write(policy->context, path, length) : NULL;
}

/* Under SCHED_IDLE a thread loses its processor the moment that any ordinary thread wakes. */
void policy_give_way(const Policy *policy)
{
#ifdef SCHED_IDLE
    const int class = SCHED_IDLE, priority = 0;
#else
    const int class = SCHED_OTHER, priority = sched_get_priority_min(SCHED_OTHER);
#endif
    if (policy->low_priority)
        pthread_setschedparam(pthread_self(), class,
                              &(struct sched_param){.sched_priority = priority});
}

bool policy_begin_search(const Policy *policy, const atomic_bool *cancel)
{
    if (policy->begin_search && !policy->begin_search(policy->context, cancel))
        return false;
    policy_give_way(policy);
    return true;
}

void policy_end_search(const Policy *policy)
{
    if (policy->end_search)
        policy->end_search(policy->context);
}
