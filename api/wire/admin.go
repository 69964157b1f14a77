package wire

import (
	"time"

	"github.com/ringside-judge/ringside/engine"
)

// UserFilter chooses users.
type UserFilter struct {
	Name   string `query:"name" doc:"The user of this name, in any letter case."`
	Search string `query:"search" doc:"Users whose names hold this text, in any letter case."`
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
	Matches int64 `json:"matches"`
}

// Queue is what the judges have to do. Matches are queued only a little ahead of the workers.
type Queue struct {
	Queued  int64    `json:"queued"`
	Running int64    `json:"running"`
	Parked  int64    `json:"parked" doc:"Matches that kept failing. List them with status=parked."`
	Workers []Worker `json:"workers"`
	Series  []Series `json:"series" doc:"The newest 100 that are running."`
}

// Worker is a process that plays matches.
type Worker struct {
	Name      string    `json:"name"`
	Version   string    `json:"version"`
	Slots     int       `json:"slots"`
	Busy      int       `json:"busy"`
	Warm      int       `json:"warm" doc:"Its idle sandboxes."`
	Played    int64     `json:"played"`
	Trouble   string    `json:"trouble" doc:"Why it takes no work."`
	StartedAt time.Time `json:"started_at"`
	SeenAt    time.Time `json:"seen_at"`
}
