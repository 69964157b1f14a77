package wire

import (
	"time"

	"github.com/ringside-judge/ringside/judge/stats"
)

// Student is a row of a roster.
type Student struct {
	Row    int64  `json:"row"`
	ID     string `json:"id"`
	Name   string `json:"name"`
	Email  string `json:"email"`
	Team   string `json:"team"`
	User   string `json:"user" doc:"The account that used their invite, if any."`
	Invite string `json:"invite,omitempty" doc:"A link for one use, shown only when it is made."`
}

// ClassStanding is an active robot by a fit over all of a season's ranked matches.
type ClassStanding struct {
	Place   int     `json:"place"`
	RobotID int64   `json:"robot_id"`
	Robot   string  `json:"robot"`
	Version int     `json:"version"`
	Owner   string  `json:"owner"`
	OwnerID int64   `json:"owner_id"`
	Team    string  `json:"team"`
	Rating  float64 `json:"rating" doc:"On the ladder."`
	stats.Strength
	Tally
}

// Season is one that has ended.
type Season struct {
	ID        int64           `json:"id"`
	Arena     string          `json:"arena"`
	Title     string          `json:"title"`
	EndedAt   time.Time       `json:"ended_at"`
	Standings []ClassStanding `json:"standings,omitempty" doc:"Not in lists."`
}

// SeasonRequest ends a season.
type SeasonRequest struct {
	Title string `json:"title" doc:"What to call the season that ends."`
}
