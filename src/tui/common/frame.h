/* The parts that screens are made of: status line, message, line of keys, panels and legend. */
#ifndef TUI_COMMON_FRAME_H
#define TUI_COMMON_FRAME_H

#include "tui/common/ui.h"

/* What is between the status line at the top, and the message and keys at the bottom. */
Rect frame_body(const Ui *ui);

/* Draws the message and the line of keys; call it after the body, which a long message covers.
 * Where the tips do not all fit, those before the last two are dropped from the right.
 * A command with no key is left out. */
void frame_footer(Ui *ui, const Offer *tips, size_t count);

/* What the line of keys calls a command's key. COMMAND_UP stands for all four directions. */
KeyName frame_key_name(const Ui *ui, Command command);

/* The key whose tip was last drawn at a cell of the screen, or NO_KEY. */
Key frame_key_at(const Ui *ui, int x, int y);

/* Draws text in a tone, cut with an ellipsis before column `end`. Returns the column after it. */
int frame_text(Ui *ui, int x, int y, int end, Tone tone, const char *text);

/* The same for a message. */
int frame_words(Ui *ui, int x, int y, int end, Tone tone, Message message);

/* Draws a message in its own tone, so that it ends just before column `end`. */
void frame_words_right(Ui *ui, int y, int end, Message message);

/* These draw wrapped lines at the top of the area, and take their rows off it. The text may be
 * NULL. Each message has its own tone, and narration is left out. */
void frame_paragraph(Ui *ui, Rect *area, Tone tone, const char *text, int most_rows);
void frame_message(Ui *ui, Rect *area, Message message, int most_rows);
void frame_messages(Ui *ui, Rect *area, const Messages *messages);

/* Takes the first line off some text, breaking at a space if it is wider than `width`. The caller
 * frees the line. */
char *frame_take_line(const char **text, int width);

/* Draws lines as they are, in a block that is centred in the area and cut to it. */
void frame_rows(Ui *ui, Rect area, const char *rows);

/* Clears and outlines a panel with this much room inside, and returns the room it got. It is
 * centred in `area`. */
Rect frame_panel(Ui *ui, Rect area, int width, int height, Tone tone, const char *title);

/* The columns and rows that such a panel would take. */
Rect frame_panel_extent(int width, int height);

/* Draws a square and its name. Returns the column after them. */
int frame_legend(Ui *ui, int x, int y, SceneSquare sample, Size size, const char *name);

#endif
