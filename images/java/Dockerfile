ARG BASE
FROM $BASE
RUN apt-get update \
 && apt-get install -y --no-install-recommends openjdk-25-jdk-headless \
 && rm -rf /var/lib/apt/lists/* /var/cache/apt/* /usr/lib/jvm/*/jmods /usr/lib/jvm/*/lib/server/classes_*.jsa
