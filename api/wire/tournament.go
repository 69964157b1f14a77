package wire

import (
	"time"

	"github.com/ringside-judge/ringside/judge/tournament"
)

// Open is the status of a tournament that takes entries.
const Open = "open"

// TournamentRequest opens a tournament.
type TournamentRequest struct {
	Title      string              `json:"title"`
	Format     string              `json:"format,omitempty" doc:"round-robin (the default), swiss, single-elimination or double-elimination."`
	Games      int                 `json:"games,omitempty" doc:"Matches a pairing. The default is 10, rounded up so that every map is played from every seat."`
	Seats      int                 `json:"seats,omitempty" doc:"The default is the fewest that the game takes, and at least 2."`
	Rounds     int                 `json:"rounds,omitempty" doc:"For Swiss. The default is as many as a knockout has."`
	Seed       *int64              `json:"seed,omitempty"`
	Deadline   string              `json:"deadline,omitempty" doc:"As 2030-05-17T18:00, in the time zone, or in RFC 3339. With none, an organiser starts it."`
	TimeZone   string              `json:"time_zone,omitempty" doc:"Such as Europe/Berlin. The default is UTC."`
	Hidden     bool                `json:"hidden,omitempty" doc:"Keeps results and maps to the organisers until they reveal them."`
	Maps       []map[string]string `json:"maps,omitempty" doc:"Each is some settings to lay over the arena's, such as {\"map\":\"...\"}."`
	References []int64             `json:"references,omitempty" doc:"Robots or drafts that every entry also plays, for the grade export alone."`
}

// Tournament is a contest between one robot of each person or team.
type Tournament struct {
	ID          int64      `json:"id"`
	Arena       string     `json:"arena"`
	Title       string     `json:"title"`
	Status      string     `json:"status" doc:"open, running, finished or cancelled."`
	Reason      string     `json:"reason,omitempty" doc:"What it is waiting for."`
	Format      string     `json:"format"`
	Games       int        `json:"games"`
	Seats       int        `json:"seats"`
	Rounds      int        `json:"rounds,omitempty"`
	Seed        *int64     `json:"seed" doc:"Shown once it has ended and is not hidden."`
	Deadline    *time.Time `json:"deadline" doc:"With the offset of the time zone."`
	TimeZone    string     `json:"time_zone"`
	Hidden      bool       `json:"hidden"`
	Organiser   bool       `json:"organiser" doc:"Whether the caller is one."`
	Entrants    int        `json:"entrants" doc:"0 until it starts."`
	Played      int        `json:"played" doc:"This and the next two are not in lists."`
	Matches     int        `json:"matches" doc:"How many are expected."`
	SecondsLeft *int       `json:"seconds_left" doc:"An estimate from the rate so far."`
}

// Deadline is a time as TournamentRequest takes it.
type Deadline struct {
	Deadline string `json:"deadline"`
}

// Choice is the robot to enter, or 0 for the last one received.
type Choice struct {
	RobotID int64 `json:"robot_id"`
}

// Entry is a person or a team in a tournament.
type Entry struct {
	Name     string     `json:"name"`
	Mine     bool       `json:"mine"`
	Robot    *Robot     `json:"robot" doc:"Null for no entry."`
	Chosen   bool       `json:"chosen"`
	Deadline *time.Time `json:"deadline" doc:"With any extension. Only for organisers and the entry's own people."`
	Users    []int64    `json:"users"`
}

// TournamentStanding is how an entry has fared.
type TournamentStanding struct {
	Robot   string `json:"robot"`
	RobotID int64  `json:"robot_id,omitempty"`
	Version int    `json:"version,omitempty"`
	Name    string `json:"name,omitempty" doc:"Of the person or team."`
	Mine    bool   `json:"mine,omitempty"`
	tournament.Standing
}

// Results are a tournament's so far.
type Results struct {
	Standings []TournamentStanding  `json:"standings" doc:"Best first."`
	Pairings  []*tournament.Pairing `json:"pairings" doc:"They name entrants by their numbers in the standings."`
}

// Likeness is two sources that are alike.
type Likeness struct {
	A         Copy `json:"a"`
	B         Copy `json:"b"`
	Percent   int  `json:"percent"`
	Identical bool `json:"identical"`
}

// Copy is an entry, or a sample with no id.
type Copy struct {
	Name    string `json:"name"`
	RobotID int64  `json:"robot_id,omitempty"`
}
