set -eu
# shellcheck source=images/c/shared.sh
. "$KIT/shared.sh"

set -- -C debuginfo=line-tables-only "--remap-path-prefix=$PWD="
if [ -n "${LOCAL:-}" ]; then
	set -- -C debuginfo=2
	libraries='-lbacktrace -lgcc_s -lc'
else
	# A static executable starts sooner. A host may lack the libraries for one.
	set -- "$@" -C target-feature=+crt-static -C relocation-model=static
	libraries='-Wl,-Bstatic,--start-group -lbacktrace -lgcc -lgcc_eh -lc -Wl,--end-group'
fi
[ ! -f "$KIT/trace.o" ] || set -- "$@" -C "link-args=$KIT/trace.o $libraries"

mains=$(find . -name vendor -prune -o -name '*.rs' ! -name build.rs -exec grep -lE '\bfn[[:space:]]+main\b' {} + || true)
echo "$mains" | while read -r file; do
	[ ! -d "$KIT/sdk/$GAME" ] || cp -Rn "$KIT/sdk/$GAME/"*.rs "$(dirname "$file")" 2>/dev/null || true
done

if [ -f Cargo.toml ]; then
	export CARGO_HOME="$TMPDIR/cargo" CARGO_BUILD_JOBS=2 CARGO_PROFILE_RELEASE_STRIP=none
	if [ -d vendor ] && ! grep -qs replace-with .cargo/config .cargo/config.toml; then
		mkdir -p "$CARGO_HOME"
		printf '[source.crates-io]\nreplace-with = "own"\n[source.own]\ndirectory = "%s/vendor"\n' "$PWD" >"$CARGO_HOME/config.toml"
	fi
	target=--bins
	case ${MAIN:-} in src/bin/*.rs) target="--bin=$(basename "$MAIN" .rs)" ;; esac
	cargo rustc --quiet --release --offline --target-dir "$TMPDIR/target" "$target" -- "$@"
	find "$TMPDIR/target/release" -maxdepth 1 -type f -perm -u+x -exec cp {} "$OUT/robot" \;
else
	[ -n "${MAIN:-}" ] || MAIN=$(echo "$mains" | pick_main)
	rustc --edition 2021 -C opt-level=3 -C codegen-units=1 --crate-name robot "$@" -o "$OUT/robot" -- "$MAIN"
fi
finish env RUST_BACKTRACE=1
