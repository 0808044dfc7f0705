/* Listing and naming pacts. */
#include "rules/pact.h"

#include <stdio.h>
#include <string.h>

int32_t pact_rank(Pact pact)
{
    return __builtin_popcount(pact & PACT_BANES);
}

bool pact_is_sound(uint32_t pact)
{
    return pact <= UINT8_MAX && __builtin_popcount(pact & PACT_BOONS) == 1 &&
           pact_rank((Pact)pact) >= 1 && pact_rank((Pact)pact) <= PACT_RANKS &&
           !(pact & BOON_LID && pact & BANE_RAGE);
}

Pact pact_at(int32_t rank, int32_t index)
{
    for (uint32_t boon = BOON_LID; boon <= BOON_TUSK; boon *= 2)
        for (uint32_t banes = BANE_RAGE; banes <= PACT_BANES; banes += BANE_RAGE)
            if (pact_is_sound(boon | banes) && pact_rank((Pact)banes) == rank && index-- == 0)
                return (Pact)(boon | banes);
    return NO_PACT;
}

int32_t pact_count(int32_t rank)
{
    int32_t count = 0;
    while (pact_at(rank, count) != NO_PACT)
        count++;
    return count;
}

const char *pact_term_name(PactTerm term)
{
    static const char *const names[PACT_TERMS] = {"lid",  "thud", "stamp", "tusk",
                                                  "rage", "echo", "still", "heavy"};
    return names[__builtin_ctz(term)];
}

PactName pact_name(Pact pact)
{
    PactName name = {""};
    for (uint32_t term = BOON_LID; term <= BANE_HEAVY; term *= 2) {
        const size_t length = strlen(name.text);
        if (pact & term)
            snprintf(name.text + length, sizeof name.text - length, "%s%s", length ? "-" : "",
                     pact_term_name((PactTerm)term));
    }
    return name;
}

Pact pact_find(const char *name)
{
    for (uint32_t pact = 0; pact <= UINT8_MAX; pact++)
        if (pact_is_sound(pact) && strcmp(pact_name((Pact)pact).text, name) == 0)
            return (Pact)pact;
    return NO_PACT;
}
