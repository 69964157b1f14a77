package wire

import (
	"encoding/json"
	"time"
)

// The statuses of a table, besides Finished and Cancelled.
const (
	Inviting = "inviting"
	Playable = "playable"
)

// TableRequest opens a game in which the caller takes a seat.
type TableRequest struct {
	Arena     string            `json:"arena"`
	Opponents []int64           `json:"opponents" doc:"A robot's id for each other seat, or 0 for a person who joins by the link."`
	Seat      int               `json:"seat,omitempty" doc:"Yours, from 0."`
	Steer     int64             `json:"steer,omitempty" doc:"In a game in real time: a robot that plays your seat, and is sent your keys and mouse."`
	Settings  map[string]string `json:"settings,omitempty" doc:"The game's own, in place of the arena's."`
}

// Table is an unranked game in which people take seats. Only they see it.
type Table struct {
	ID        int64       `json:"id"`
	Arena     string      `json:"arena"`
	Game      string      `json:"game"`
	Status    string      `json:"status" enum:"inviting,playable,finished,cancelled"`
	Reason    string      `json:"reason,omitempty" doc:"Why it was cancelled."`
	Seat      int         `json:"seat" doc:"Yours."`
	Seats     []TableSeat `json:"seats"`
	Link      string      `json:"link,omitempty" doc:"While a seat is free: the page at which another user takes it."`
	CreatedAt time.Time   `json:"created_at"`
}

// TableSeat is one side of a table. Score and place are 0 until it has finished.
type TableSeat struct {
	Name    string  `json:"name"`
	Person  bool    `json:"person"`
	RobotID int64   `json:"robot_id,omitempty"`
	Score   float64 `json:"score"`
	Place   int     `json:"place"`
}

// TableReply is a person's answer to a message.
type TableReply struct {
	Ask   int             `json:"ask,omitempty" doc:"The message's own number. A game in real time needs none."`
	Reply json.RawMessage `json:"reply" doc:"What a robot would answer."`
}

// Picture is uploaded art for a piece.
type Picture struct {
	Piece string `json:"piece"`
	Own   bool   `json:"own" doc:"Yours, which only you see, and not the arena's."`
	URL   string `json:"url" doc:"A PNG, as a data URL."`
}
