export LC_ALL=C.UTF-8
exec java -XX:+IgnoreUnrecognizedVMOptions -XX:SharedArchiveFile="$KIT/build.jsa" -Xshare:auto -Xlog:disable \
	-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -XX:-UseContainerSupport -Xmx512m -Xss8m \
	-cp "$KIT/sdk.jar" ringside.Build
