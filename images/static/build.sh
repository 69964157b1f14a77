# Nothing to compile: finds the executable and checks that this machine can run it.
set -eu

# bytes FILE OFFSET COUNT prints a part of a file in hexadecimal.
bytes() { od -An -tx1 -j "$2" -N "$3" "$1" 2>/dev/null | tr -d ' \n'; }

main=${MAIN:-}
if [ -z "$main" ]; then
	main=$(find . -type f -perm -u+x ! -name '*.so' ! -name '*.so.*' | sort | while read -r file; do
		[ "$(bytes "$file" 0 4)" != 7f454c46 ] || echo "${file#./}"
	done)
fi
if [ ! -f "$main" ]; then
	printf 'Name the one executable to run in ringside.toml: main = "FILE"\n%s\n' "$main"
	exit 1
fi

case "$(bytes "$main" 0 4) $(uname -sm) $(bytes "$main" 18 2)" in
'7f454c46 Linux x86_64 3e00' | '7f454c46 Linux aarch64 b700') ;;
*)
	echo "$main is not an executable for this judge, which runs $(uname -sm)."
	exit 1
	;;
esac
cp -R . "$OUT"
echo "{robot}/$main" >"$OUT/.command"
