/* Applying a policy to searches. */
#include "game/session/policy.h"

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

bool policy_begin_search(const Policy *policy, const atomic_bool *cancel)
{
    return !policy->begin_search || policy->begin_search(policy->context, cancel);
}

void policy_end_search(const Policy *policy)
{
    if (policy->end_search)
        policy->end_search(policy->context);
}
