package main

import (
	"testing"

	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/judge/dispatch"
)

func tankInJava(name, move string) string {
	return "public class " + name + " extends robocode.Robot { public void run() { while (true) { ahead(" + move + "); turnGunRight(360); } }\n" +
		"public void onScannedRobot(robocode.ScannedRobotEvent e) { fire(3); } }"
}

func TestRerunOfATankAndATeam(t *testing.T) {
	testenv.NeedDocker(t)
	t.Parallel()
	d := newDesk(t)
	d.write("Rover.java", tankInJava("Rover", "100 * Math.random()"))
	d.run(0, "ringside play tanks Rover.java sample:squad --seed 1 --set rounds=2 --replay m.replay")
	d.run(0, "ringside rerun m.replay --seat 0 Rover.java", "No difference")
	d.run(0, "ringside rerun m.replay --seat 1 sample:squad", "No difference")
	d.run(1, "ringside rerun m.replay --seat 0 sample:turret", "The first difference is in turn 0")
	d.run(2, "ringside rerun m.replay --seat 1 Rover.java", "the seat had 3 players")
}

func TestMeleeRumbleWithItsClasses(t *testing.T) {
	testenv.NeedDocker(t)
	t.Parallel()
	d, _ := deskWithServer(t, dispatch.Settling)
	d.write("Rover.java", tankInJava("Rover", "50"))
	d.run(0, `api() { curl -sSf -H "Authorization: Bearer $RINGSIDE_TOKEN" "$RINGSIDE_URL/api/v1/$@"; }
		api games/tanks/rumbles -X POST
		api arenas/melee -X PATCH -H 'Content-Type: application/json' -d '{"settings":{"rounds":"1","inactivity":"0"},"settle_matches":1}'
		api robots -F arena=melee -F source=@Rover.java
		for sample in duck turret; do ringside submit melee sample:$sample; done
		for try in $(seq 600); do
			[ "$(api arenas/melee/leaderboard | grep -o '"pairings":2' | wc -l)" = 3 ] && echo all have met && break
			sleep 0.2
		done
		api arenas/melee-nano/leaderboard | grep -o '"arena":"[^,]*,"name":"[^"]*"' | tr '\n' ';'
		curl -sSf "$RINGSIDE_URL/robots/1" | grep -o '>melee-micro</a>'`,
		"all have met", `"arena":"melee-nano","name":"Rover";>melee-micro</a>`)
}
