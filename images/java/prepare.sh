# Compiles the SDKs, and makes the class-data archives that robots and builds start from.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
quick='-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData'
tool='-J-XX:TieredStopAtLevel=1'

find launcher tools -name '*.java' >"$work/sources"
for sdk in sdk/*; do
	if [ -f "$sdk/prepare.sh" ]; then
		sh "$KIT/$sdk/prepare.sh"
	else
		find "$sdk" -name '*.java' >>"$work/sources"
	fi
done
javac $tool -g -XDstringConcat=inline -encoding UTF-8 -d "$work/classes" "@$work/sources"
jar $tool --create --no-compress --file sdk.jar -C "$work/classes" .

# archive NAME FLAG... dumps the classes listed in NAME.list.
# Only G1 can store the JDK's start-up objects; any collector reads them.
archive() {
	name=$1
	shift
	java -Xshare:dump -Xmx256m -XX:+UseG1GC -XX:SharedClassListFile="$work/$name.list" -XX:SharedArchiveFile="$KIT/$name.jsa" \
		"$@" >"$work/log" 2>&1 || [ -n "${LOCAL:-}" ] || { cat "$work/log" && false; }
}

mkdir "$work/source" "$work/out"
cp starter/fruitwar/* "$work/source"
# shellcheck disable=SC2086
(cd "$work/source" && GAME=fruitwar MAIN='' OUT="$work/out" \
	java $quick -XX:DumpLoadedClassList="$work/build.list" -cp "$KIT/sdk.jar" ringside.Build)
# Classes that are stored linked take a quarter off a small build.
archive build -XX:+IgnoreUnrecognizedVMOptions -XX:+AOTClassLinking -cp "$KIT/sdk.jar"

# On the boot class path, the SDKs load without the JDK's zip code, which is slow to start.
boot=-Xbootclasspath/a:$KIT/sdk.jar
classes=$(cd "$work/classes" && find . -name '*.class' ! -path './ringside/*' | sed 's|^\./||; s|\.class$||; s|/|.|g')
# shellcheck disable=SC2086
java $quick -XX:DumpLoadedClassList="$work/robot.list" -Dstderr.encoding=UTF-8 -Djdk.reflect.useNativeAccessorOnly=true \
	"$boot" -cp "$work/out" ringside.Rehearsal $classes MyRobot 2>"$work/log" || { cat "$work/log" && false; }
archive robot "$boot"
