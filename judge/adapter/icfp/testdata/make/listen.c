#include <stdio.h>

FILE *server;

listen_on()
{
    char line[99];
    while (fgets(line, sizeof line, server)) fputs(line, stdout);
    return 0;
}
