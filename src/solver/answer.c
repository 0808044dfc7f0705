/* Answers, in words. */
#include <stdlib.h>

#include "solver/solver.h"

void answer_free(Answer *answer)
{
    free(answer->solution);
    free(answer->whole_solution);
    answer->solution = answer->whole_solution = NULL;
}

const char *answer_reason(const Answer *answer)
{
    const bool one = answer->culprit_count == 1;
    switch (answer->reason) {
    case REASON_DEAD_SQUARE:
        return one ? "a crate can no longer reach any target"
                   : "some crates can no longer reach any target";
    case REASON_FROZEN:
        return one ? "a crate is stuck for good off its target"
                   : "crates block each other for good";
    case REASON_MATCHING:
        return one ? "a crate is cut off from every free target"
                   : "some crates can reach too few targets between them";
    case REASON_WALLED_OFF:
        return "crates that are stuck on targets block the way to another";
    case REASON_FILLED_TOO_SOON:
        return one ? "a target was filled too soon, and its crate is stuck there"
                   : "targets were filled too soon, and their crates are stuck there";
    case REASON_PLAYER_SHUT:
        return "the player is shut in, and cannot get out without jamming a crate";
    case REASON_TARGET_SHUT:
        return "an empty target is shut off, and any way in jams a crate";
    case REASON_REGION_SHUT:
        return "some floor is shut off, and any way in jams a crate";
    case REASON_ALL_PUSHES_JAM:
        return one ? "a crate cannot be pushed without jamming it"
                   : "some crates cannot be pushed without jamming one";
    case REASON_PATTERN:
        return one ? "a crate can no longer be brought to a target"
                   : "some crates are in each other's way for good";
    case REASON_EXHAUSTED:
        return "no order of pushes gets every crate home";
    case REASON_NONE:
        break;
    }
    return "";
}
