package fortress

import (
	"encoding/json"
	"strconv"
)

// Message is any line that a robot is sent.
type Message struct {
	Type string `json:"type"`
	// Seat and Rules come with "start".
	Seat  int    `json:"seat"`
	Rules *Rules `json:"rules"`
	// Turn is the round, from 1.
	Turn int `json:"turn"`
	// Pieces, if there, is the whole view. It already shows the effect of Moves.
	Pieces []Piece `json:"pieces"`
	// Moves are those made since the robot's last message.
	Moves []Move `json:"moves"`
	// Barred is a move that the rule on repetition forbids now.
	Barred *Order `json:"barred"`
	// Refused says why the last reply changed nothing, or at the end why it lost the match.
	Refused string `json:"refused"`
	Ending
}

// Ending is how a match ended.
type Ending struct {
	Reason   Reason         `json:"reason"`
	Scores   [sides]float64 `json:"scores"`
	Material [sides]int     `json:"material"`
}

// Reason is why a match ended.
type Reason string

// The reasons.
const (
	KingTaken Reason = "king"
	NoFlags   Reason = "no_flags"
	NoMoves   Reason = "no_moves"
	Limit     Reason = "limit"
	Surrender Reason = "surrender"
	BadSetup  Reason = "setup"
	Illegal   Reason = "illegal"
	Timeout   Reason = "timeout"
	Exit      Reason = "exit"
)

// Order is a robot's reply to a turn.
type Order struct {
	ID        int   `json:"id,omitempty"`
	To        []int `json:"to,omitempty"`
	Surrender bool  `json:"surrender,omitempty"`
	// Counted is for UCC agents, whose opponent hears whether they spelt out a distance of 1.
	Counted bool `json:"counted,omitempty"`
	// Unreadable is what an old program said, when its adapter could make no move of it.
	Unreadable string `json:"unreadable,omitempty"`
	// Adapted marks an old program's order. Its own system never took more than the game for an illegal move, so that is no fault.
	Adapted bool `json:"adapted,omitempty"`
}

// Setup is a robot's reply to "start". Without an army, the judge draws one.
type Setup struct {
	Army       []Placement `json:"army,omitempty"`
	Unreadable string      `json:"unreadable,omitempty"`
}

// Follow brings a view up to date with a turn's or the end's message. The view is nil at first.
func (m *Message) Follow(rules *Rules, view *Position) (*Position, error) {
	if m.Pieces != nil || view == nil {
		return NewPosition(rules, m.Pieces)
	}
	for _, move := range m.Moves {
		if !view.Apply(move) {
			return nil, errMisfit
		}
	}
	return view, nil
}

// appendMove writes a move's fields by hand, since it is done for every turn.
func appendMove(b []byte, turn int, m Move) []byte {
	b = appendInt(b, `{"turn":`, turn)
	b = appendInt(b, `,"seat":`, m.Seat)
	b = appendInt(b, `,"id":`, m.ID)
	b = appendSquare(b, `,"from":[`, m.From)
	b = appendSquare(b, `,"to":[`, m.To)
	b = append(append(append(b, `,"result":"`...), m.Result...), '"')
	if m.Rank != Unknown {
		b = appendInt(b, `,"rank":`, int(m.Rank))
	}
	if m.Defender != Unknown {
		b = appendInt(b, `,"defender":`, int(m.Defender))
	}
	if m.Counted {
		b = append(b, `,"counted":true`...)
	}
	return append(b, '}')
}

func appendSquare(b []byte, before string, s Square) []byte {
	return append(appendInt(appendInt(b, before, s[0]), ",", s[1]), ']')
}

func appendInt(b []byte, before string, n int) []byte {
	return strconv.AppendInt(append(b, before...), int64(n), 10)
}

func appendJSON(b []byte, before string, v any) []byte {
	text, _ := json.Marshal(v) // this package's own plain types
	return append(append(b, before...), text...)
}
