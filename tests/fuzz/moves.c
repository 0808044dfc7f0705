/* Any bytes as moves: they are refused whole, or are plain letters that pack and unpack alike. */
#include "fuzz/fuzz.h"

#include "formats/model/limits.h"
#include "formats/model/moves.h"
#include "formats/model/runlength.h"

enum { REPACK_MAX_MOVES = 10 * 1000 };

static void repack(const Text *moves)
{
    Text packed = {0}, again = {0};
    runlength_pack(&packed, text_string(moves), moves->length);
    require(!moves_parse(&again, text_string(&packed), packed.length, NULL) &&
                strcmp(text_string(&again), text_string(moves)) == 0,
            "packed moves unpack the same");
    text_free(&packed);
    text_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text moves = {0};
    size_t cursor = 0;
    if (moves_parse(&moves, (const char *)data, size, size % 2 ? &cursor : NULL)) {
        require(moves.length == 0, "a refusal adds nothing");
    } else {
        require(cursor <= moves.length && moves.length <= MOVES_MAX, "moves are within the limit");
        require(strspn(text_string(&moves), "lurdLURD") == moves.length, "moves are letters");
        if (moves.length <= REPACK_MAX_MOVES)
            repack(&moves);
    }
    text_free(&moves);
    return 0;
}
