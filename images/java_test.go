package images_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/source"
)

func TestJavaSDKPlaysTheOriginalsBattles(t *testing.T) {
	t.Parallel()
	type vector struct {
		Scripts [2]string
		Scores  [2]int
		Rounds  int
		Seen    [2][3]int
	}
	const edgeCases, others = 13, 12
	var vectors []vector
	var scripts [2]string
	for line := range bytes.Lines(must(os.ReadFile("../engine/fruitwar/testdata/vectors.jsonl"))) {
		var v vector
		if err := json.Unmarshal(line, &v); err != nil {
			t.Fatal(err)
		}
		vectors = append(vectors, v)
		scripts[0], scripts[1] = scripts[0]+v.Scripts[0]+"\n", scripts[1]+v.Scripts[1]+"\n"
	}
	pool := testenv.Sandbox(t)
	code := must(testdata("java/Scripted.java").Download())
	first, second := build(t, pool, upload(code, text("scripts.txt", scripts[0]))), build(t, pool, upload(code, text("scripts.txt", scripts[1])))
	for i, v := range vectors[:edgeCases+others] {
		spec := duel(1000, first, second)
		spec.Limits.TurnMS += i
		record := playSound(t, pool, spec)
		if scores(record.Result) != v.Scores || record.Result.Turns != v.Rounds {
			t.Errorf("battle %d: %+v, want %+v", i, record.Result, v)
		}
		for seat, seen := range v.Seen {
			if log := logOf(record, seat); !strings.HasSuffix(log, fmt.Sprintln(seen)) {
				t.Errorf("battle %d: seat %d saw %q, want %v", i, seat, log[max(0, len(log)-40):], seen)
			}
		}
	}
}

func TestJavaOddCalls(t *testing.T) {
	t.Parallel()
	pool := testenv.Sandbox(t)
	record := play(t, pool, duel(1000, build(t, pool, testdata("java/Odd.java")), build(t, pool, testdata("python/project"))))
	wantText(t, logOf(record, 0), `throwAt(-1) raises
coward 0/6 at 0
round 6: 2 in play, first at 1, gone 0/6, getPosition raises, throwAt(3) raises
felled -2/0 at 2, unhurt 100/0
round 34: 1 in play, first at 1, gone -2/0, getPosition raises, throwAt(3) raises
`, "RuntimeException: throwAt(3)", "Odd.java:")
	if got := replies(record)[2]; got != `{"throws":[null,1,1]}` {
		t.Errorf("round 1 got %s", got)
	}
	if fault := record.Result.Seats[0].Fault; fault == nil || fault.Kind != engine.Crash || fault.Turn != 35 {
		t.Errorf("an uncaught throwAt(3) gave %+v", fault)
	}
}

func TestOriginalSamplesRunUnchanged(t *testing.T) {
	t.Parallel()
	samples := testenv.FruitWarSamples(t)
	pool := testenv.Sandbox(t)
	robots := map[string]*program.Program{}
	for name, code := range samples {
		src := must(source.Parse("", code, images.Builtin()))
		if robots[name] = build(t, pool, src); src.Name != name {
			t.Errorf("pasted, %s is named %s", name, src.Name)
		}
	}
	if result := playSound(t, pool, duel(1000, robots["Focus"], robots["FocusKiller"])).Result; scores(result) != [2]int{0, 300} || result.Turns != 150 {
		t.Errorf("Focus v FocusKiller: %+v", result)
	}
	if result := playSound(t, pool, duel(1000, robots["Focus"], robots["MyFirstRobot"])).Result; result.Seats[1].Place != 2 {
		t.Errorf("Focus v MyFirstRobot: %+v", result)
	}
}

func TestJavaFindsWhereToStart(t *testing.T) {
	t.Parallel()
	pool := testenv.Sandbox(t)
	const body = ` implements fruitwar.IFruitWarRobot {
		public void strategy(fruitwar.IFruitThrower[] t) {} public void result(fruitwar.EnemyInfo[] e) {} }`
	a, b := text("A.java", "public class A"+body), text("B.java", "package p; public class B"+body)
	jar := must(source.Zip(built(build(t, pool, upload(b)))))
	for name, c := range map[string]struct {
		src  *source.Source
		want string
	}{
		"a subclass, not its base": {upload(a, text("C.java", "public class C extends A {}")), "Launcher\nC\n"},
		"named as a file":          {upload(a, b, text("ringside.toml", `main = "B.java"`)), "Launcher\np.B\n"},
		"after a helper, pasted":   {must(source.ParseAs("java", "", []byte("class H {} public class A"+body), images.Builtin())), "Launcher\nA\n"},
		"in a jar":                 {must(source.Parse("Bot (2).JAR", jar, images.Builtin())), "Launcher\np.B\n"},
	} {
		t.Run(name, func(t *testing.T) {
			robot := build(t, pool, c.src)
			wantText(t, string(robot.Archive), c.want)
			playSound(t, pool, duel(3, robot, robot))
		})
	}
	wantText(t, wantBuildError(t, pool, upload(a, b)), `A or p.B`, "ringside.toml")
	wantText(t, wantBuildError(t, pool, upload(text("A.java", "public class A {}"))), "No class implements fruitwar.IFruitWarRobot")
}
