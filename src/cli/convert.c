/* cratecrawl convert: levels in another format, turned, mirrored or without repeats. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "cli/output.h"
#include "cli/report.h"
#include "rules/orientation.h"

typedef struct {
    Format format;
    Orientation orientation;
} Conversion;

/* Turns the text itself, not the Level, so that an unplayable board is turned too. */
static void orient_rows(Text *out, Orientation orientation, const char *rows)
{
    int32_t width = 0, height = 0;
    for (const char *row = rows; *row; row += strcspn(row, "\n") + 1, height++)
        if ((int32_t)strcspn(row, "\n") > width)
            width = (int32_t)strcspn(row, "\n");

    const size_t size = (size_t)width * (size_t)height;
    char *squares = memset(memory_new(size + 1, 1), ' ', size);
    Square row_start = 0;
    for (const char *row = rows; *row; row += strcspn(row, "\n") + 1, row_start += width)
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
    text_add(&jump, solution.jump ? solution.jump : "");
    orientation_letters(conversion->orientation, moves.bytes);
    orientation_letters(conversion->orientation, jump.bytes);
    solution.moves = moves.bytes;
    solution.jump = jump.bytes;
    write_solution(out, conversion->format, &solution);
    text_free(&moves);
    text_free(&jump);
}

static Status convert_level(const Visit *visit, Report *report, void *context)
{
    Conversion conversion = *(const Conversion *)context;
    Entry entry = visit->entry;
    Text rows = {0};
    if (entry.fault) /* its rows were not fully read, so they stay as they are */
        conversion.orientation = (Orientation){0};
    if (conversion.orientation.quarter_turns > 0 || conversion.orientation.mirrored) {
        orient_rows(&rows, conversion.orientation, entry.rows);
        entry.rows = text_string(&rows);
    }
    if (report_level(report, visit, conversion.format, &entry))
        for (size_t i = 0; i < entry.solution_count; i++)
            convert_solution(&report->results, &conversion, visit->level,
                             collection_solution(visit->collection, visit->index, i));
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
    };
    const Status status =
        report_file(&selection, conversion.format, "converting", convert_level, &conversion);
    selection_free(&selection);
    return status;
}

const Subcommand subcommand_convert = {
    .name = "convert",
    .summary = "write levels in another format",
    .operands = OPERANDS_SOURCES,
    .options = {OPTION_LEVELS, OPTION_TO, OPTION_TURN, OPTION_MIRROR, OPTION_LEGEND},
    .run = command_convert,
};
