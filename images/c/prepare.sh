set -eu

# A host may lack GCC's backtrace library, and its robots then crash without a trace.
${CC:-cc} -O2 -c trace.c -o trace.o 2>/dev/null || [ -n "${LOCAL:-}" ]
