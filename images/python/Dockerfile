ARG BASE
FROM $BASE
RUN apt-get update \
 && apt-get install -y --no-install-recommends python3 \
 && rm -rf /var/lib/apt/lists/* /var/cache/apt/*
# Older scripts know it by this name.
RUN ln -s python3 /usr/bin/python
