ARG BASE
FROM $BASE
# Clients of the 2002 ICFP contest build themselves with make.
# The JDK links its manual pages, and fails if their folder is gone.
RUN mkdir -p /usr/share/man/man1 \
 && apt-get update \
 && apt-get install -y --no-install-recommends openjdk-25-jdk-headless make \
 && rm -rf /var/lib/apt/lists/* /var/cache/apt/* /usr/lib/jvm/*/jmods /usr/lib/jvm/*/lib/server/classes_*.jsa
