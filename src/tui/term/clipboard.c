/* OSC 52 requests, and getting them through GNU screen. */
#include "tui/term/clipboard.h"
#include "base/scan.h"

#include <string.h>

/* GNU screen holds 768 bytes of a control string (256 in old versions), and prints the rest. */
enum { SCREEN_STRING_BYTES = 760, SCREEN_PIECE_BYTES = 240 };

ClipboardRoute clipboard_route(const char *term, bool in_screen, bool in_tmux)
{
    if (scan_starts(term, "vt1") || scan_starts(term, "vt2") || scan_starts(term, "linux"))
        return CLIPBOARD_NONE;
    if (scan_starts(term, "tmux") || (in_tmux && !in_screen))
        return CLIPBOARD_DIRECT;
    if (in_screen && !in_tmux)
        return CLIPBOARD_GNU_SCREEN;
    return scan_starts(term, "screen") ? CLIPBOARD_SCREEN_OR_TMUX : CLIPBOARD_DIRECT;
}

/* GNU screen drops OSC 52, but passes on whatever is between "ESC P" and "ESC \". The first piece
 * is just "ESC ]": tmux would take a longer one for a whole request, and copy part of the text. */
static void add_in_pieces(Text *out, const Text *request)
{
    size_t piece = strlen("\033]");
    for (size_t at = 0; at < request->length; at += piece, piece = SCREEN_PIECE_BYTES)
        text_format(out, "\033P%.*s\033\\", (int)piece, request->bytes + at);
}

void clipboard_add_request(Text *out, ClipboardRoute route, const char *text)
{
    Text request = {0};
    text_add(&request, "\033]52;c;");
    text_add_base64(&request, text, strlen(text));
    text_add(&request, "\a");
    if (route == CLIPBOARD_GNU_SCREEN || route == CLIPBOARD_SCREEN_OR_TMUX)
        add_in_pieces(out, &request);
    if (route == CLIPBOARD_DIRECT ||
        (route == CLIPBOARD_SCREEN_OR_TMUX && request.length <= SCREEN_STRING_BYTES))
        text_add(out, request.bytes);
    text_free(&request);
}
