/* Taking paths apart, and putting them together. */
#include "base/path.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash && slash[1] ? slash + 1 : path;
}

bool path_has_extension(const char *path, const char *extension)
{
    const size_t length = strlen(path), tail = strlen(extension);
    return length >= tail && strcasecmp(path + length - tail, extension) == 0;
}

char *path_folder(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? memory_copy_bytes(path, slash == path ? 1 : (size_t)(slash - path))
                 : memory_copy_string(".");
}

char *path_join(const char *folder, const char *name)
{
    Text path = {0};
    text_add(&path, folder);
    if (path.length > 0 && path.bytes[path.length - 1] != '/')
        text_add_char(&path, '/');
    text_add(&path, name);
    return text_release(&path);
}
