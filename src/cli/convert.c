/* cratecrawl convert: a collection in another format. */
#include "cli/output.h"
#include "cli/selection.h"
#include "formats/model/solution.h"

/* Other clients trust the case of moves, so a valid solution has its pushes put in capitals. */
static void convert_solution(const Visit *visit, Solution solution, Format format, Text *out)
{
    Text played = {0};
    Score score;
    Problem problem;
    if (visit->level && solution_check(&solution, visit->level, &score, &problem, &played)) {
        text_add(&played, solution.moves + played.length);
        solution.moves = played.bytes;
    }
    write_solution(out, format, &solution);
    text_free(&played);
}

static bool convert_level(const Visit *visit, Report *report, void *context)
{
    const Format format = *(const Format *)context;
    if (!visit->level) {
        report_problem(report, visit, visit->entry.file, &visit->problem);
        if (!write_holds(format, &visit->entry)) {
            report_problem(report, visit, visit->entry.file,
                           &(Problem){visit->entry.line, "left out, as it would not read back"});
            return false;
        }
    }
    write_level(&report->results, format, &visit->entry);
    for (size_t i = 0; i < visit->entry.solution_count; i++)
        convert_solution(visit, collection_solution(visit->collection, visit->index, i), format,
                         &report->results);
    return visit->level != NULL;
}

Status command_convert(const Options *options)
{
    Selection selection;
    if (!selection_load(&selection, options))
        return STATUS_TROUBLE;

    /* A level with no author, from another file, must not come to inherit this one. */
    Heading heading = collection_heading(selection.collection);
    for (size_t i = selection.first; heading.author && i < selection.end; i++)
        if (!*collection_entry(selection.collection, i).author)
            heading.author = NULL;

    Format format = options->format;
    Text text = {0};
    write_start(&text, format, &heading);
    output_send(&text);
    const Status status = selection_walk(&selection, "converting", convert_level, &format);
    write_end(&text, format);
    output_send(&text);
    text_free(&text);
    collection_free(selection.collection);
    return status;
}
