/* Any bytes as forward moves, reverse play or a paste: they are refused whole, or give letters. */
#include "fuzz/fuzz.h"

#include "formats/model/limits.h"
#include "formats/model/moves.h"
#include "formats/model/runlength.h"
#include "formats/read.h"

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

static void require_letters(const Text *moves)
{
    require(strspn(text_string(moves), "lurdLURD") == moves->length, "moves are letters");
}

static void try_reverse(const char *text, size_t size)
{
    Text jump = {0}, moves = {0};
    size_t cursor = 0;
    if (moves_parse_reverse(&jump, &moves, text, size, &cursor))
        require(jump.length + moves.length == 0, "a refusal adds nothing");
    else
        require(cursor <= moves.length, "the current position is among the moves");
    require_letters(&jump);
    require_letters(&moves);
    text_free(&jump);
    text_free(&moves);
}

static void try_paste(const char *text, size_t size)
{
    Text moves = {0};
    require(!read_moves(&moves, text, size) || moves.length == 0, "a refusal adds nothing");
    require_letters(&moves);
    text_free(&moves);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text moves = {0};
    size_t cursor = 0;
    if (moves_parse(&moves, (const char *)data, size, size % 2 ? &cursor : NULL)) {
        require(moves.length == 0, "a refusal adds nothing");
    } else {
        require(cursor <= moves.length && moves.length <= MOVES_MAX, "moves are within the limit");
        require_letters(&moves);
        if (moves.length <= REPACK_MAX_MOVES)
            repack(&moves);
    }
    text_free(&moves);
    try_reverse((const char *)data, size);
    try_paste((const char *)data, size);
    return 0;
}
