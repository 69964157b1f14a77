# Compiles the Robocode SDK with its launcher and build tool, and makes their class-data archives.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
find sdk/tanks tanks -name '*.java' >"$work/sources"
javac -J-XX:TieredStopAtLevel=1 -g -XDstringConcat=inline -encoding UTF-8 -d "$work/classes" "@$work/sources"
jar --create --no-compress --file tanks.jar --manifest tanks/manifest.txt -C "$work/classes" .

rehearse() {
	list=$1
	shift
	java -XX:TieredStopAtLevel=1 -Djava.awt.headless=true -XX:DumpLoadedClassList="$work/$list.list" "$@"
}

archive() {
	name=$1
	shift
	java -Xshare:dump -Xmx256m -XX:+UseG1GC -XX:SharedClassListFile="$work/$name.list" -XX:SharedArchiveFile="$KIT/$name.jsa" \
		"$@" -cp "$KIT/tanks.jar" >"$work/log" 2>&1 || [ -n "${LOCAL:-}" ] || { cat "$work/log" && false; }
}

mkdir "$work/source" "$work/out"
cp starter/tanks/* "$work/source"
(cd "$work/source" && export MAIN='' OUT="$work/out" && rehearse tanks-build -cp "$KIT/tanks.jar" tanks.pack.Pack)
rehearse tanks -jar "$KIT/tanks.jar" "$work/out" MyTank MyTank 0 true <tanks/rehearsal.jsonl >/dev/null
(cd "$work/classes" && find robocode tanks/run -name '*.class' | sed 's/\.class$//') | while read -r class; do
	grep -qF "$class id:" "$work/tanks.list" || echo "$class"
done >"$work/rest"
cat "$work/rest" >>"$work/tanks.list"
archive tanks-build -XX:+IgnoreUnrecognizedVMOptions -XX:+AOTClassLinking
archive tanks
