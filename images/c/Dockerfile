ARG BASE
FROM $BASE
RUN apt-get update \
 && apt-get install -y --no-install-recommends gcc libc6-dev \
 && rm -rf /var/lib/apt/lists/* /var/cache/apt/* /usr/bin/*lto-dump* /usr/libexec/gcc/*/*/lto1 /usr/lib/gcc/*/*/lib*san*
# Clients of the 2002 ICFP contest build themselves with it.
RUN apt-get update \
 && apt-get install -y --no-install-recommends make \
 && rm -rf /var/lib/apt/lists/* /var/cache/apt/*
