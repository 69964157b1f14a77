package wire

import (
	"time"

	"github.com/ringside-judge/ringside/engine"
)

// UserFilter chooses users.
type UserFilter struct {
	Name string `query:"name" doc:"The user of this name, in any letter case."`
	Page
}

// Role says whether a user is an admin.
type Role struct {
	Admin bool `json:"admin"`
}

// FaultReport is one fault, with where it happened.
type FaultReport struct {
	MatchID int64        `json:"match_id"`
	Seat    int          `json:"seat"`
	RobotID int64        `json:"robot_id"`
	Robot   string       `json:"robot"`
	Owner   string       `json:"owner"`
	Arena   string       `json:"arena"`
	Fault   engine.Fault `json:"fault"`
	At      time.Time    `json:"at"`
}

// AuditEntry is one thing that an admin did.
type AuditEntry struct {
	ID     int64     `json:"id"`
	At     time.Time `json:"at"`
	Actor  string    `json:"actor"`
	Action string    `json:"action"`
	Target string    `json:"target"`
	Detail string    `json:"detail"`
}

// Voided says how many matches no longer count.
type Voided struct {
	Matches int `json:"matches"`
}
