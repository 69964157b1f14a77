#!/usr/bin/env bash
# Usage: up.sh [FLAGS FOR `compose up`]. Starts the stack, with or without a registry.
set -euo pipefail
cd "$(dirname "$0")/.."
compose=(docker compose)
docker compose version >/dev/null 2>&1 || compose=(docker-compose)

if timeout 60 docker pull -q debian:trixie-slim >/dev/null 2>&1; then
	"${compose[@]}" build
else
	echo "No registry answers, so the images are made from Debian's packages." >&2
	deploy/offline/images.sh bin/ringside "${RINGSIDE_IMAGE:-ringside-server:local}"
	export POSTGRES_IMAGE=${POSTGRES_IMAGE:-ringside/services:trixie} REDIS_IMAGE=${REDIS_IMAGE:-ringside/services:trixie}
fi
"${compose[@]}" up -d "$@"
"${compose[@]}" logs api | grep -o 'To sign in.*' | tail -n 1 || true
echo "Ringside is at http://$("${compose[@]}" port api 8080)"
