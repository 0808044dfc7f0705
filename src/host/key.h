/* SSH public keys, as text in the form "TYPE BASE64". sshd has already checked that the visitor
 * holds the private half, so a key is only ever compared, never decoded. */
#ifndef HOST_KEY_H
#define HOST_KEY_H

#include <stdbool.h>

/* The first public key in a file that sshd wrote under ExposeAuthInfo, for the caller to free. NULL
 * if the path is NULL, or the file cannot be read or has no such key. */
char *key_read(const char *path);

/* Whether a line of `list` has the key. A line may be copied from a .pub or an authorized_keys
 * file, and one that starts with '#' is a comment. */
bool key_listed(const char *key, const char *list);

#endif
