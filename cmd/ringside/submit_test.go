package main

import (
	"os/exec"
	"testing"

	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/judge/dispatch"
)

// packJars packages two versions of a small robot, a heavier one, and teams whose members are in other jars.
const packJars = `mkdir -p jars src/robocode src/a
echo 'package robocode; public class TeamRobot { public void ahead(double distance) {} }' > src/robocode/TeamRobot.java
robot() { echo "package a; public class $1 extends robocode.TeamRobot { public void run() { $(printf 'ahead(9);%.0s' $(seq $2)) } }" > src/a/$1.java; }
robot Small 1; robot Big 60
javac --release 17 -d . src/*/*.java
pack() { printf 'robot.classname=a.%s\r\nrobot.version=%s\r\nrobot.author.name=Ren\\u00e9e\r\n' $1 $2 > a/$1.properties; jar cf jars/a.$1_$2.jar a/$1.*; }
pack Small 1.0; pack Small 2.0; pack Big 1.0
team() { printf 'team.members=%s\nteam.version=3\n' "$2" > a/$1.team; jar cf jars/a.$1_3.jar a/$1.team; }
team Pair 'a.Big 1.0,a.Small 2.0'; team Short 'a.Big 1.0,a.Gone 1.0'
head -c 200 jars/a.Big_1.0.jar > jars/cut.jar`

func TestSubmitImportsAFolderOfJars(t *testing.T) {
	testenv.NeedDocker(t)
	if _, err := exec.LookPath("javac"); err != nil {
		testenv.Missing(t, "javac")
	}
	t.Parallel()
	d, _ := deskWithServer(t, dispatch.Off)
	d.run(0, packJars)
	d.run(0, `arena() { curl -sSf -H "Authorization: Bearer $RINGSIDE_TOKEN" -H 'Content-Type: application/json' "$RINGSIDE_URL/api/v1/arenas" \
		-d '{"game":"tanks","rating":"aps","settings":{"rounds":"1","inactivity":"0"},'$1'}'; }
		arena '"name":"open","max_team":1'; arena '"name":"nano","class_of":"open","max_code_size":249'; arena '"name":"teams","min_team":2'`)

	d.run(1, "ringside submit open jars", "a.Small 1.0 by Renée, 13 bytes; active in open, nano", "a.Small 2.0 by Renée, 13 bytes; active in open, nano",
		"a.Big 1.0 by Renée, 426 bytes; active in open\n", "a.Pair_3.jar: skipped: it is a team of 2", "cut.jar: refused:", "3 accepted, 1 not accepted, 2 skipped")
	d.run(0, "rm jars/cut.jar; ringside submit open jars", "already active in open, nano")
	d.run(1, "ringside submit nano jars/a.Big_1.0.jar", "a.Big 1.0 v1 is rejected", "its code size is 426 bytes, and this arena takes 249 at most")
	d.run(1, "ringside submit teams jars", "a.Pair 3, 439 bytes; active in teams", "member a.Gone 1.0 is in none of the folder's jars")
}
