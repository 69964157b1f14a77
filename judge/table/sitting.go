package table

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ringside-judge/ringside/engine"
)

// saveEvery is how often a game in real time is saved. Any other is saved whenever a person is asked.
const saveEvery = 2 * time.Second

// maxJournal bounds what a table keeps in the database and in memory, however long its players' replies are.
const maxJournal = 128 << 20

// sitting stands between the turn loop and a game. It keeps a journal of all replies, from
// which the game is brought back, shows the people their part, and sets the pace.
type sitting struct {
	engine.Game
	table *Table
	ctx   context.Context
	pace  time.Duration

	match engine.Match
	// people go by player: those who play it, and those who steer its robot.
	playing, steering map[int]*person
	pending           []engine.Request
	// past is the part of the journal that has yet to be played back.
	past [][]entry
	// fresh holds the robots that have missed the past.
	fresh map[int]bool
	// held is the step that waits while they are primed.
	held          *engine.Step
	begun         bool
	unsaved       [][]entry
	journalBytes  int
	saved, ticked time.Time
}

// entry is a reply as the journal keeps it. A page of the journal is a list of steps, each a list of entries.
type entry struct {
	Player  int           `json:"player"`
	Lines   [][]byte      `json:"lines,omitempty"`
	Cost    time.Duration `json:"cost,omitempty"`
	Failure *engine.Fault `json:"failure,omitempty"`
}

// New sets the game up, and returns the sitting as its match.
func (s *sitting) New(setup engine.Setup) (_ engine.Match, err error) {
	for _, page := range s.table.Journal {
		var steps [][]entry
		if err := json.Unmarshal(page, &steps); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrJournal, err)
		}
		s.past, s.journalBytes = append(s.past, steps...), s.journalBytes+len(page)
	}
	s.playing, s.steering, s.fresh = map[int]*person{}, map[int]*person{}, map[int]bool{}
	player := 0
	for i, seat := range setup.Seats {
		if p := s.table.people[i]; p != nil && len(s.table.Spec.Seats[i].Programs) == 0 {
			s.playing[player] = p
		} else if p != nil {
			s.steering[player] = p
		}
		player += seat.Players
	}
	s.match, err = s.Game.New(setup)
	return s, err
}

// The reasons why a game cannot go on.
var (
	ErrJournal = errors.New("the saved game does not fit the rules of this release")
	ErrTooLong = fmt.Errorf("the saved game is over the limit of %d MiB", maxJournal>>20)
)

// Step plays back one step of the past, or takes one in the present.
func (s *sitting) Step(replies []engine.Reply) (step engine.Step, err error) {
	if held := s.held; held != nil {
		s.held = nil
		return s.present(*held)
	}
	if len(s.past) > 0 && s.begun {
		// What the fresh robots made of the start message does not matter: the game has had its answers.
		replies, err = s.recall()
	} else if len(replies) > 0 {
		s.note(replies)
	}
	if err == nil {
		step, err = s.match.Step(replies)
	}
	if err != nil {
		return step, err
	}
	s.pending = step.Requests
	s.show(step)
	switch {
	case len(s.past) > 0 && !s.begun:
		step.Requests = slices.DeleteFunc(slices.Clone(step.Requests), func(r engine.Request) bool { return s.playing[r.Player] != nil })
		for _, request := range step.Requests {
			s.fresh[request.Player] = true
		}
		s.begun = true
		return step, nil
	case len(s.past) > 0:
		step.Requests = nil
		return step, nil
	}
	s.begun = true
	if primers := s.primers(step); len(primers) > 0 {
		s.held = new(step)
		return engine.Step{Turn: step.Turn, Requests: primers}, nil
	}
	return s.present(step)
}

func (s *sitting) primers(step engine.Step) (requests []engine.Request) {
	primer, ok := s.match.(engine.Primer)
	for _, request := range step.Requests {
		if ok && s.fresh[request.Player] && step.Result == nil {
			if request.Message = primer.Prime(request.Player); request.Message != nil {
				requests = append(requests, request)
			}
		}
	}
	return requests
}

func (s *sitting) recall() (replies []engine.Reply, err error) {
	if len(s.pending) == 0 {
		return nil, nil
	}
	entries := s.past[0]
	if s.past = s.past[1:]; !slices.EqualFunc(entries, s.pending, func(e entry, r engine.Request) bool {
		return e.Player == r.Player && (e.Failure != nil || len(e.Lines) == r.Lines)
	}) {
		return nil, ErrJournal
	}
	for _, e := range entries {
		replies = append(replies, engine.Reply{Player: e.Player, Lines: e.Lines, Cost: e.Cost, Failure: e.Failure})
		if p := s.playing[e.Player]; p != nil && s.pace == 0 && len(e.Lines) > 0 {
			p.recall(e.Lines[0])
		}
	}
	return replies, nil
}

func (s *sitting) note(replies []engine.Reply) {
	entries := make([]entry, len(replies))
	for i, reply := range replies {
		entries[i] = entry{Player: reply.Player, Cost: reply.Cost, Failure: reply.Failure}
		for _, line := range reply.Lines {
			entries[i].Lines = append(entries[i].Lines, bytes.Clone(line))
		}
	}
	s.unsaved = append(s.unsaved, entries)
}

func (s *sitting) save() error {
	if len(s.unsaved) == 0 || s.table.Save == nil {
		s.unsaved = nil
		return nil
	}
	page, err := json.Marshal(s.unsaved)
	if s.journalBytes+len(page) > maxJournal {
		return ErrTooLong
	}
	if err == nil {
		err = s.table.Save(page)
	}
	if err == nil {
		s.unsaved, s.saved, s.journalBytes = nil, time.Now(), s.journalBytes+len(page)
	}
	return err
}

// show gives each person what a spectator sees, and what their own seat is sent.
func (s *sitting) show(step engine.Step) {
	for _, p := range s.table.people {
		if len(step.Live) > 0 {
			p.add("frame", step.Live)
		}
	}
	for _, request := range step.Requests {
		if p := s.playing[request.Player]; p != nil {
			p.tell(request.Message, request.Lines > 0 && step.Result == nil)
		}
	}
}

// present saves and publishes a step, waits for its time, and readies its requests.
func (s *sitting) present(step engine.Step) (engine.Step, error) {
	asksPerson := slices.ContainsFunc(step.Requests, func(r engine.Request) bool { return s.playing[r.Player] != nil })
	if asksPerson && s.pace == 0 || time.Since(s.saved) > saveEvery {
		if err := s.save(); err != nil {
			return step, err
		}
	}
	for _, p := range s.table.people {
		p.publish()
	}
	if s.pace > 0 && len(step.Frame) > 0 && step.Result == nil {
		if err := s.keepPace(); err != nil {
			return step, err
		}
	}
	step.Requests = slices.Clone(step.Requests)
	for i := range step.Requests {
		request := &step.Requests[i]
		if recapper, ok := s.match.(engine.Recapper); ok && s.fresh[request.Player] {
			request.Message = recapper.Recap(request.Player, request.Message)
		}
		delete(s.fresh, request.Player)
		if p := s.steering[request.Player]; p != nil && request.Lines > 0 && !request.Startup {
			if inputs := p.takeInputs(); len(inputs) > 0 {
				request.Message = withInput(request.Message, inputs)
			}
		}
	}
	return step, nil
}

// withInput adds to a message the events of replies such as {"input":[...]}.
func withInput(message []byte, replies []string) []byte {
	var all []string
	for _, reply := range replies {
		var sent struct{ Input []json.RawMessage }
		_ = json.Unmarshal([]byte(reply), &sent) // any other reply holds no events
		for _, event := range sent.Input {
			all = append(all, string(event))
		}
	}
	return fmt.Appendf(nil, `%s,"input":[%s]}`, message[:len(message)-1], strings.Join(all, ","))
}

// keepPace waits for the next tick, and for everybody to be looking.
func (s *sitting) keepPace() error {
	for {
		wait := max(time.Until(s.ticked.Add(s.pace)), 0)
		s.ticked = time.Now().Add(wait)
		select {
		case <-time.After(wait):
		case <-s.ctx.Done():
			return context.Cause(s.ctx)
		}
		if !slices.ContainsFunc(s.table.People, func(seat int) bool { return !s.table.people[seat].isWatching() }) {
			return nil
		}
	}
}
