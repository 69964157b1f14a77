# Builds C and C++: the file with main, and every other that has none and is not included.
set -euf
# shellcheck source=images/c/shared.sh
. "$KIT/shared.sh"

# Paths are split at line ends only, so they may hold spaces.
IFS='
'
sources=$(find . -type f \( -name '*.c' -o -name '*.cpp' -o -name '*.cc' -o -name '*.cxx' \) | sort)
folders=$(find . -type f \( -name '*.h' -o -name '*.hpp' -o -name '*.hh' -o -name '*.hxx' \) | sed 's|/[^/]*$||' | sort -u)

included=$(grep -rhE '^[[:space:]]*#[[:space:]]*include.*\.(c|cpp|cc|cxx)"' . | sed -E 's|.*["/]([^"/]+)".*|\1|')
has_main='^[[:space:]]*((int|void|auto|signed|int32_t)[[:space:]]+)?main[[:space:]]*\('
# shellcheck disable=SC2086
mains=$(grep -lE "$has_main" $sources </dev/null || true)
if [ -z "${MAIN:-}" ] && [ "$mains" != "$(echo "$mains" | head -n 1)" ]; then
	# Tests and examples, often a library's, have their own.
	MAIN=$(echo "$mains" | grep -viE 'test|example|bench|/(vendor|third_party|lib)/' | pick_main)
fi

set -- -O2 -g1 -pipe -Wall "-ffile-prefix-map=$PWD=." -I.
for folder in $folders; do
	set -- "$@" -iquote "$folder"
done
for folder in $(find . -type d \( -name include -o -name vendor -o -name third_party -o -name lib \)) "$KIT/sdk/$GAME"; do
	set -- "$@" -I "$folder"
done
for folder in $folders; do
	set -- "$@" -idirafter "$folder"
done
[ -z "${LOCAL:-}" ] || set -- "$@" -g

linker=${CC:-cc}
objects=
count=0
for file in $sources; do
	if [ -n "${MAIN:-}" ] && [ "$file" != "./$MAIN" ] && echo "$mains" | grep -qxF "$file"; then
		continue
	fi
	if echo "$included" | grep -qxF "${file##*/}"; then
		continue
	fi
	count=$((count + 1))
	objects="$objects$IFS$TMPDIR/$count.o"
	case $file in
	./-*) ;;
	*) file=${file#./} ;;
	esac
	case $file in
	*.c) ${CC:-cc} "$@" -c "$file" -o "$TMPDIR/$count.o" ;;
	*)
		linker=${CXX:-c++}
		$linker -std=gnu++20 "$@" -c "$file" -o "$TMPDIR/$count.o"
		;;
	esac
done

# shellcheck disable=SC2046,SC2086
set -- $objects $(find . -type f -name '*.a' | sort)
[ ! -f "$KIT/trace.o" ] || set -- "$@" "$KIT/trace.o" -lbacktrace
# A static executable starts in half the time. A host may lack the libraries for one.
[ -n "${LOCAL:-}" ] || set -- "$@" -static
$linker "$@" -lm -pthread -o "$OUT/robot"
# shellcheck disable=SC2119
finish
