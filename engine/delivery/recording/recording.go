// Package recording turns what clients of the 2002 protocol saw into replays of Delivery, and merges them.
package recording

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/ringside-judge/ringside/engine/delivery"
)

// Recording is what is known of one game.
type Recording struct {
	board           delivery.Board
	capacity, money int64
	opening         []delivery.Place
	// replies go by turn, the first turn's first.
	replies [][]delivery.Report
	// stock starts where a package was seen, which for one that was moved is not where it began.
	stock    map[int64]delivery.Stock
	names    map[int64]string
	commands map[robotTurn]delivery.Command
	endings  map[int64]ending
	// kept is the length of the commands and replies that were read.
	kept int
}

// These bound a recording's memory. A log may be far longer, since it repeats a base's packages in every turn spent there.
const (
	maxKept     = 16 << 20
	maxPackages = 100_000
)

// keep counts what has just been added, and refuses a recording that has grown too large.
func (r *Recording) keep(length int) error {
	if r.kept += length; r.kept > maxKept || len(r.replies) > delivery.MaxTurns || len(r.stock) > maxPackages {
		return fmt.Errorf("the recording is over a limit: %d turns, %d packages, or %d MiB of commands and replies", delivery.MaxTurns, maxPackages, maxKept>>20)
	}
	return nil
}

type robotTurn struct {
	id   int64
	turn int
}

// ending is what a robot's epilogue said, and the turn that it closed.
type ending struct {
	turn   int
	reason string
}

func newRecording(board delivery.Board, capacity, money int64, opening []delivery.Place) *Recording {
	return &Recording{
		board: board, capacity: capacity, money: money, opening: opening,
		stock: map[int64]delivery.Stock{}, names: map[int64]string{},
		commands: map[robotTurn]delivery.Command{}, endings: map[int64]ending{},
	}
}

// DefaultName is the name of a robot that was given none.
func DefaultName(id int64) string { return fmt.Sprintf("Robot %d", id) }

// Merge adds what another recording knows. The order of merging makes no difference.
// After an error, the recording is of no further use.
func (r *Recording) Merge(other *Recording) error {
	if difference := r.merge(other); difference != "" {
		return fmt.Errorf("the recordings are of different games: %s", difference)
	}
	return nil
}

func (r *Recording) merge(other *Recording) (difference string) {
	switch {
	case !slices.Equal(r.board, other.board):
		return "their boards differ"
	case r.capacity != other.capacity || r.money != other.money:
		return "their robots start with different capacity or money"
	case !slices.Equal(r.opening, other.opening):
		return "their robots or start tiles differ"
	}
	for i := range min(len(r.replies), len(other.replies)) {
		if !slices.EqualFunc(r.replies[i], other.replies[i], sameReport) {
			return fmt.Sprintf("the events of turn %d differ", i+1)
		}
	}
	if len(other.replies) > len(r.replies) {
		r.replies = other.replies
	}
	if id, ok := unite(r.stock, other.stock, func(a, b delivery.Stock) bool { return a.Package == b.Package }); !ok {
		return fmt.Sprintf("package %d differs", id)
	}
	if at, ok := unite(r.commands, other.commands, func(a, b delivery.Command) bool { return a.String() == b.String() }); !ok {
		return fmt.Sprintf("robot %d's command in turn %d differs", at.id, at.turn)
	}
	if id, ok := unite(r.endings, other.endings, func(a, b ending) bool { return a == b }); !ok {
		return fmt.Sprintf("robot %d leaves them in different ways", id)
	}
	for id, name := range other.names {
		r.names[id] = min(cmp.Or(r.names[id], name), name)
	}
	for id, end := range r.endings {
		if end.turn < len(r.replies) && lists(r.replies[end.turn], id) {
			return fmt.Sprintf("robot %d leaves one in turn %d, and plays on in another", id, end.turn)
		}
	}
	return ""
}

// unite copies entries, and stops at the first key under which the maps disagree.
func unite[K comparable, V any](into, from map[K]V, same func(a, b V) bool) (K, bool) {
	for key, value := range from {
		if known, ok := into[key]; ok && !same(known, value) {
			return key, false
		}
	}
	maps.Copy(into, from)
	var none K
	return none, true
}

func sameReport(a, b delivery.Report) bool {
	return a.ID == b.ID && a.At == b.At && slices.Equal(a.Events, b.Events)
}

func lists(reply []delivery.Report, id int64) bool {
	_, found := slices.BinarySearchFunc(reply, id, func(r delivery.Report, id int64) int { return cmp.Compare(r.ID, id) })
	return found
}
