set -eu

python3 -m compileall -q --invalidation-mode unchecked-hash sdk
