/* The exit statuses. */
#ifndef CLI_OPTIONS_STATUS_H
#define CLI_OPTIONS_STATUS_H

typedef enum {
    STATUS_OK = 0,
    STATUS_NO = 1,      /* a dead or unplayable level, a wrong solution */
    STATUS_TROUBLE = 2, /* bad usage or unreadable input */
    STATUS_UNKNOWN = 3, /* a budget ran out, and nothing was a "no" */
} Status;

/* The status of a command that has met both: trouble outweighs a "no", and a "no" an unknown. */
static inline Status status_worse(Status a, Status b)
{
    if (a == STATUS_TROUBLE || b == STATUS_TROUBLE)
        return STATUS_TROUBLE;
    if (a == STATUS_NO || b == STATUS_NO)
        return STATUS_NO;
    return a == STATUS_OK ? b : a;
}

#endif
