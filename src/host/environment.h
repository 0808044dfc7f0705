/* The environment of a visitor's game. */
#ifndef HOST_ENVIRONMENT_H
#define HOST_ENVIRONMENT_H

/* Throws the whole environment away, since the client may have set any of it and the C library,
 * curses and the game all take paths from it. The new one has only values that were checked or that
 * we chose. Its HOME is ".", so no message can tell the visitor where their files really are.
 *
 * Call it before any thread starts. Strings from getenv() must not be used afterwards. */
void environment_replace(void);

#endif
