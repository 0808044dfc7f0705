/* Gathering and describing a level's solutions. */
#include "game/puzzle/solution_list.h"

#include "base/memory.h"

static void add_own(SolutionList *list, const Record *record)
{
    static const Phrase names[] = {[PROVENANCE_UNAIDED] = SAY_YOURS_UNAIDED,
                                   [PROVENANCE_IMPORTED] = SAY_YOURS_IMPORTED,
                                   [PROVENANCE_AIDED] = SAY_YOURS_AIDED};
    for (size_t i = 0; i < record->solution_count; i++) {
        const SavedSolution *own = &record->solutions[i];
        size_t place = list->count++;
        for (; place > 0 &&
               score_fewer_moves(own->score, record->solutions[list->items[place - 1].index].score);
             place--)
            list->items[place] = list->items[place - 1];
        list->items[place] =
            (ListedSolution){.source = FROM_PLAYER,
                             .index = i,
                             .moves = own->moves,
                             .provenance = own->provenance,
                             .name = own->name ? SAY_NAMED(names[own->provenance], own->name)
                                               : message_of(names[own->provenance]),
                             .date = own->date};
    }
}

static void add_from_file(SolutionList *list, const OpenLevel *open)
{
    for (size_t i = 0; i < open_level_entry(open).solution_count; i++) {
        const Solution solution = collection_solution(open->shelf->collection, open->index, i);
        const Phrase kind = solution.reverse      ? SAY_FILES_REVERSE_GAME
                            : solution.saved_game ? SAY_FILES_SAVED_GAME
                                                  : SAY_FILES_SOLUTION;
        const Message name = *solution.title && !solution.reverse ? SAY_FILES_TITLED(solution.title)
                                                                  : message_of(kind);
        if (!solution.fault && *solution.moves)
            list->items[list->count++] = (ListedSolution){
                FROM_FILE, i, solution.moves, PROVENANCE_AIDED, name, .reverse = solution.reverse};
    }
}

SolutionList solution_list_gather(const OpenLevel *open)
{
    const Record *record = &open->puzzle.record;
    SolutionList list = {
        memory_new(record->solution_count + open_level_entry(open).solution_count + 1,
                   sizeof *list.items),
        0};
    add_own(&list, record);
    add_from_file(&list, open);
    list.items[list.count++] = (ListedSolution){.source = FROM_SOLVER,
                                                .moves = open->solver.moves,
                                                .provenance = PROVENANCE_AIDED,
                                                .name = message_of(SAY_THE_SOLVERS)};
    return list;
}

bool solution_list_measure(const OpenLevel *open, const ListedSolution *item, Score *score,
                           Text *played)
{
    Problem problem;
    *score = (Score){0};
    return item->moves && !item->reverse &&
           solution_check(&(Solution){.moves = item->moves}, open->puzzle.level, score, &problem,
                          played);
}

Message solution_list_details(const OpenLevel *open, const ListedSolution *item)
{
    Text played = {0};
    const bool wins = solution_list_measure(open, item, &(Score){0}, &played);
    const FinerCounts counts = solution_finer_counts(text_string(&played));
    text_free(&played);
    return message_if(wins, SAY_FINER_COUNTS(counts.box_lines, counts.box_changes,
                                             counts.pushing_sessions, counts.player_lines,
                                             message_if(item->date, SAY_DATED(item->date))));
}

void solution_list_say(const OpenLevel *open, const ListedSolution *item, size_t number,
                       Outcome *outcome)
{
    Score score;
    const bool wins = solution_list_measure(open, item, &score, NULL);
    outcome_say(outcome, item->moves && !item->reverse
                             ? SAY_SOLUTION_LINE(number, score.moves, score.pushes, item->name,
                                                 wins ? SAY_NOTHING : SAY_UNFINISHED)
                             : SAY_SOLUTION_LINE_UNSCORED(number, item->name));
    if (wins)
        outcome_say(outcome,
                    message_continuing(SAY_IN_BRACKETS(solution_list_details(open, item))));
}
