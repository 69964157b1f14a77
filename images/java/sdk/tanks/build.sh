# Builds a Robocode robot or team. Status 99 leaves any other program to the kit's usual recipe.
grep -rqs --include='*.java' robocode . || [ -n "$(find . -iname '*.jar')" ] || exit 99
exec java -XX:+IgnoreUnrecognizedVMOptions -XX:SharedArchiveFile="$KIT/tanks-build.jsa" -Xshare:auto -Xlog:disable \
	-XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0 \
	-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -XX:-UseContainerSupport -Xmx512m -Xss8m \
	-cp "$KIT/tanks.jar" tanks.pack.Pack
