/* The plain rules: the player steps, or pushes one crate. */
#ifndef RULES_PLAIN_H
#define RULES_PLAIN_H

#include "rules/rule_set.h"

extern const RuleSet plain_rule_set;

static inline Rules plain_rules(void)
{
    return (Rules){&plain_rule_set, NULL};
}

/* A step or a push, for the rule sets that build on these rules. Since they move crates in no
 * other way, the solver's answers hold in them too. */
Events plain_step(Position *position, const Level *level, Move direction);

#endif
