export LC_ALL=C.UTF-8

# A game may have a recipe of its own, which declines a source with status 99.
if [ -f "$KIT/sdk/$GAME/build.sh" ]; then
	sh "$KIT/sdk/$GAME/build.sh"
	status=$?
	[ "$status" = 99 ] || exit "$status"
fi
exec java -XX:+IgnoreUnrecognizedVMOptions -XX:SharedArchiveFile="$KIT/build.jsa" -Xshare:auto -Xlog:disable \
	-XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0 \
	-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -XX:-UseContainerSupport -Xmx512m -Xss8m \
	-cp "$KIT/sdk.jar" ringside.Build
