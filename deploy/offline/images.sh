#!/usr/bin/env bash
# Usage: images.sh RINGSIDE-BINARY IMAGE
# Makes the stack's images from Debian's packages, for a machine that reaches no registry:
# IMAGE holds the binary, and ringside/services:trixie is both PostgreSQL and Redis.
set -euo pipefail
deploy=$(dirname "$0")/..
base=ringside/base:trixie
export DOCKER_BUILDKIT=0

docker image inspect "$base" >/dev/null 2>&1 || "$1" doctor --images static
docker build --network host --build-arg BASE="$base" -t ringside/services:trixie "$deploy/offline"

context=$(mktemp -d)
trap 'rm -rf "$context"' EXIT
cp "$1" "$context/ringside"
cp -R "$deploy" "$context/deploy"
docker build --network none --build-arg BASE="$base" --build-arg BUILDER="$base" -t "$2" -f "$context/deploy/Dockerfile" "$context"
