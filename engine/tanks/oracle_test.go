package tanks_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/ringside-judge/ringside/engine/tanks"
	"github.com/ringside-judge/ringside/internal/robocode"
	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/judge/program"
)

const tolerance = 1e-6

// oracle plays the same robots here and in Robocode.
type oracle struct {
	ring
	home   robocode.Home
	probes string
	built  map[string]*program.Program
}

func needRobocode(t *testing.T) {
	if !robocode.Installed() {
		testenv.Missing(t, "Debian's robocode and default-jdk-headless")
	}
}

// newOracle compiles the probes against Robocode's own API, so ours is tested as a binary.
func newOracle(t *testing.T) *oracle {
	needRobocode(t)
	classes := t.TempDir()
	sources, team := mendedTeam(t)
	if err := robocode.Compile(t.Context(), classes, append(sources, must(filepath.Glob("testdata/probe/*.java"))(t)...)...); err != nil {
		t.Fatal(err)
	}
	files := []string{"probe/MyFirstTeam.team", team, "probe/Squad.team", string(must(os.ReadFile("testdata/probe/Squad.team"))(t))}
	for _, path := range must(filepath.Glob(classes + "/probe/*"))(t) {
		name := strings.TrimSuffix(filepath.Base(path), ".class")
		files = append(files, "probe/"+name+".class", string(must(os.ReadFile(path))(t)))
		if !slices.Contains([]string{"Probe", "Point", "RobotColors"}, name) && !strings.Contains(name, "$") {
			files = append(files, "probe/"+name+".properties", "robot.classname=probe."+name+"\nrobot.version=1.0\nrobocode.version=1.9.3.9\n")
		}
	}
	o := &oracle{ring: newRing(t), probes: zipOf(t, files...), built: map[string]*program.Program{}}
	o.home = must(robocode.NewHome(t.Context(), t.TempDir(), 200*time.Millisecond, map[string][]byte{"probe.jar": []byte(o.probes)}))(t)
	return o
}

// mendedTeam makes a probe of the sample team, with a leader that tells its mates by their
// names. Robocode's isTeammate is wrong and ours is not, which is all that this leaves out.
func mendedTeam(t *testing.T) (sources []string, team string) {
	mend := strings.NewReplacer("sampleteam", "probe", "isTeammate(e.getName())", `e.getName().startsWith("probe.MyFirst")`)
	dir := t.TempDir()
	for _, path := range must(filepath.Glob(robocode.Samples + "/sampleteam/*.java"))(t) {
		sources = append(sources, filepath.Join(dir, filepath.Base(path)))
		must(0, os.WriteFile(sources[len(sources)-1], []byte(mend.Replace(string(must(os.ReadFile(path))(t)))), 0o644))(t)
	}
	return sources, "team.version=1.0\nrobocode.version=1.9.3.9\nteam.members=probe.MyFirstLeader 1.0" + strings.Repeat(",probe.MyFirstDroid 1.0", 4)
}

// robot builds a probe, or a sample from its classes or, if its name ends in .java, from its source.
func (o *oracle) robot(t *testing.T, name string) *program.Program {
	if o.built[name] == nil {
		class, fromSource := strings.CutSuffix(name, ".java")
		switch {
		case strings.HasPrefix(name, "probe."):
			o.built[name] = o.build(t, "probe.zip", zipOf(t, "probe.jar", o.probes, "ringside.toml", `main = "`+name+`"`))
		case fromSource:
			o.built[name] = o.build(t, "sample.zip", string(must(robocode.Sample(class, ".java"))(t)))
		default:
			o.built[name] = o.build(t, "sample.zip", string(must(robocode.Sample(class, ".class"))(t)))
		}
	}
	return o.built[name]
}

type bout struct {
	name, robots, settings string
	seed                   int64
}

func (b bout) inRobocode(trace bool) robocode.Battle {
	battle := robocode.Battle{Seed: tanks.FieldSeed(b.seed), Settings: settingsOf(b.settings), Trace: trace}
	for _, name := range strings.Fields(b.robots) {
		if strings.HasPrefix(name, "probe.") {
			name += " 1.0"
		}
		battle.Robots = append(battle.Robots, strings.TrimSuffix(name, ".java"))
	}
	return battle
}

func (o *oracle) here(t *testing.T, b bout) played {
	var robots []*program.Program
	for _, name := range strings.Fields(b.robots) {
		robots = append(robots, o.robot(t, name))
	}
	return o.play(t, b.seed, "digits=8 allowance_ms=0 "+b.settings, robots...)
}

// compare checks every turn of every bout. Robocode's robots skip turns when the host
// stalls, and then it does not agree with itself, so such a bout is played again.
func (o *oracle) compare(t *testing.T, bouts []bout) {
	var battles []robocode.Battle
	for _, b := range bouts {
		battles = append(battles, b.inRobocode(true))
	}
	for i, want := range must(o.home.Consult(t.Context(), battles...))(t) {
		t.Run(bouts[i].name, func(t *testing.T) {
			got := o.here(t, bouts[i])
			for try := 0; strings.Contains(fmt.Sprint(want.Logs), "skipped turn"); try++ {
				if try == 3 {
					t.Fatal("Robocode's robots skip turns in every try, so there is nothing to compare with")
				}
				want = must(o.home.Consult(t.Context(), battles[i]))(t)[0]
			}
			rows := dump(t, got, "tank")
			compareTurns(t, rows, want.Snapshots)
			if compareLogs(t, got, want, rows); t.Failed() {
				return
			}
			for seat, figures := range want.Results {
				got.Result.Figures[seat]["score"] = got.Result.Seats[seat].Score
				for name, figure := range figures {
					if ours := got.Result.Figures[seat][name]; math.Abs(ours-figure) > 0.5+tolerance {
						t.Errorf("seat %d has %s %v, want %v", seat, name, ours, figure)
					}
				}
			}
		})
	}
}

func compareTurns(t *testing.T, rows []map[string]any, want []robocode.Snapshot) {
	columns := []string{"x", "y", "heading", "velocity", "gun_heading", "radar_heading", "energy", "gun_heat"}
	// Robots are halted for a round's last turns. Robocode repeats a halted robot's last shot, and we do not.
	const haltedTurns = 28
	lastTurn, repeated := map[int]int{}, map[int]bool{}
	for _, snapshot := range want {
		lastTurn[snapshot.Round] = snapshot.Turn
	}
	for _, snapshot := range want {
		for tank, values := range snapshot.Tanks {
			if len(rows) == 0 || rows[0]["round"] != snapshot.Round || rows[0]["turn"] != snapshot.Turn {
				t.Errorf("round %d, turn %d is not next: %v", snapshot.Round, snapshot.Turn, rows[:min(1, len(rows))])
				return
			}
			if snapshot.Turn > lastTurn[snapshot.Round]-haltedTurns && values[7] > rows[0]["gun_heat"].(float64)+tolerance {
				repeated[snapshot.Round] = true
			}
			for i, column := range columns {
				if repeated[snapshot.Round] && (column == "energy" || column == "gun_heat") {
					continue
				}
				miss := rows[0][column].(float64) - values[i]
				if strings.HasSuffix(column, "heading") {
					miss = math.Remainder(miss, 360)
				}
				// A replay does not follow a wreck, which its last bullets may still give energy.
				if math.Abs(miss) > tolerance && (column != "energy" || rows[0]["state"] != "dead") {
					t.Errorf("round %d, turn %d: tank %d has %s %v, want %v", snapshot.Round, snapshot.Turn, tank, column, rows[0][column], values[i])
					return
				}
			}
			rows = rows[1:]
		}
	}
	if len(rows) > 0 {
		t.Errorf("the battle goes on: %v", rows[0])
	}
}

// compareLogs leaves out what the dead log: Robocode does not wait for them, so that depends on the host.
func compareLogs(t *testing.T, got played, want robocode.Outcome, rows []map[string]any) {
	dead := map[string]bool{}
	for _, row := range rows {
		dead[fmt.Sprint(row["tank"], " ", row["round"], " ", row["turn"])] = row["state"] == "dead"
	}
	probeLines := func(tank int, log string) []string {
		return slices.DeleteFunc(slices.Collect(strings.Lines(log)), func(line string) bool {
			words := strings.Fields(line)
			return len(words) < 3 || words[0] != "@" || dead[fmt.Sprint(tank, " ", words[1], " ", words[2])]
		})
	}
	theirs := map[int]string{}
	for _, entry := range want.Logs {
		theirs[entry.Tank] += entry.Text
	}
	for tank, text := range theirs {
		wantLines, gotLines := probeLines(tank, text), probeLines(tank, string(got.logs[tank]))
		for i := range max(len(wantLines), len(gotLines)) {
			if i >= min(len(wantLines), len(gotLines)) || !slices.EqualFunc(strings.Fields(gotLines[i]), strings.Fields(wantLines[i]), sameWord) {
				around := func(lines []string) string { return strings.Join(lines[max(i-2, 0):min(i+3, len(lines))], "") }
				t.Errorf("tank %d logs\n%swant\n%s", tank, around(gotLines), around(wantLines))
				break
			}
		}
	}
}

func sameWord(a, b string) bool {
	x, notX := strconv.ParseFloat(a, 64)
	y, notY := strconv.ParseFloat(b, 64)
	return a == b || notX == nil && notY == nil && math.Abs(x-y) <= tolerance
}

var probeBouts = []bout{
	{"walls, limits and gun heat", "probe.Wanderer probe.Wanderer", "rounds=2 width=400 height=400", 1},
	{"ramming", "probe.Rammer probe.Rammer probe.Wanderer", "rounds=2 width=500 height=400", 402},
	{"bullet against bullet, and disabling", "probe.Gunner probe.Gunner", "rounds=2 cooling=0.4 positions=(100,300,90),(700,310,?)", 3},
	{"inactivity and a double kill", "probe.Idler probe.Idler", "rounds=1 inactivity=20", 4},
	{"blocking inside handlers", "probe.Nester probe.Gunner probe.Nester", "rounds=2 width=600 hide_names=true", 5},
	{"turns without messages, and aim", "probe.Plain probe.Plain probe.Junior", "rounds=2", 6},
	{"exceptions", "probe.Thrower probe.Gunner", "rounds=3", 7},
	{"teams", "probe.Squad probe.Squad", "rounds=2", 408},
	{"what champions do", "probe.Veteran probe.Gunner", "rounds=3", 510},
	{"waits that are over before their turn", "probe.Waiter probe.Gunner", "rounds=2 width=400 height=400", 12},
	{"the sample team", "probe.MyFirstTeam sample.Walls sample.Corners", "rounds=1", 11},
}

func TestEveryTurnAgreesWithRobocode(t *testing.T) {
	newOracle(t).compare(t, append(probeBouts,
		bout{"samples", "sample.Walls sample.Tracker sample.Crazy sample.VelociRobot sample.Fire.java", "rounds=1", 9},
		bout{"a disabled tank waits", "sample.MyFirstRobot sample.Crazy", "rounds=2 width=400 height=400", 3},
		bout{"more samples", "sample.RamFire sample.TrackFire sample.SpinBot sample.Target sample.MyFirstJuniorRobot sampleex.MasterAndSlave", "rounds=1", 3}))
}

func TestSoakEveryTurnAgreesWithRobocode(t *testing.T) {
	testenv.Soak(t)
	var bouts []bout
	for seed := range int64(5) {
		for _, b := range probeBouts {
			b.seed = b.seed%100 + 100*(seed+1)
			bouts = append(bouts, b)
		}
	}
	newOracle(t).compare(t, bouts)
}
