package recording

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine/delivery"
	"github.com/ringside-judge/ringside/engine/replay"
)

// These are of one game, in the spacing of the contest's own server. Robot 9 gets its epilogue in place of a reply.
const (
	opening = "> Player\n< 3 1\n< @.~\n"
	logOf4  = "# name: Four\n" + opening + `< 4 50 10
< #9 X 1 Y 1 #4 X 1 Y 1 
< 5 2 1 7 6 2 1 3 
> 2 Pick 5 
< #9 X 1 Y 1 #4 X 1 Y 1 P 5  
< 6 2 1 3
> 1 Move E
< #4 E #9
<
> 1 Drop 5
< #4 D 5  #9
<
> 1 Drop
< #4
`
	logOf9 = opening + `> 3 Drop
> 1 Drop
> 7 Move N
< 9 50 10
< #9 X 1 Y 1 #4 X 1 Y 1
< 5 2 1 7 6 2 1 3
< #9 X 1 Y 1 #4 X 1 Y 1 P 5
< 6 2 1 3
< #9 #4 E
< 6 2 1 3
< Robot 9 died.
< **** Reason: Out of money
< **** Score : 0
< **** Money : 6
`
)

// imported goes through a replay file, as the commands do.
func imported(t *testing.T, log string) *Recording {
	t.Helper()
	r, err := ReadLog(log)
	if err == nil {
		r, err = FromReplay(replayOf(t, r))
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func replayOf(t *testing.T, r *Recording) *replay.Replay {
	t.Helper()
	file, err := r.Replay()
	if err != nil {
		t.Fatal(err)
	}
	read, err := replay.Read(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return read
}

func wantDump(t *testing.T, r *Recording, ending string) {
	t.Helper()
	var dump strings.Builder
	file := replayOf(t, r)
	if err := (delivery.Game{}).Dump(&dump, file.Header.Seats, file.Frames); err != nil || !strings.HasSuffix(dump.String(), ending) {
		t.Errorf("got %v:\n%s\nwant it to end:\n%s", err, dump.String(), ending)
	}
}

func TestOneLogKnowsOneRobot(t *testing.T) {
	redirectedByPowerShell := "\xff\xfe" + strings.Join(strings.Split(logOf4, ""), "\x00") + "\x00"
	for _, log := range []string{logOf4, "\ufeff" + strings.ReplaceAll(logOf4, "\n", "\r\n"), logOf4 + "< 1 2", redirectedByPowerShell} {
		wantDump(t, imported(t, log), `R 3 4 2 1 7 6 0 1 Drop 5
R 3 9 1 1 0 8 0 ? | Robot 9 died. *** Reason: Unknown
R 4 4 2 1 7 5 0 1 Drop | (Finished.)
`)
	}
	wantDump(t, imported(t, logOf9), "R 3 4 2 1 0 7 1 ? | (Finished.)\nR 3 9 1 1 0 6 0 7 Move N | Robot 9 died. *** Reason: Out of money\n")
}

func TestMergingGoesInAnyOrder(t *testing.T) {
	for _, logs := range [][]string{{logOf4, logOf9}, {logOf9, logOf4}, {logOf9, logOf4[:150], logOf4, logOf9}} {
		merged := imported(t, logs[0])
		for _, log := range logs[1:] {
			if err := merged.Merge(imported(t, log)); err != nil {
				t.Fatal(err)
			}
		}
		wantDump(t, merged, `I 4 Four
I 9 Robot 9
R 0 4 1 1 0 10 0 ?
R 0 9 1 1 0 10 0 ?
R 1 4 1 1 0 8 1 2 Pick 5
R 1 9 1 1 0 7 0 3 Drop
R 2 4 2 1 0 7 1 1 Move E
R 2 9 1 1 0 6 0 1 Drop
R 3 4 2 1 7 6 0 1 Drop 5
R 3 9 1 1 0 6 0 7 Move N | Robot 9 died. *** Reason: Out of money
R 4 4 2 1 7 5 0 1 Drop | (Finished.)
`)
	}
}

func TestDifferentGamesAreRefused(t *testing.T) {
	for _, c := range [][3]string{
		{"@.~", "@..", "boards differ"},
		{"4 50 10", "4 50 11", "capacity or money"},
		{"#9 X 1", "#9 X 2", "start tiles differ"},
		{"#4 E #9", "#4 E #9 E", "events of turn 2 differ"},
		{"5 2 1 7", "5 2 1 8", "package 5 differs"},
		{"2 Pick 5", "3 Pick 5", "robot 4's command in turn 1 differs"},
	} {
		err := imported(t, logOf4).Merge(imported(t, strings.Replace(logOf4, c[0], c[1], 1)))
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("got %v, want %q", err, c[2])
		}
	}
}

func TestBadLogsNameTheirLine(t *testing.T) {
	for log, message := range map[string]string{
		"":               "nothing from the server",
		"3 1\n":          "line 1: not a log",
		opening:          "line 3: the log ends before the game begins",
		logOf4 + "< 1\n": "line 19: want four numbers",
		logOf9 + logOf9:  "line 19: the log goes on",
		"< 2 1\n< ...\n": "line 2: want a row of 2 tiles",
		"< 9999 9999\n":  "line 1: want the board's width and height",
	} {
		if _, err := ReadLog(log); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("got %v, want %q", err, message)
		}
	}
}

func TestHugeLogsAreRefused(t *testing.T) {
	var crowd, heap strings.Builder
	for id := range delivery.MaxRecorded {
		fmt.Fprintf(&crowd, "<\n< #%d\n", id+10)
	}
	for id := range maxPackages {
		if fmt.Fprintf(&heap, " %d 1 1 1", id+10); id%10_000 == 0 {
			heap.WriteString("\n< #4\n<")
		}
	}
	for message, more := range map[string]string{
		"more than 1000 robots": crowd.String(),
		"longer than 1 MiB":     "< " + strings.Repeat("1 ", 1<<20) + "\n",
		"100000 packages":       "<" + heap.String() + "\n< #4\n",
		"16 MiB of commands":    strings.Repeat("<\n> "+strings.Repeat("x", 1e6)+"\n< #4\n", 17),
	} {
		if _, err := ReadLog(logOf4 + more); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("got %v, want %q", err, message)
		}
	}
}

// Any frames that can be read can be written again.
func FuzzReplay(f *testing.F) {
	f.Add([]byte(`{"board":["@.~"],"seats":[4],"packages":[[5,1,1,2,1,7]],"robots":[{"id":4,"x":1,"y":1,"money":9}]}`),
		[]byte(`{"robots":[{"id":4,"x":2,"y":1,"events":"P 5 E","bid":1,"command":"Pick 5","end":"\u0001"}]}`))
	f.Fuzz(func(t *testing.T, first, second []byte) {
		if r, err := FromReplay(&replay.Replay{Header: replay.Header{Game: delivery.Name, Seats: []string{"A"}}, Frames: [][]byte{first, second}}); err == nil {
			replayOf(t, r)
		}
	})
}

func FuzzLog(f *testing.F) {
	f.Add(logOf4)
	f.Add(logOf9)
	f.Fuzz(func(t *testing.T, log string) {
		if r, err := ReadLog(log); err == nil {
			if _, err := FromReplay(replayOf(t, r)); err != nil {
				t.Error(err)
			}
		}
	})
}
