/* A parent waits for its vfork child in the same state as for a slow disk. */
#include <stdio.h>
#include <unistd.h>

int main(void) {
    puts("{}");
    fflush(stdout);
    if (vfork() == 0) {
        pause();
        _exit(0);
    }
    return 0;
}
