/* Linked into every robot: prints where it was when a signal killed it. */
#define _GNU_SOURCE
#include <backtrace.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/auxv.h>
#include <unistd.h>

enum { MOST_FRAMES = 24, STACK_BYTES = 256 * 1024 };

static int print_frame(void *count, uintptr_t pc, const char *file, int line, const char *function) {
    (void)pc;
    if (!file || !function) return 0;
    dprintf(STDERR_FILENO, "  at %s (%s:%d)\n", function, strncmp(file, "./", 2) ? file : file + 2, line);
    return ++*(int *)count == MOST_FRAMES;
}

static void ignore_error(void *data, const char *message, int number) { (void)data, (void)message, (void)number; }

static void report(int number, siginfo_t *info, void *context) {
    (void)context;
    /* An unchecked malloc ends in a write near address 0. */
    int starved = number == SIGSEGV && errno == ENOMEM && (uintptr_t)info->si_addr < 1 << 20;
    dprintf(STDERR_FILENO, "%s%s\n", strsignal(number), starved ? " after it ran out of memory" : "");
    int count = 0;
    struct backtrace_state *state = backtrace_create_state((const char *)getauxval(AT_EXECFN), 0, ignore_error, NULL);
    if (state) backtrace_full(state, 1, print_frame, ignore_error, &count);
    raise(number);
}

__attribute__((constructor(101))) static void watch_signals(void) {
    /* After an overflow, the robot's own stack has no room for the report. */
    static char spare[STACK_BYTES];
    sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = sizeof spare}, NULL);
    struct sigaction action = {.sa_sigaction = report, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
    const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) sigaction(fatal[i], &action, NULL);
}
