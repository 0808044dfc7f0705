/* The records of a puzzle's other forms. */
#include "store/records/record_forms.h"

#include <stdlib.h>
#include <string.h>

#include "formats/model/board.h"
#include "store/records/record_changes.h"
#include "store/records/record_solutions.h"

/* Goes through the other forms that have records. Start with only `key` and `least` set. */
typedef struct {
    BoardKey key; /* of the board whose other forms these are */
    Mark least;   /* forms with a lower mark are passed over */
    size_t next;  /* among the puzzle's entries in the index */
    IndexEntry entry;
    Text rows;
    Level *level;
    Record record;
} OtherForm;

/* Reads the next form. False when there is none, and then nothing is left to free. */
static bool next_form(const RecordIndex *index, OtherForm *form)
{
    level_free(form->level);
    record_free(&form->record);
    size_t count;
    const IndexEntry *entries = index_find(index, form->key.id, &count);
    while (form->next < count) {
        const IndexEntry entry = form->entry = entries[form->next++];
        if (entry.key.board != form->key.board && entry.mark >= form->least &&
            entry.slot.slot != NO_SLOT &&
            record_file_read(index->store, entry.slot, &form->record, &form->rows) == STORE_FOUND) {
            Problem problem;
            form->level = board_parse(text_string(&form->rows), &problem);
            return true;
        }
    }
    text_free(&form->rows);
    return false;
}

/* One of the form's solutions as it is played on `level`. The caller frees its moves, which are
 * NULL if it cannot be carried. Its name and date are the form's. */
static SavedSolution carry(const OtherForm *form, size_t index, const Level *level)
{
    const SavedSolution *solution = &form->record.solutions[index];
    SavedSolution carried = {0};
    char *moves = identity_carry(form->level, level, solution->moves);
    carried.carried = moves && solutions_replay(&carried, level, moves, solution->provenance);
    carried.name = solution->name;
    carried.date = solution->date;
    free(moves);
    return carried;
}

void forms_carry_solutions(const RecordIndex *index, const Level *level, BoardKey key,
                           Record *record)
{
    for (OtherForm form = {.key = key, .least = MARK_SOLVED_AIDED}; next_form(index, &form);) {
        for (size_t i = 0; i < form.record.solution_count; i++) {
            const SavedSolution carried = carry(&form, i, level);
            if (carried.moves)
                solutions_insert(record, &carried);
            free(carried.moves);
        }
    }
}

static void write_form(RecordIndex *index, const OtherForm *form)
{
    if (record_file_write(index->store, form->entry.slot, &form->record, text_string(&form->rows)))
        index_note(index, form->entry.key, form->entry.slot, &form->record, true);
}

static void delete_from_forms(RecordIndex *index, const Level *level, BoardKey key,
                              const char *moves)
{
    for (OtherForm form = {.key = key, .least = MARK_SOLVED_AIDED}; next_form(index, &form);) {
        for (size_t i = 0; i < form.record.solution_count;) {
            const SavedSolution carried = carry(&form, i, level);
            if (carried.moves && strcmp(carried.moves, moves) == 0)
                record_delete_solution(&form.record, i);
            else
                i++;
            free(carried.moves);
        }
        if (form.record.change_count > 0)
            write_form(index, &form);
    }
}

void forms_delete_solutions(RecordIndex *index, const Level *level, BoardKey key,
                            const Record *record)
{
    for (size_t i = 0; i < record->change_count; i++)
        if (record->changes[i].kind == CHANGE_DELETE_SOLUTION)
            delete_from_forms(index, level, key, record->changes[i].solution.moves);
}

/* The aided game becomes a kept line, which stays aided, so that the next game starts without help.
 */
static void end_help(Record *record)
{
    const Bookmark game = record_game_line(record, BOOKMARK_ABANDONED);
    if (record->moves)
        record_keep_line(record, &game);
    free(game.moves);
    record_keep_history(record, NULL);
    record->milliseconds = 0;
    record->provenance = PROVENANCE_UNAIDED;
}

bool forms_claim_help(RecordIndex *index, BoardKey key)
{
    bool helped = false;
    for (OtherForm form = {.key = key, .least = MARK_NONE}; next_form(index, &form);) {
        if (form.record.provenance != PROVENANCE_AIDED)
            continue;
        helped = true;
        end_help(&form.record);
        write_form(index, &form);
    }
    return helped;
}
