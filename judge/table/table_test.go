package table

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/delivery"
	"github.com/ringside-judge/ringside/engine/fortress"
	"github.com/ringside-judge/ringside/engine/fruitwar"
	"github.com/ringside-judge/ringside/engine/tanks"
	"github.com/ringside-judge/ringside/internal/events"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
)

// robots launches players that answer by a function, and passes on all that they hear.
type robots struct {
	answer  func(message string) string
	heard   chan string
	stopped chan bool
}

func newRobots(answer func(string) string) *robots {
	return &robots{answer, make(chan string, 10_000), make(chan bool, 10)}
}

func (r *robots) Launch(_ context.Context, programs []*program.Program, _ int) (players []match.Player, _ error) {
	for range programs {
		players = append(players, &robot{robots: r})
	}
	return players, nil
}

type robot struct {
	person
	*robots
	last string
}

func (r *robot) Send(message []byte) error {
	r.last = string(message)
	r.heard <- r.last
	return nil
}

func (r *robot) Receive(time.Duration) ([]byte, error) {
	if r.hungUp {
		return nil, io.EOF
	}
	return []byte(r.robots.answer(r.last)), nil
}

func (r *robot) Stop() (match.Usage, error) {
	r.stopped <- true
	return match.Usage{}, nil
}

type item struct {
	Ask                   *int
	Message, Frame, Reply json.RawMessage
}

// visitor is a page in the first seat.
type visitor struct {
	Page
	t     *testing.T
	items chan item
	close func()
}

func visit(t *testing.T, table *Table) *visitor {
	ctx, stop := context.WithCancel(t.Context())
	v := &visitor{Page{Bus: table.Bus, ID: table.ID}, t, make(chan item, 10_000), stop}
	go v.Follow(ctx, func() bool { return false }, func(_ string, data []byte) {
		var news struct{ Items []item }
		_ = json.Unmarshal(data, &news)
		for _, item := range news.Items {
			v.items <- item
		}
	})
	return v
}

func next[T any](t *testing.T, from <-chan T, wanted func(T) bool) T {
	t.Helper()
	for late := time.After(time.Minute); ; {
		select {
		case value := <-from:
			if wanted == nil || wanted(value) {
				return value
			}
		case <-late:
			t.Fatal("nothing came")
		}
	}
}

// asked skips to the question that holds a text.
func (v *visitor) asked(text string) int {
	v.t.Helper()
	return *next(v.t, v.items, func(i item) bool { return i.Ask != nil && strings.Contains(string(i.Message), text) }).Ask
}

func (v *visitor) say(ask int, reply string) {
	if err := v.Reply(ask, []byte(reply)); err != nil {
		v.t.Fatal(err)
	}
}

func newTable(game engine.Game, settings map[string]string) *Table {
	seats := []match.Seat{{Name: "person"}, {Name: "robot", Programs: []*program.Program{{}}}}
	return &Table{Bus: events.NewBus(), ID: 7, People: []int{0}, Spec: match.Spec{Game: game, Seed: 1, Settings: settings, Limits: game.Info().Limits, Seats: seats}}
}

type ending struct {
	record *match.Record
	err    error
}

func sit(t *testing.T, table *Table, r *robots) <-chan ending {
	table.Attempt++
	sitting, ended := *table, make(chan ending, 1)
	sitting.Save = func(page []byte) error {
		table.Journal = append(table.Journal, page)
		return nil
	}
	go func() {
		record, err := sitting.Play(t.Context(), r)
		ended <- ending{record, err}
	}()
	return ended
}

func TestAGameOutlivesAReloadAndBeingAbandoned(t *testing.T) {
	table, r := newTable(fruitwar.Game{}, map[string]string{"rounds": "3"}), newRobots(func(string) string { return `{"throws":[0,0,0]}` })
	table.Absence = 3 * visitEvery
	ended, page := sit(t, table, r), visit(t, table)
	page.say(page.asked(`"start"`), "{}")
	first := page.asked(`"turn":0`)
	page.say(first, "{\n\"throws\": [1,1,1]}")
	page.say(first, `{"throws":[null,null,null]}`) // a double click is not the next round's order
	page.asked(`"turn":1`)
	page.close()

	page = visit(t, table)
	page.say(page.asked(`"turn":1`), `{"throws":[1,1,1]}`)
	page.asked(`"turn":2`)
	page.close()
	if end := next(t, ended, nil); !errors.Is(end.err, ErrLeft) || len(r.stopped) != 1 {
		t.Fatalf("got %v, with %d robots stopped", end.err, len(r.stopped))
	}

	table.Absence = 0
	ended, page = sit(t, table, r), visit(t, table)
	page.say(page.asked(`"turn":2`), `{"throws":[1,null,null]}`)
	end := next(t, ended, nil)
	if end.err != nil || end.record.Result.Turns != 3 || end.record.Result.Seats[0].Score != 291 || end.record.Result.Seats[1].Score != 293 {
		t.Errorf("got %+v, %v", end.record, end.err)
	}
}

func TestAFreshRobotGetsItsWholeViewAndThePersonNoHiddenRank(t *testing.T) {
	table := newTable(fortress.Game{Classic: true}, nil)
	r := newRobots(func(message string) string {
		var m fortress.Message
		_ = json.Unmarshal([]byte(message), &m)
		return scoutOut(m.Pieces, 1)
	})
	ended, page := sit(t, table, r), visit(t, table)
	page.say(page.asked(`"start"`), "{}")
	var view fortress.Message
	question := next(t, page.items, func(i item) bool {
		if strings.Contains(string(i.Frame), `"rank":12,"revealed"`) {
			t.Errorf("the person was shown %s", i.Frame)
		}
		return i.Ask != nil
	})
	_ = json.Unmarshal(question.Message, &view)
	page.say(*question.Ask, scoutOut(view.Pieces, 0))
	page.asked(`"turn":2`)
	page.Pause()
	if end := next(t, ended, nil); !errors.Is(end.err, ErrLeft) {
		t.Fatal(end.err)
	}
	page.close()

	r = newRobots(func(string) string { return `{"surrender":true}` })
	ended, page = sit(t, table, r), visit(t, table)
	var order fortress.Order
	_ = json.Unmarshal([]byte(scoutOut(view.Pieces, 0)), &order)
	page.say(page.asked(`"turn":2`), fmt.Sprintf(`{"id":%d,"to":[%d,3]}`, order.ID, order.To[0]))
	if start, turn := next(t, r.heard, nil), next(t, r.heard, nil); !strings.Contains(start, `"start"`) || !strings.Contains(turn, `"turn":2`) || strings.Count(turn, `"at"`) != 80 {
		t.Errorf("the fresh robot heard %.40s, then %.200s", start, turn)
	}
	if end := next(t, ended, nil); end.err != nil || end.record.Result.Seats[0].Score != 1 {
		t.Errorf("got %+v", end)
	}
}

// scoutOut moves a piece of the front row forward: Red's on the left, and Blue's on the right.
func scoutOut(pieces []fortress.Piece, seat int) (order string) {
	for _, p := range pieces {
		if p.Seat == seat && p.At[1] == 3+3*seat && p.Rank.Movable() && p.At[0]%4 < 2 && (order == "" || seat == 1) {
			order = fmt.Sprintf(`{"id":%d,"to":[%d,%d]}`, p.ID, p.At[0], 4+seat)
		}
	}
	return cmp.Or(order, "{}")
}

func TestAFreshRobotLearnsWhatItCarries(t *testing.T) {
	settings, _, err := engine.Configure(delivery.Game{}, map[string]string{"map": "@..\n", "packages": "[((1,1), [Mk {uid=1, dest=(3,1), weight=7}])]"})
	if err != nil {
		t.Fatal(err)
	}
	table := newTable(delivery.Game{}, settings)
	for sitting := range 2 {
		r := newRobots(func(string) string { return `{"pick":[1]}` })
		ended, page := sit(t, table, r), visit(t, table)
		if sitting == 0 {
			page.say(page.asked(`"start"`), "{}")
			page.say(page.asked(`"turn":1`), `{"drop":[]}`)
			page.say(page.asked(`"turn":2`), `{"drop":[]}`)
			page.asked(`"turn":3`)
		} else {
			next(t, r.heard, func(m string) bool { return strings.Contains(m, `"packages":[{"id":1,"x":3,"y":1,"weight":7}]`) })
			if turn := next(t, r.heard, nil); !strings.Contains(turn, `"turn":3`) || !strings.Contains(turn, `{"type":"pick","package":1,`) {
				t.Errorf("the fresh robot heard %s", turn)
			}
		}
		page.Pause()
		next(t, ended, nil)
		page.close()
	}
}

func TestKeysReachASteeredRobotAndTheBattleWaitsForItsPerson(t *testing.T) {
	settings, _, err := engine.Configure(tanks.Game{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	table, r := newTable(tanks.Game{}, settings), newRobots(func(string) string { return "{}" })
	table.Spec.Seats[0].Programs = []*program.Program{{}}
	ended := sit(t, table, r)
	time.Sleep(10 * tanks.Game{}.Info().Pace)
	if len(r.heard) > 6 {
		t.Errorf("the battle began unwatched: %d messages", len(r.heard))
	}
	page := visit(t, table)
	next(t, page.items, func(i item) bool { return i.Frame != nil })
	page.say(0, `{"input":[{"type":"key_pressed","code":38}]}`)
	if heard := next(t, r.heard, func(m string) bool { return strings.Contains(m, `"input"`) }); !json.Valid([]byte(heard)) || !strings.HasSuffix(heard, `"input":[{"type":"key_pressed","code":38}]}`) {
		t.Errorf("the robot heard %s", heard)
	}
	page.Pause()
	next(t, ended, nil)
}

func TestAJournalOfOtherRulesIsRefused(t *testing.T) {
	table := newTable(fruitwar.Game{}, nil)
	table.Journal = [][]byte{[]byte(`[[{"player":5}]]`)}
	if end := next(t, sit(t, table, newRobots(func(string) string { return "{}" })), nil); !errors.Is(end.err, ErrJournal) {
		t.Error(end.err)
	}
}

func TestABattleResumesWhereItWasLeft(t *testing.T) {
	settings, _, err := engine.Configure(tanks.Game{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	table := newTable(tanks.Game{}, settings)
	watch := func(frames int) (seen []string) {
		ended, page := sit(t, table, newRobots(func(string) string { return `{"move":50,"turn":0.1}` })), visit(t, table)
		for range frames {
			seen = append(seen, string(next(t, page.items, func(i item) bool { return i.Frame != nil }).Frame))
			page.say(0, `{"move":-80,"gun":0.3}`)
		}
		page.Pause()
		if end := next(t, ended, nil); !errors.Is(end.err, ErrLeft) {
			t.Fatal(end.err)
		}
		page.close()
		return seen
	}
	if before, after := watch(10), watch(30); !slices.Equal(before, after[:10]) || before[8] == before[9] {
		t.Errorf("the battle was\n%v\nand came back as\n%v", before, after[:10])
	}
}

func TestAJournalHasALimit(t *testing.T) {
	s := &sitting{table: &Table{Save: func([]byte) error { return nil }}, journalBytes: maxJournal - 1000}
	for _, want := range []error{nil, ErrTooLong} {
		s.note([]engine.Reply{{Lines: [][]byte{make([]byte, 500)}}})
		if err := s.save(); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

// FuzzReply follows what a browser sends into the feed, and into a steered robot's message.
func FuzzReply(f *testing.F) {
	f.Add([]byte("{\n\"input\": [{\"type\":\"key_pressed\"}, \"\xff\"]}"))
	f.Fuzz(func(t *testing.T, reply []byte) {
		page := Page{Bus: events.NewBus()}
		heard := page.Bus.Subscribe(t.Context(), events.Of(events.TableReply))
		if page.Reply(0, reply) != nil {
			return
		}
		line := (<-heard).Table.Items[0]
		for _, made := range []string{`{"reply":` + line + "}", string(withInput([]byte(`{"turn":1}`), []string{line, line}))} {
			if !json.Valid([]byte(made)) || !utf8.ValidString(made) || strings.ContainsAny(made, "\r\n") {
				t.Fatalf("%q is not one line of JSON", made)
			}
		}
	})
}
