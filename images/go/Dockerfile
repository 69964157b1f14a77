ARG BASE
FROM $BASE
RUN apt-get update \
 && apt-get install -y --no-install-recommends golang-go \
 && rm -rf /var/lib/apt/lists/* /var/cache/apt/* /usr/share/go-*/test /usr/share/go-*/api
