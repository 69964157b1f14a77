# Compiles the usual part of the standard library once, so that no build has to.
set -eu
[ -z "${LOCAL:-}" ] || exit 0

# shellcheck source=images/go/shared.sh
. "$KIT/shared.sh"
go build bufio cmp container/heap container/list context embed encoding/json flag fmt log maps \
	math/rand math/rand/v2 os regexp runtime/debug slices sort
chmod -R a+rX "$GOCACHE"
