package delivery

import (
	"errors"
	"strconv"
	"strings"

	"github.com/ringside-judge/ringside/engine"
)

// Command is what a robot does in a turn. It has exactly one of Move, Pick and
// Drop; an empty list that is not nil counts.
type Command struct {
	Bid  int64   `json:"bid"`
	Move string  `json:"move,omitzero"`
	Pick []int64 `json:"pick,omitzero"`
	Drop []int64 `json:"drop,omitzero"`
}

// Why a robot leaves the game.
const (
	Drowned      = "Water"
	OutOfMoney   = "Out of money"
	Malformed    = "Malformed command"
	TimedOut     = "Timeout"
	Disconnected = "Disconnected"
	GameOver     = "Game over"
)

// The replies by which a robot leaves the game without a fault.
const (
	QuitDone      = `{"quit":"done"}`
	QuitMalformed = `{"quit":"malformed"}`
)

// Affordable says whether the bid costs no more than the money.
func (c Command) Affordable(money int64) bool { return c.Bid <= money && c.Bid >= -money }

// Cost is the price of an affordable bid.
func (c Command) Cost() int64 { return max(c.Bid, -c.Bid) }

// String is the command in the 2002 protocol.
func (c Command) String() string {
	return string(c.appendAction(append(strconv.AppendInt(nil, c.Bid, 10), ' ')))
}

func (c Command) appendAction(b []byte) []byte {
	if c.Move != "" {
		return append(append(b, "Move "...), c.Move...)
	}
	verb, ids := "Pick", c.Pick
	if ids == nil {
		verb, ids = "Drop", c.Drop
	}
	b = append(b, verb...)
	for _, id := range ids {
		b = appendInt(b, " ", id)
	}
	return b
}

// ParseCommand reads a command of the 2002 protocol. Its error completes "the command ...".
func ParseCommand(line string) (Command, error) {
	if strings.Contains(line, "\r") {
		return Command{}, errors.New("holds a carriage return; a line ends with a line feed alone")
	}
	words := strings.FieldsFunc(line, func(r rune) bool { return r == ' ' })
	if len(words) < 2 {
		return Command{}, errors.New("is not a bid and then Move, Pick or Drop")
	}
	bid, ok := parseInt(words[0])
	if !ok || bid == 0 {
		return Command{}, errors.New("does not start with a bid, a whole number other than 0")
	}
	verb, rest := words[1], words[2:]
	if verb == "Move" {
		if len(rest) != 1 || !isDirection(rest[0]) {
			return Command{}, errors.New("wants one of N, E, S and W after Move")
		}
		return Command{Bid: bid, Move: rest[0]}, nil
	}
	ids := make([]int64, len(rest))
	for i, word := range rest {
		if ids[i], ok = parseInt(word); !ok {
			break
		}
	}
	switch {
	case verb != "Pick" && verb != "Drop":
		return Command{}, errors.New("wants Move, Pick or Drop after the bid")
	case !ok:
		return Command{}, errors.New("has a package id that is not a whole number")
	case verb == "Pick":
		return Command{Bid: bid, Pick: ids}, nil
	}
	return Command{Bid: bid, Drop: ids}, nil
}

func parseInt(word string) (int64, bool) {
	n, err := strconv.ParseInt(word, 10, 64)
	return n, err == nil && word[0] != '+'
}

// ReadReply turns a robot's JSON reply into its command, or else into the reason
// for which it leaves the game, with its fault if it has one.
func ReadReply(reply engine.Reply, turn int) (Command, string, *engine.Fault) {
	given := struct {
		Command
		Quit string `json:"quit"`
	}{Command: Command{Bid: 1}}
	fault := reply.Decode(turn, &given)
	switch {
	case fault != nil:
	case given.Quit == "malformed":
		return Command{}, Malformed, nil
	case given.Quit != "":
		return Command{}, Disconnected, nil
	case given.flaw() != "":
		fault = engine.IllegalReply(turn, reply.Lines[0], given.flaw())
	default:
		return given.Command, "", nil
	}
	return Command{}, reasonFor(fault), fault
}

func (c Command) flaw() string {
	actions := 0
	for _, given := range [...]bool{c.Move != "", c.Pick != nil, c.Drop != nil} {
		if given {
			actions++
		}
	}
	switch {
	case actions != 1:
		return `must have exactly one of "move", "pick" and "drop"; {"drop":[]} waits`
	case c.Move != "" && !isDirection(c.Move):
		return `must move "N", "E", "S" or "W"`
	case c.Bid == 0:
		return "bids 0; a bid is a whole number above or below 0"
	}
	return ""
}

func reasonFor(fault *engine.Fault) string {
	switch fault.Kind {
	case engine.Timeout, engine.TotalTimeout:
		return TimedOut
	case engine.Illegal, engine.Output:
		return Malformed
	}
	return Disconnected
}

func appendInt[N int | int64](b []byte, before string, n N) []byte {
	return strconv.AppendInt(append(b, before...), int64(n), 10)
}
