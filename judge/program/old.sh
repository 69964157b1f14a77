# Builds an older system's program in its own way, by its Makefile or, as in the 2002 ICFP
# contest, its buildme, and starts it by its runme. What is missing falls to the language's recipe.
old_build() {
	for script in buildme runme; do
		[ -f $script ] || continue
		if [ "$(head -c 4 $script)" != "$(printf '\177ELF')" ]; then
			tr -d '\r' <$script >"$TMPDIR/script" && cat "$TMPDIR/script" >$script
		fi
		chmod +x $script
	done
	# Today's compilers refuse what was common then, unless asked not to.
	mkdir "$TMPDIR/bin"
	for compiler in cc gcc c++ g++; do
		real=$(command -v $compiler) || continue
		printf '#!/bin/sh\nexec "%s" -fpermissive -fcommon "$@"\n' "$real" >"$TMPDIR/bin/$compiler"
		chmod +x "$TMPDIR/bin/$compiler"
	done
	PATH=$TMPDIR/bin:$PATH

	find . -type f -perm -u+x -exec cksum {} + >"$TMPDIR/before"
	if [ -f buildme ]; then
		./buildme || old_is_prebuilt || return
	elif [ -n "$(find Makefile makefile GNUmakefile -prune 2>/dev/null)" ] && command -v make >/dev/null; then
		make -B || [ ! -f runme ] || old_is_prebuilt || return
	fi
	made=$(find . -type f -perm -u+x -exec cksum {} + | grep -vxFf "$TMPDIR/before" | cut -d / -f 2-)
	[ -z "$made" ] || [ ! -x "$MAIN" ] || made=$MAIN

	if [ -f runme ]; then
		# The recipe may still have to compile what runme starts. It need not find where to start.
		if [ -z "$made" ] && ! sh "$KIT/build.sh" >"$TMPDIR/log" 2>&1; then
			grep -q ringside.toml "$TMPDIR/log" || old_is_prebuilt || { cat "$TMPDIR/log" && return 1; }
		fi
		cp -Rf . "$OUT"
		# shellcheck disable=SC2016 # The shell also runs a script that names no interpreter.
		printf '%s\n' sh -c './runme "$@"' runme >"$OUT/.command"
	elif [ -f "$made" ]; then
		echo "{robot}/$made" >"$OUT/.command"
	else
		sh "$KIT/build.sh"
	fi
}

# old_is_prebuilt says whether runme may have something to start although a build has failed.
old_is_prebuilt() {
	[ -f runme ] && [ -n "$(find . -type f \( -name '*.jar' -o -name '*.class' -o -perm -u+x ! -name runme ! -name buildme ! -name '*.sh' \))" ]
}
