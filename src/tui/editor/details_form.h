/* The form for a level's title, author and notes. */
#ifndef TUI_EDITOR_DETAILS_FORM_H
#define TUI_EDITOR_DETAILS_FORM_H

#include "tui/common/ui.h"

/* What is typed is given to the editor's session as it is typed, so there is nothing to confirm. */
void details_form_open(Ui *ui, Session *session);

#endif
