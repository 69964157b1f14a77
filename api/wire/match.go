package wire

import (
	"encoding/json"
	"time"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/replay"
)

// The statuses of a match and of a series.
const (
	Queued    = "queued"
	Running   = "running"
	Finished  = "finished"
	Cancelled = "cancelled"
	Parked    = "parked"
)

// Match is one play of a game.
type Match struct {
	ID       int64  `json:"id"`
	Game     string `json:"game"`
	Arena    string `json:"arena"`
	Seed     *int64 `json:"seed" doc:"Null until every match that uses it has ended."`
	Status   string `json:"status" doc:"queued, running, finished, cancelled or parked."`
	Turns    int    `json:"turns"`
	Seats    []Seat `json:"seats"`
	Kind     string `json:"kind" doc:"trial, ladder, series or tournament."`
	SeriesID *int64 `json:"series_id"`
	Ranked   bool   `json:"ranked"`
	Private  bool   `json:"private"`
	Pinned   bool   `json:"pinned" doc:"A pinned match keeps its replay and logs for good."`
	Voided   bool   `json:"voided" doc:"A voided match no longer counts towards ratings."`
	Error    string `json:"error,omitempty" doc:"Why the match is parked. For admins only."`

	GameVersion int `json:"game_version,omitempty" doc:"The upload of a custom game that the match was played with."`

	CreatedAt  time.Time  `json:"created_at"`
	FinishedAt *time.Time `json:"finished_at"`
}

// Seat is one robot's side of a match.
type Seat struct {
	Robot       string        `json:"robot"`
	RobotID     int64         `json:"robot_id"`
	Version     int           `json:"version"`
	Owner       string        `json:"owner"`
	OwnerID     int64         `json:"owner_id"`
	Score       float64       `json:"score"`
	Place       int           `json:"place" doc:"1 is best, and equal places are a draw. It is 0 until the match has finished."`
	RatingDelta float64       `json:"rating_delta"`
	CPUMS       int64         `json:"cpu_ms"`
	Fault       *engine.Fault `json:"fault" doc:"Null unless the robot faulted. Its message is for the owner and admins only."`

	Figures map[string]float64 `json:"figures,omitempty" doc:"The game's own measures of how the seat did."`
}

// MatchFilter chooses matches. Fields that are empty match all.
type MatchFilter struct {
	Series int64  `query:"series"`
	Robot  int64  `query:"robot"`
	Arena  string `query:"arena"`
	Status string `query:"status"`
	Page
}

// Frames is a replay as JSON.
type Frames struct {
	Header replay.Header     `json:"header" doc:"Its seed is 0 while the match's is hidden."`
	Frames []json.RawMessage `json:"frames"`
	Result engine.Result     `json:"result"`
}

// SeriesRecord is how one robot fared in a series.
type SeriesRecord struct {
	RobotID int64 `json:"robot_id"`
	Tally
}

// LogEntry is what a seat wrote to its log in one turn.
type LogEntry struct {
	Turn int    `json:"turn"`
	Text string `json:"text"`
}

// Drawing is one player's debug drawing in one turn.
type Drawing struct {
	Turn   int             `json:"turn"`
	Player int             `json:"player"`
	Shapes json.RawMessage `json:"shapes" doc:"As the game's protocol describes them."`
}

// SeriesRequest asks for matches between robots of one arena.
type SeriesRequest struct {
	Robots []int64 `json:"robots"`
	Games  int     `json:"games"`
	Ranked bool    `json:"ranked,omitempty" doc:"Only ranked matches change ratings. For admins."`
	Seed   *int64  `json:"seed,omitempty" doc:"From 0 to 2^53. Drawn at random if left out."`
}

// Series is a number of matches between the same robots.
type Series struct {
	ID         int64     `json:"id"`
	Status     string    `json:"status" doc:"running, finished or cancelled."`
	Reason     string    `json:"reason,omitempty" doc:"Why the series was cancelled."`
	Regression bool      `json:"regression"`
	Games      int       `json:"games"`
	Played     int       `json:"played"`
	Arena      string    `json:"arena"`
	Robots     []int64   `json:"robots"`
	Ranked     bool      `json:"ranked"`
	Private    bool      `json:"private"`
	OwnerID    int64     `json:"owner_id"`
	CreatedAt  time.Time `json:"created_at"`
}
