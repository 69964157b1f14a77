set -eu
# shellcheck source=images/go/shared.sh
. "$KIT/shared.sh"

export GOPATH="$TMPDIR/gopath"
if [ -z "${LOCAL:-}" ]; then
	# Go wants a cache that it can write to, and links are quicker than a copy.
	cp -Rs "$GOCACHE" "$TMPDIR/cache"
	export GOCACHE="$TMPDIR/cache" GOMAXPROCS=2
	rm -f "$GOCACHE/trim.txt"
fi

[ -f go.mod ] || go mod init robot 2>/dev/null
[ -e "$GAME" ] || [ ! -d "$KIT/sdk/$GAME" ] || cp -R "$KIT/sdk/$GAME/." .

# An editor writes its own version of Go there, which may be newer than ours.
ours=$(go env GOVERSION | sed -E 's/^go([0-9]+\.[0-9]+).*/\1/')
wanted=$(sed -nE 's/^go 1\.([0-9]+).*/\1/p' go.mod)
[ "${wanted:-0}" -le "${ours#1.}" ] || go mod edit -go="$ours"

main=${MAIN:-}
case $main in
*.go) main=$(dirname "$main") ;;
'')
	main=$(find . -name vendor -prune -o -name '*.go' -exec grep -l '^package main' {} + | sed 's|/[^/]*$||' | sort -u)
	! echo "$main" | grep -qxF . || main=.
	;;
esac
if [ ! -d "$main" ]; then
	printf 'Name the one folder with package main in ringside.toml: main = "FOLDER"\n%s\n' "$main"
	exit 1
fi

go build -ldflags='-s -w' -o "$OUT/robot" "./$main"
find . -name vendor -prune -o -type f ! -name '*.go' ! -path ./robot ! -path './robot/*' -print | tar -cf - -T - | tar -xf - -C "$OUT"
printf '%s\n' env GOMAXPROCS=1 'GOMEMLIMIT={memory_mb}MiB' '{robot}/robot' >"$OUT/.command"
