package match

import (
	"errors"
	"time"

	"github.com/ringside-judge/ringside/judge/procfs"
)

// Player is anything that answers a line with a line. One goroutine uses it at a time.
type Player interface {
	// Send queues a message and its newline. It never blocks on the player.
	Send(message []byte) error
	// Receive waits up to the given time for a line, which is valid until the next call.
	// It returns ErrNoReply, ErrLongLine, *Unasked or io.EOF for what the player did.
	Receive(wait time.Duration) ([]byte, error)
	// Log returns what the player has logged since the last call.
	Log() []byte
	// Sample looks at the player from outside.
	Sample() (Usage, error)
	// Pause stops the player's clock until the next Send.
	Pause() error
	// Hangup closes the player's input once all that is queued has gone out.
	Hangup()
	// Stop ends the player and frees all that it held. Log still works afterwards.
	Stop() (Usage, error)
}

// MaxLine is the longest line that a player may send.
const MaxLine = 1 << 20

// What Receive reports about a player.
var (
	ErrNoReply  = errors.New("no reply yet")
	ErrLongLine = errors.New("line too long")
)

// Unasked is a line that a player sent before it had read a message to answer.
type Unasked struct{ Line []byte }

func (*Unasked) Error() string { return "line out of turn" }

// Usage is a player's state, counted from its launch.
type Usage struct {
	CPU      time.Duration
	Activity procfs.Activity
	// Exit says how the main process ended ("exit status 1"), or is empty while it lives.
	Exit string
	// OutOfMemory is evidence that the player passed its memory limit.
	OutOfMemory bool
}
