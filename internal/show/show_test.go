package show

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/fruitwar"
	"github.com/ringside-judge/ringside/engine/replay"
)

// duel has a round for each HP of the first thrower.
func duel(rounds int) Film {
	r := &replay.Replay{Header: replay.Header{Seats: []string{"=Zoë (1)", "b\x1b[2J\n"}}}
	for round := range rounds {
		r.Frames = append(r.Frames, fmt.Appendf(nil, `{"orders":["0H_","222"],"hp":[[%d,5,0],[1,2,3]]}`, round))
	}
	return Film{Game: fruitwar.Game{}, Replay: r, Turns: Turns{Last: math.MaxInt}}
}

func TestTextPages(t *testing.T) {
	film := duel(9)
	film.Turns = Turns{First: 3, Last: 7, Every: 4}
	var plain, coloured strings.Builder
	if err, again := film.Text(&plain, false), film.Text(&coloured, true); err != nil || again != nil {
		t.Fatal(err, again)
	}
	pages := strings.Split(plain.String(), "\n\f")
	if len(pages) != 2 || !strings.HasPrefix(pages[1], "Fruit War: =Zoë (1) vs b\\x1b[2J\\n\nTurn 7\n\n  7  at 0 ~~~~~at 2   1  \n") {
		t.Errorf("got %q", pages)
	}
	if bare := regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(coloured.String(), ""); bare != plain.String() || bare == coloured.String() {
		t.Errorf("with colour: %q", coloured.String())
	}
	film.Turns = Turns{First: 50, Last: 60}
	if err := film.Text(&plain, false); err == nil || !strings.Contains(err.Error(), "last is turn 8") {
		t.Errorf("got %v", err)
	}
}

func TestCSVStaysText(t *testing.T) {
	var out strings.Builder
	if err := duel(1).Dump(&out); err != nil || !strings.HasPrefix(out.String(), "turn,seat,robot,position,order,hp\n0,0,'=Zoë (1),0,at 0,0\n") {
		t.Errorf("got %v, %q", err, out.String())
	}
}

func TestPDFHasAPageATurnAndATrueIndex(t *testing.T) {
	var out bytes.Buffer
	if err := duel(3).PDF(&out); err != nil {
		t.Fatal(err)
	}
	file := out.String()
	entries := regexp.MustCompile(`(\d{10}) 00000 n`).FindAllStringSubmatch(file, -1)
	for i, entry := range entries {
		if offset, _ := strconv.Atoi(entry[1]); !strings.HasPrefix(file[offset:], fmt.Sprint(i+1, " 0 obj")) {
			t.Errorf("object %d is not at %d", i+1, offset)
		}
	}
	if len(entries) != infoObject+1+2*3 || !strings.Contains(file, "/Count 3") || !strings.Contains(file, utf16Hex("=Zoë (1)")) {
		t.Errorf("got %q", file)
	}
}

func TestThePlayerGoesBothWaysThroughALongMatch(t *testing.T) {
	p, err := newPlayer(duel(3*reel), 10)
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		keys    string
		elapsed time.Duration
		want    string
	}{
		{"", time.Second, "Turn 10 (11 of 6000)  playing  10 turns/s"},
		{"\x1b[C\x1bOC<", time.Second, "Turn 11 (12 of 6000)  paused"},
		{"G\x1b[5~+r", time.Second, "Turn 5879 (5880 of 6000)  playing back  20 turns/s"},
		{"", time.Hour, "Turn 0 (1 of 6000)  paused"},
	} {
		for _, key := range splitKeys(step.keys) {
			p.press(key)
		}
		if p.playing {
			p.advance(step.elapsed)
		}
		if lines, err := p.screen(image.Pt(80, 6), false); err != nil || len(lines) > 6 || !strings.HasPrefix(lines[1], step.want) {
			t.Errorf("after %q: %v, %q", step.keys, err, lines)
		}
	}
}

func TestOnlyAPartOfALargeBoardIsDrawn(t *testing.T) {
	p := engine.Picture{Ground: []string{"abcdef", "ghijkl", "mnopqr"}, Marks: []engine.Mark{{X: 5, Y: 2, Text: "12"}, {X: -1, Y: 9}}}
	if got := boardLines(p, around(whole(p), image.Pt(5, 2), image.Pt(3, 2)), false); fmt.Sprint(got) != "[jkl pq1]" {
		t.Errorf("got %q", got)
	}
}
