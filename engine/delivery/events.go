package delivery

import (
	"fmt"
	"strings"

	"github.com/ringside-judge/ringside/engine"
)

// The kinds of event besides a move, whose kind is its direction.
const (
	Picked  = 'P'
	Dropped = 'D'
	// placed puts a robot on a tile. Only other servers send it.
	placed = 'X'
)

// Event is one thing that a robot did or suffered.
type Event struct {
	Kind    byte
	Package int64
	// At is where the robot stood afterwards.
	At Point
}

// Report is one robot's part in a turn, as every robot learns it.
type Report struct {
	ID int64
	// At is where the robot stood after the turn.
	At     Point
	Events []Event
}

// AppendEvents writes events as the 2002 protocol does.
func AppendEvents(b []byte, events []Event) []byte {
	for i, e := range events {
		if i > 0 {
			b = append(b, ' ')
		}
		switch b = append(b, e.Kind); e.Kind {
		case Picked, Dropped:
			b = appendInt(b, " ", e.Package)
		case placed:
			b = appendInt(appendInt(b, " ", e.At.X), " Y ", e.At.Y)
		}
	}
	return b
}

// ParseEvents reads the events of a robot that stood at a point. A placing that changes nothing is left out.
func ParseEvents(id int64, at Point, text string) (Report, error) {
	report := Report{ID: id, At: at}
	for words := strings.Fields(text); len(words) > 0; {
		e, used := readEvent(words, report.At)
		if used == 0 {
			return Report{}, fmt.Errorf("robot %d has no such event as %s", id, engine.Quote([]byte(words[0])))
		}
		if e.Kind != placed || e.At != report.At {
			report.Events = append(report.Events, e)
		}
		report.At, words = e.At, words[used:]
	}
	return report, nil
}

// readEvent says how many words the first event takes, or 0 if they start with none.
func readEvent(words []string, at Point) (Event, int) {
	kind := words[0][0]
	switch word := words[0]; {
	case isDirection(word):
		return Event{Kind: kind, At: at.Next(kind)}, 1
	case (word == "P" || word == "D") && len(words) >= 2:
		if id, ok := parseInt(words[1]); ok {
			return Event{Kind: kind, Package: id, At: at}, 2
		}
	case word == "X" && len(words) >= 4 && words[2] == "Y":
		x, okX := parseInt(words[1])
		y, okY := parseInt(words[3])
		if okX && okY && min(x, y) >= 1 && max(x, y) <= MaxSide {
			return Event{Kind: kind, At: Point{int(x), int(y)}}, 4
		}
	}
	return Event{}, 0
}
