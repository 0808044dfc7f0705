/* cratecrawl convert: levels in another format, turned, mirrored or without repeats. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/scan.h"
#include "cli/batch/output.h"
#include "cli/batch/repeats.h"
#include "cli/batch/report.h"
#include "rules/identity.h"
#include "rules/orientation.h"

typedef struct {
    Format format;
    Orientation orientation;
    Repeat *repeats; /* under --unique, one for each level of the collection; else NULL */
} Conversion;

/* Turns the text itself, not the Level, so that an unplayable board is turned too. */
static void orient_rows(Text *out, Orientation orientation, const char *rows)
{
    size_t longest;
    const int32_t height = (int32_t)scan_count_lines(rows, &longest), width = (int32_t)longest;
    const size_t size = (size_t)width * (size_t)height;
    char *squares = memset(memory_new(size + 1, 1), ' ', size);
    Square row_start = 0;
    for (const char *row = rows; *row; row = scan_next_line(row), row_start += width)
        for (int32_t column = 0; row[column] != '\n'; column++)
            squares[orientation_square(orientation, width, height, row_start + column)] =
                row[column];

    const size_t new_width = (size_t)(orientation_swaps_sides(orientation) ? height : width);
    for (const char *row = squares; row < squares + size; row += new_width) {
        size_t length = new_width;
        while (length > 0 && row[length - 1] == ' ')
            length--;
        text_add_bytes(out, row, length);
        text_add_char(out, '\n');
    }
    free(squares);
}

/* Turns the moves in place, and returns them. */
static const char *orient_moves(Text *moves, Orientation orientation)
{
    if (moves->length > 0)
        orientation_letters(orientation, moves->bytes);
    return text_string(moves);
}

static void convert_solution(Text *out, const Conversion *conversion, const Level *level,
                             Solution solution)
{
    Text moves = {0}, jump = {0};
    Score score;
    Problem problem;
    /* Other programs trust the case of moves, so a valid solution has its pushes in capitals. */
    if (!level || solution.reverse || !solution_check(&solution, level, &score, &problem, &moves))
        text_cut(&moves, 0);
    text_add(&moves, solution.moves + moves.length);
    solution.moves = orient_moves(&moves, conversion->orientation);
    if (solution.reverse) {
        text_add(&jump, solution.jump);
        solution.jump = orient_moves(&jump, conversion->orientation);
    }
    write_solution(out, conversion->format, &solution);
    text_free(&moves);
    text_free(&jump);
}

/* The moves of the solutions that a level has been given so far. */
typedef struct {
    char **moves;
    size_t count, capacity;
} MoveLists;

/* Takes over `moves`. Returns false, having freed them, if they are already there. */
static bool add_if_new(MoveLists *lists, char *moves)
{
    for (size_t i = 0; i < lists->count; i++) {
        if (strcasecmp(lists->moves[i], moves) == 0) {
            free(moves);
            return false;
        }
    }
    lists->moves =
        memory_grow(lists->moves, &lists->capacity, lists->count + 1, sizeof *lists->moves);
    lists->moves[lists->count++] = moves;
    return true;
}

/* Writes the solutions of level `index`, a repeat that is left out, as solutions of the visited
 * level. */
static void carry_solutions(Text *out, const Conversion *conversion, const Visit *visit,
                            size_t index, MoveLists *written)
{
    const Entry entry = collection_entry(visit->collection, index);
    Problem problem;
    Level *level = entry_level(&entry, &problem);
    for (size_t i = 0; i < entry.solution_count; i++) {
        Solution solution = collection_solution(visit->collection, index, i);
        char *moves = solution.saved_game || solution.fault
                          ? NULL
                          : identity_carry(level, visit->level, solution.moves);
        if (moves && add_if_new(written, moves)) {
            solution.moves = moves;
            solution.fewest_moves = false; /* the player may start elsewhere on this board */
            convert_solution(out, conversion, visit->level, solution);
        }
    }
    level_free(level);
}

static void convert_solutions(Text *out, const Conversion *conversion, const Visit *visit)
{
    const Repeat *repeats = conversion->repeats;
    MoveLists written = {0};
    for (size_t i = 0; i < visit->entry.solution_count; i++) {
        const Solution solution = collection_solution(visit->collection, visit->index, i);
        convert_solution(out, conversion, visit->level, solution);
        if (repeats && repeats[visit->index].next != NO_REPEAT && !solution.saved_game)
            add_if_new(&written, memory_copy_string(solution.moves));
    }
    for (size_t at = visit->index; repeats && (at = repeats[at].next) != NO_REPEAT;)
        carry_solutions(out, conversion, visit, at, &written);
    while (written.count > 0)
        free(written.moves[--written.count]);
    free(written.moves);
}

static Status convert_level(const Visit *visit, Report *report, void *context)
{
    Conversion conversion = *(const Conversion *)context;
    if (conversion.repeats && conversion.repeats[visit->index].seen_before)
        return STATUS_OK;
    Entry entry = visit->entry;
    if (!visit->level)
        report_problem(report, visit, entry.file, &visit->problem);
    if (entry.fault) /* its rows were not fully read, so they stay as they are */
        conversion.orientation = (Orientation){0};
    Text rows = {0};
    if (conversion.orientation.quarter_turns > 0 || conversion.orientation.mirrored) {
        orient_rows(&rows, conversion.orientation, entry.rows);
        entry.rows = text_string(&rows);
    }
    if (report_level(report, visit, conversion.format, &entry))
        convert_solutions(&report->results, &conversion, visit);
    text_free(&rows);
    return visit->level ? STATUS_OK : STATUS_NO;
}

static Status command_convert(const Options *options)
{
    if (!options_given(options, OPTION_TO)) {
        output_complain("convert needs --to xsb|sok|slc|rle; see 'cratecrawl convert --help'");
        return STATUS_TROUBLE;
    }
    Selection selection;
    if (!selection_load(&selection, options))
        return STATUS_TROUBLE;
    Conversion conversion = {
        .format = (Format)options_number(options, OPTION_TO),
        .orientation = {.quarter_turns = (uint8_t)options_number(options, OPTION_TURN),
                        .mirrored = options_given(options, OPTION_MIRROR)},
        .repeats = options_given(options, OPTION_UNIQUE) ? repeats_find(&selection) : NULL,
    };
    const Status status =
        report_file(&selection, conversion.format, "converting", convert_level, &conversion);
    free(conversion.repeats);
    selection_free(&selection);
    return status;
}

const Subcommand subcommand_convert = {
    .name = "convert",
    .summary = "write levels in another format",
    .operands = OPERANDS_SOURCES,
    .options = {OPTION_LEVELS, OPTION_TO, OPTION_TURN, OPTION_MIRROR, OPTION_UNIQUE, OPTION_LEGEND,
                OPTION_ENCODING},
    .run = command_convert,
};
