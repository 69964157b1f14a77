#include "wire.h"

#include <stdio.h>
#include <string.h>

int play(int target) {
    char line[1024];
    while (fgets(line, sizeof line, stdin) && !strstr(line, "\"end\"")) {
        printf("{\"throws\":[%d,%d,%d]}\n", target, target, target);
        fflush(stdout);
    }
    return 0;
}
