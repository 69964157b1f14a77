package wire

import (
	"time"

	"github.com/ringside-judge/ringside/engine"
)

// The statuses of a robot.
const (
	Pending     = "pending"
	Rejected    = "rejected"
	Active      = "active"
	Exceptional = "exceptional"
	Banned      = "banned"
	Retired     = "retired"
)

// Robot is one uploaded version of a program.
type Robot struct {
	ID       int64  `json:"id"`
	Arena    string `json:"arena"`
	Name     string `json:"name"`
	Version  int    `json:"version"`
	Language string `json:"language"`
	Status   string `json:"status" doc:"pending, rejected, active, exceptional, banned or retired. A draft that has built is retired."`
	Reason   string `json:"reason" doc:"Why the robot has its status. For the owner and admins only."`
	Held     bool   `json:"held" doc:"A held robot's matches kept failing. It gets no more until an admin reinstates it."`
	Owner    string `json:"owner"`
	OwnerID  int64  `json:"owner_id"`

	Rating      float64  `json:"rating"`
	Uncertainty *float64 `json:"uncertainty" doc:"The rating's standard deviation, where the system has one."`
	Tally
	TotalScore float64 `json:"total_score" doc:"The sum of its scores in ranked matches."`
	Rumble     *Rumble `json:"rumble,omitempty" doc:"Only in a rumble."`

	Built     bool          `json:"built" doc:"A robot that built and yet is rejected is outside the arena's limits."`
	About     *engine.About `json:"about,omitempty" doc:"The name, version and author that the robot declares, its code size and its number of players."`
	Classes   []Twin        `json:"classes,omitempty" doc:"Its active twins in the arena's weight classes. Only where one robot is asked for."`
	UploadKey string        `json:"upload_key,omitempty" doc:"The idempotency key that it came with. For the owner only."`

	Log          string        `json:"log" doc:"What the compiler said. For the owner and admins only."`
	Fault        *engine.Fault `json:"fault" doc:"Null unless the robot faulted. Its message is for the owner and admins only."`
	FaultMatchID *int64        `json:"fault_match_id"`
	BanReason    string        `json:"ban_reason,omitempty" doc:"For the owner and admins only."`

	Draft      bool      `json:"draft" doc:"A draft is private and never on the ladder."`
	Published  bool      `json:"published" doc:"Whether others may read and fork the source."`
	ForkedFrom *int64    `json:"forked_from"`
	CreatedAt  time.Time `json:"created_at"`
}

// Twin is a robot's entry in a weight class, which is a robot of its own.
type Twin struct {
	Arena   string `json:"arena"`
	RobotID int64  `json:"robot_id"`
}

// Tally counts ranked results.
type Tally struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// Rumble is how a robot stands against a rumble's active robots, each of which weighs the same.
type Rumble struct {
	APS         float64 `json:"aps" doc:"The average percentage score, which is also the rating."`
	PWIN        float64 `json:"pwin" doc:"The percentage of pairings won."`
	Survival    float64 `json:"survival" doc:"The average percentage of rounds won."`
	Pairings    int     `json:"pairings" doc:"How many of the active robots it has met."`
	PairingsWon int     `json:"pairings_won" doc:"Against how many of them its percentage score is above 50."`
}

// Standing is a robot on a leaderboard.
type Standing struct {
	Robot
	Rank  int     `json:"rank"`
	Trend float64 `json:"trend" doc:"The change of rating over the last 10 ranked matches."`
}

// RobotFilter chooses robots. Fields that are empty match all.
type RobotFilter struct {
	Arena     string `query:"arena"`
	Owner     int64  `query:"owner" doc:"A user's id."`
	Name      string `query:"name" doc:"With owner and arena, this lists a robot's versions."`
	Status    string `query:"status"`
	Published bool   `query:"published" doc:"Only the library: robots whose source may be read."`
	Drafts    bool   `query:"drafts" doc:"Your drafts, in place of other robots."`
	Held      bool   `query:"held" doc:"Only robots that are held for an admin."`
	Page
}

// RatingPoint is a robot's rating after one match.
type RatingPoint struct {
	MatchID int64   `json:"match_id"`
	Rating  float64 `json:"rating"`
	Delta   float64 `json:"delta"`
}

// Record is how a robot fared against one opponent.
type Record struct {
	OpponentID int64  `json:"opponent_id"`
	Opponent   string `json:"opponent"`
	Version    int    `json:"version"`
	Tally
	Percent  float64 `json:"percent" doc:"Its mean share of the two robots' scores."`
	Survival float64 `json:"survival" doc:"The mean percentage of rounds that it won."`
}

// HeadToHead holds the records of an arena's best robots against each other.
type HeadToHead struct {
	Robots []Standing `json:"robots"`
	Cells  [][]Tally  `json:"cells" doc:"cells[i][j] is how robots[i] fared against robots[j]."`
}

// File is one file of a robot's source.
type File struct {
	Path   string `json:"path"`
	Text   string `json:"text" doc:"Empty for a binary file."`
	Binary bool   `json:"binary"`
}

// ForkRequest asks for a copy of a robot.
type ForkRequest struct {
	Name string `json:"name,omitempty" doc:"The default is the original's name."`
}
