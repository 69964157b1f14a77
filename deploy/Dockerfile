ARG BUILDER=golang:1.26
ARG BASE=debian:trixie-slim

FROM $BUILDER AS build
WORKDIR /src
COPY . .
# offline/images.sh brings a binary in place of the source.
RUN mkdir -p /etc/ssl/certs && { [ -x ringside ] || CGO_ENABLED=0 go build -trimpath -o ringside ./cmd/ringside; }

FROM $BASE
COPY --from=build /etc/ssl/certs/ /etc/ssl/certs/
COPY --from=build /src/ringside /src/deploy/bin/* /usr/local/bin/
RUN mkdir -p /data/languages && chown nobody /data && chmod 755 /usr/local/bin/*
ENV RINGSIDE_DATA=/data RINGSIDE_CACHE_DIR=/data/cache
WORKDIR /work
ENTRYPOINT ["ringside-entrypoint"]
