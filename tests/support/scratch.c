/* Throwaway folders and files. */
#include "support/scratch.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "support/testing.h"

enum { OPEN_FOLDERS = 16 };

char *scratch_new(void)
{
    const char *parent = getenv("TMPDIR");
    char *folder = scratch_path(parent && *parent ? parent : "/tmp", "cratecrawl-test.XXXXXX");
    assert_non_null(mkdtemp(folder));
    return folder;
}

static int unlock_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)place;
    return kind == FTW_D || kind == FTW_DNR ? chmod(path, S_IRWXU) : 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

void scratch_free(char *folder)
{
    /* Tests of a read-only home leave folders that cannot be emptied as they are. */
    assert_int_equal(nftw(folder, unlock_entry, OPEN_FOLDERS, FTW_PHYS), 0);
    assert_int_equal(nftw(folder, remove_entry, OPEN_FOLDERS, FTW_PHYS | FTW_DEPTH), 0);
    free(folder);
}

char *scratch_path(const char *folder, const char *name)
{
    Text path = {0};
    text_format(&path, "%s/%s", folder, name);
    return text_release(&path);
}

void scratch_write(const char *folder, const char *name, const char *contents)
{
    scratch_write_bytes(folder, name, contents, strlen(contents));
}

void scratch_write_bytes(const char *folder, const char *name, const void *bytes, size_t length)
{
    char *path = scratch_path(folder, name);
    for (char *slash = strchr(path + strlen(folder) + 1, '/'); slash;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        assert_true(mkdir(path, S_IRWXU) == 0 || errno == EEXIST);
        *slash = '/';
    }
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
    free(path);
}

char *scratch_read(const char *folder, const char *name)
{
    char *path = scratch_path(folder, name);
    FILE *file = fopen(path, "rb");
    free(path);
    if (!file)
        return NULL;
    Text contents = {0};
    char block[BUFSIZ];
    for (size_t length; (length = fread(block, 1, sizeof block, file)) > 0;)
        text_add_bytes(&contents, block, length);
    fclose(file);
    return text_release(&contents);
}
