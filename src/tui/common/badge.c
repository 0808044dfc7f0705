/* The badges that the browser gives to levels. */
#include "tui/common/badge.h"

#include "tui/common/frame.h"

const char *badge_source_sign(Provenance provenance)
{
    return provenance == PROVENANCE_AIDED ? "~" : provenance == PROVENANCE_IMPORTED ? "i" : "";
}

Badge badge_for(const Theme *theme, Grade grade)
{
    static const Symbol symbols[GRADE_COUNT] = {[GRADE_STARTED] = SYMBOL_STARTED,
                                                [GRADE_AIDED] = SYMBOL_AIDED,
                                                [GRADE_SOLVED] = SYMBOL_SOLVED,
                                                [GRADE_PAR] = SYMBOL_PAR,
                                                [GRADE_UNPLAYABLE] = SYMBOL_FAULT};
    const Message words = message_of(catalogue_grade_words(grade));
    const char *sign = grade == GRADE_UNTOUCHED  ? ""
                       : grade == GRADE_IMPORTED ? badge_source_sign(PROVENANCE_IMPORTED)
                                                 : theme_symbol(theme, symbols[grade]);
    return (Badge){sign, words_tone(words), words_plain(words.phrase)};
}

int badge_draw_legend(Ui *ui, int top)
{
    const int end = canvas_bounds(ui->canvas).width;
    int x = 1, y = top + 1;
    for (Grade grade = GRADE_STARTED; grade < GRADE_COUNT; grade++) {
        const Badge badge = badge_for(&ui->theme, grade);
        if (x > 1 && x + 2 + canvas_width(badge.words) > end) {
            x = 1;
            y++;
        }
        x = frame_text(ui, x, y, end, badge.tone, badge.sign);
        x = frame_text(ui, x + 1, y, end, TONE_PLAIN, badge.words) + 2;
    }
    return y + 1 - top;
}
