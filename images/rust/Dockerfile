ARG BASE
FROM $BASE
RUN apt-get update \
 && apt-get install -y --no-install-recommends rustc cargo \
 && rm -rf /var/lib/apt/lists/* /var/cache/apt/*
