// Package wire is what a server says in the 2002 contest's TCP protocol. It writes
// single spaces and no trailing one, which some real clients need, and reads any spacing.
package wire

import (
	"fmt"

	"github.com/ringside-judge/ringside/engine/delivery"
)

// Handshake is a client's first line.
const Handshake = "Player"

// Opening is what a client is told before the first turn.
type Opening struct {
	Board           delivery.Board
	ID              int64
	Capacity, Money int64
	// Robots go by rising id.
	Robots []delivery.Place
}

// Epilogue is a server's last word to a client. A Reader returns it as an error.
type Epilogue struct {
	ID     int64
	Reason string
	// Score and Money are -1 if the server did not say.
	Score, Money int64
}

func (e *Epilogue) Error() string { return fmt.Sprintf("robot %d left the game: %s", e.ID, e.Reason) }

// Append writes the epilogue's four lines.
func (e *Epilogue) Append(b []byte) []byte {
	return fmt.Appendf(b, "Robot %d died.\n*** Reason: %s\n*** Score : %d\n*** Money : %d\n", e.ID, e.Reason, e.Score, e.Money)
}

// Append writes the opening's lines.
func (o *Opening) Append(b []byte) []byte {
	b = fmt.Appendf(b, "%d %d\n", o.Board.Width(), len(o.Board))
	for _, row := range o.Board {
		b = append(append(b, row...), '\n')
	}
	b = fmt.Appendf(b, "%d %d %d\n", o.ID, o.Capacity, o.Money)
	return appendLine(b, o.Robots, func(b []byte, r delivery.Place) []byte {
		return fmt.Appendf(b, "#%d X %d Y %d", r.ID, r.X, r.Y)
	})
}

// AppendPackages writes the line of the packages on a robot's tile.
func AppendPackages(b []byte, packages []delivery.Package) []byte {
	return appendLine(b, packages, func(b []byte, p delivery.Package) []byte {
		return fmt.Appendf(b, "%d %d %d %d", p.ID, p.X, p.Y, p.Weight)
	})
}

// AppendReply writes the line that tells of a turn.
func AppendReply(b []byte, reports []delivery.Report) []byte {
	return appendLine(b, reports, func(b []byte, r delivery.Report) []byte {
		if b = fmt.Appendf(b, "#%d", r.ID); len(r.Events) > 0 {
			b = append(b, ' ')
		}
		return delivery.AppendEvents(b, r.Events)
	})
}

func appendLine[T any](b []byte, items []T, appendItem func([]byte, T) []byte) []byte {
	for i, item := range items {
		if i > 0 {
			b = append(b, ' ')
		}
		b = appendItem(b, item)
	}
	return append(b, '\n')
}
