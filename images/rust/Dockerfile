ARG BASE
FROM $BASE
# The standard library's debug data would be 11 MB in every robot.
RUN apt-get update \
 && apt-get install -y --no-install-recommends rustc cargo \
 && for crate in std core alloc compiler_builtins gimli object addr2line; do strip -g /usr/lib/rustlib/*/lib/lib$crate-*.rlib; done \
 && rm -rf /var/lib/apt/lists/* /var/cache/apt/*
