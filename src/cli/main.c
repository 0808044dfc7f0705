/* The entry point. */
#include <stdio.h>

int main(void)
{
    puts("cratecrawl " CRATECRAWL_VERSION);
    return 0;
}
