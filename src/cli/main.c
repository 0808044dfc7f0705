/* The entry point. */
#include <signal.h>

#include "cli/commands.h"

int main(int argc, char **argv)
{
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then one more write that fails */
    return (int)commands_run(argc - 1, argv + 1);
}
