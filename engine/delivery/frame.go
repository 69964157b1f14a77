package delivery

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	// A robot's commands that are longer than shortCommand share commandBudget in
	// the replay, and lose their ids after that. So it cannot fill the replay with them.
	shortCommand  = 64
	commandBudget = 1 << 20
	// fullReplay ends a game, well within what a replay file holds.
	fullReplay = 200 << 20
)

// Frame is one line of a replay. The first holds the board and the packages; the rest hold the robots.
type Frame struct {
	Turn int `json:"turn"`
	// Board has the northern row first.
	Board    Board `json:"board,omitempty"`
	Capacity int64 `json:"capacity,omitempty"`
	// Seats holds the id of each seat's robot, rising.
	Seats []int64 `json:"seats,omitempty"`
	// Packages are [id, x, y, destination x, destination y, weight].
	Packages [][6]int64 `json:"packages,omitempty"`
	// Partial means that the replay holds only what some robots saw.
	Partial bool `json:"partial,omitempty"`
	// Robots were alive when the turn began. They go by rising id.
	Robots []State `json:"robots"`
	// Unanswered means that the recording ended before the server told of the turn's events.
	Unanswered bool `json:"unanswered,omitempty"`
}

// State is a robot after a turn.
type State struct {
	Place
	Events  string `json:"events,omitempty"`
	Score   int64  `json:"score"`
	Money   int64  `json:"money"`
	Carried int    `json:"carried"`
	// Bid is 0 if no command is known.
	Bid       int64   `json:"bid,omitempty"`
	Command   string  `json:"command,omitempty"`
	Delivered []int64 `json:"delivered,omitempty"`
	Pushed    bool    `json:"pushed,omitempty"`
	// End is why the robot left the game in this turn.
	End string `json:"end,omitempty"`
}

// Stock lists the packages of the first frame.
func (f *Frame) Stock() []Stock {
	stock := make([]Stock, len(f.Packages))
	for i, p := range f.Packages {
		stock[i] = Stock{Package{p[0], Point{int(p[3]), int(p[4])}, p[5]}, Point{int(p[1]), int(p[2])}}
	}
	return stock
}

// CheckSeats says whether the first frame has a robot for each name of the replay's header.
func (f *Frame) CheckSeats(names []string) error {
	if len(f.Seats) != len(names) || len(f.Robots) == 0 {
		return errors.New("the replay's header and its first frame differ in their seats")
	}
	return nil
}

// Record is what a Framer is told of a robot's turn.
type Record struct {
	Report
	Command      Command
	Score, Money int64
	Carried      int
	Delivered    []int64
	Pushed       bool
	End          string
}

// Framer writes a game's frames. Each is valid until the next is begun.
type Framer struct {
	whole, live []byte
	size        int
	spent       map[int64]int
}

// Opening is the first frame.
func (f *Framer) Opening(opening Frame, stock []Stock, partial bool) []byte {
	opening.Partial = partial
	for _, s := range stock {
		opening.Packages = append(opening.Packages, [6]int64{s.ID, int64(s.From.X), int64(s.From.Y), int64(s.X), int64(s.Y), s.Weight})
	}
	f.spent = map[int64]int{}
	line, _ := json.Marshal(opening) // holds only numbers and strings
	return line
}

// Begin starts a turn's frame.
func (f *Framer) Begin(turn int) {
	f.whole = append(appendInt(f.whole[:0], `{"turn":`, turn), `,"robots":[`...)
	f.live = append(f.live[:0], f.whole...)
}

// Add adds a robot. Spectators get only what the other robots are told.
func (f *Framer) Add(r *Record) {
	b := appendPoint(appendInt(f.whole, `{"id":`, r.ID), r.At)
	if len(r.Events) > 0 {
		b = append(AppendEvents(append(b, `,"events":"`...), r.Events), '"')
	}
	f.live = append(append(f.live, b[len(f.whole):]...), "},"...)
	b = appendInt(appendInt(appendInt(b, `,"score":`, r.Score), `,"money":`, r.Money), `,"carried":`, r.Carried)
	if r.Command.Bid != 0 {
		b = append(f.appendAction(append(appendInt(b, `,"bid":`, r.Command.Bid), `,"command":"`...), r), '"')
	}
	if len(r.Delivered) > 0 {
		b = append(b, `,"delivered":[`...)
		for _, id := range r.Delivered {
			b = append(appendInt(b, "", id), ',')
		}
		b = append(dropComma(b), ']')
	}
	if r.Pushed {
		b = append(b, `,"pushed":true`...)
	}
	if r.End != "" {
		b = fmt.Appendf(b, `,"end":%q`, r.End)
	}
	b = append(b, "},"...)
	f.whole = b
}

func (f *Framer) appendAction(b []byte, r *Record) []byte {
	start := len(b)
	if b = r.Command.appendAction(b); len(b)-start > shortCommand {
		if f.spent[r.ID] += len(b) - start; f.spent[r.ID] > commandBudget {
			return b[:start+len("Pick")]
		}
	}
	return b
}

// End finishes the frame, and the one for spectators of a running match.
func (f *Framer) End(unanswered bool) (whole, live []byte) {
	if f.whole = append(dropComma(f.whole), ']'); unanswered {
		f.whole = append(f.whole, `,"unanswered":true`...)
	}
	f.whole, f.live = append(f.whole, '}'), append(dropComma(f.live), "]}"...)
	f.size += len(f.whole)
	return f.whole, f.live
}

// Full says that the replay has room for no more turns.
func (f *Framer) Full() bool { return f.size > fullReplay }

// ReadFrames checks and visits each frame. With it comes each of its robots' report, and the first frame.
func ReadFrames(frames [][]byte, visit func(first, f *Frame, reports []Report) error) error {
	if len(frames) == 0 {
		return errors.New("the replay has no frames")
	}
	var first *Frame
	positions := map[int64]Point{}
	for turn, line := range frames {
		f := &Frame{}
		if turn == 0 {
			first = f
		}
		reports, err := f.read(line, first, positions)
		if err != nil {
			return fmt.Errorf("frame %d is not a turn of Delivery: %w", turn, err)
		}
		f.Turn = turn
		if err := visit(first, f, reports); err != nil {
			return err
		}
	}
	return nil
}

func (f *Frame) read(line []byte, first *Frame, positions map[int64]Point) ([]Report, error) {
	err := json.Unmarshal(line, f)
	if err == nil && f == first {
		err = f.Board.Check()
	}
	if err != nil {
		return nil, err
	}
	if len(f.Seats) > MaxRecorded {
		return nil, fmt.Errorf("it has more than %d robots", MaxRecorded)
	}
	reports := make([]Report, len(f.Robots))
	told := 0
	for i, r := range f.Robots {
		if told += len(r.Events); told > MaxLine {
			return nil, errors.New("its events are longer than a line of the protocol")
		}
		if _, seated := slices.BinarySearch(first.Seats, r.ID); !seated {
			return nil, fmt.Errorf("robot %d has no seat", r.ID)
		}
		if strings.ContainsFunc(r.Command+r.End, func(c rune) bool { return c < ' ' || c > '~' }) {
			return nil, fmt.Errorf("robot %d's command or end is not plain text", r.ID)
		}
		if reports[i], err = ParseEvents(r.ID, positions[r.ID], r.Events); err != nil {
			return nil, err
		}
		reports[i].At, positions[r.ID] = r.Point, r.Point
	}
	return reports, nil
}
