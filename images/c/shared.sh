# What the builds of C and the languages that extend it have in common.

# finish copies the data files next to the executable, and names the command.
finish() {
	find . \( -name vendor -o -name '.?*' \) -prune -o -type f ! -path ./robot ! -path './robot/*' \
		! -name '*.[cha]' ! -name '*.[ch]pp' ! -name '*.[ch]xx' ! -name '*.cc' ! -name '*.hh' ! -name '*.rs' -print |
		tar -cf - -T - | tar -xf - -C "$OUT"
	printf '%s\n' "$@" '{robot}/robot' >"$OUT/.command"
}

# pick_main prints the one path on its input, or fails with advice.
pick_main() {
	found=$(sed 's|^\./||' | sort)
	case $found in
	'') echo "No file has a main function." >&2 ;;
	*'
'*) printf 'Several files have a main function:\n%s\nName one in ringside.toml: main = "FILE"\n' "$found" >&2 ;;
	*) echo "$found" && return ;;
	esac
	return 1
}

if [ -n "${MAIN:-}" ] && [ ! -f "$MAIN" ]; then
	echo "ringside.toml names $MAIN as main, but there is no such file."
	exit 1
fi
