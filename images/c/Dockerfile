ARG BASE
FROM $BASE
# Clients of the 2002 ICFP contest build themselves with make.
RUN apt-get update \
 && apt-get install -y --no-install-recommends gcc libc6-dev make \
 && rm -rf /var/lib/apt/lists/* /var/cache/apt/* /usr/bin/*lto-dump* /usr/libexec/gcc/*/*/lto1 /usr/lib/gcc/*/*/lib*san*
