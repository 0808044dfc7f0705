/* Preferences, as one file with a line of "name value" for each. */
#include "store/disk/preferences.h"

#include <stdlib.h>
#include <string.h>

#include "base/scan.h"
#include "store/disk/fields.h"

static const StoreFile preferences_file = {"preferences", "preferences", 1};

/* Returns the value that `name` has in `lines`, for the caller to free, or NULL. Appends all the
 * other lines to `others`. */
static char *pick_out(const char *lines, const char *name, Text *others)
{
    char *found = NULL;
    while (*lines) {
        char *value = fields_take(&lines, "", name);
        if (value) {
            free(found);
            found = value;
        } else {
            const size_t length = scan_line_length(lines) + 1;
            text_add_bytes(others, lines, length);
            lines += length;
        }
    }
    return found;
}

char *preference_get(Store *store, const char *name)
{
    Text body = {0}, others = {0};
    const char *deferred = store_deferred(store, name);
    if (!deferred)
        store_read(store, &preferences_file, &body, NULL);
    char *value = pick_out(deferred ? deferred : text_string(&body), name, &others);
    text_free(&body);
    text_free(&others);
    return value;
}

static bool write_line(Store *store, const char *name, const char *line)
{
    Text before = {0}, after = {0}, old_line = {0};
    store_lock(store);
    bool done = store_read(store, &preferences_file, &before, NULL) != STORE_OFF_LIMITS;
    char *old_value = pick_out(text_string(&before), name, &after);
    if (old_value)
        text_format(&old_line, "%s %s\n", name, old_value);
    text_add(&after, line);
    if (done && strcmp(text_string(&old_line), line) != 0)
        done = store_write(store, &preferences_file, text_string(&after));
    store_unlock(store);
    free(old_value);
    text_free(&before);
    text_free(&after);
    text_free(&old_line);
    return done;
}

/* `line` is the preference's whole line, or empty to unset it. */
static void write_or_defer(Store *store, const char *name, const char *line, const void *context)
{
    store_forget(store, name);
    if (!write_line(store, name, line))
        store_defer(store, name, line, write_or_defer, context);
}

bool preference_set(Store *store, const char *name, const char *value)
{
    if (value && strchr(value, '\n'))
        return false;
    Text line = {0};
    if (value)
        text_format(&line, "%s %s\n", name, value);
    write_or_defer(store, name, text_string(&line), NULL);
    text_free(&line);
    return !store_deferred(store, name);
}
