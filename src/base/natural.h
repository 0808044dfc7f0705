/* The order in which people expect file names: "2" before "10", whatever the case. */
#ifndef BASE_NATURAL_H
#define BASE_NATURAL_H

/* As strcmp(), and the same in every locale. Only equal names compare as equal. */
int natural_compare(const char *a, const char *b);

#endif
