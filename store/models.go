package store

import (
	"time"

	"github.com/ringside-judge/ringside/engine"
)

// User owns robots and series. Names are unique whatever their letter case.
type User struct {
	ID    int64
	Name  string
	Admin bool
	// House marks the owner of the sample robots, which nobody signs in as.
	House     bool
	Banned    bool
	BanReason string
	CreatedAt time.Time
}

// Privileged says whether the user is free of quotas, and of the rules on who may meet whom.
func (u User) Privileged() bool { return u.Admin || u.House }

// Who may do something in an arena.
const (
	Everyone = "everyone"
	Users    = "users"
	Owners   = "owners"
	Admins   = "admins"
)

// Arena is a game with its settings and its own ladder.
type Arena struct {
	ID                       int64
	Name, Title, Description string
	Game                     string
	// Settings are what engine.Configure takes: the game's own, maps among them, and the limits.
	Settings map[string]string `gorm:"-"`
	// Languages are those allowed. None means all.
	Languages []string `gorm:"serializer:json"`
	// Seats is the size of a ladder match.
	Seats   int
	Private bool
	// Paused stops the ladder. Trials and series go on.
	Paused bool
	// Challenge, Publish and Replays say who may start a series, publish source and see replays.
	Challenge, Publish, Replays string
	// Rating names the rating system.
	Rating string
	// MaxRobots caps the active robots of each player.
	MaxRobots int
	// FaultLimit is the number of faults in ranked matches that makes a robot exceptional.
	FaultLimit int
	// SettleMatches is the number of ranked matches after which a robot's rating counts as settled.
	SettleMatches int
	engine.EntryLimits
	// ClassOf names the arena that this one is a weight class of.
	ClassOf string
	// Revision rises with each edit.
	Revision int64
	// LastSeq is the sequence number of the last rated match.
	LastSeq int64
	// Rerating is empty unless the ratings are to be computed again. Each cause of that sets a new random mark.
	Rerating  string
	CreatedAt time.Time
}

// The statuses of a robot.
const (
	Pending     = "pending"
	Rejected    = "rejected"
	Active      = "active"
	Exceptional = "exceptional"
	Banned      = "banned"
	Retired     = "retired"
)

// Tally counts rated results.
type Tally struct{ Wins, Draws, Losses int }

// Robot is one uploaded version of a program. The versions of one owner, arena and
// name are a line: at most one of them is active, and they hand one rating on.
type Robot struct {
	ID, ArenaID, OwnerID int64
	Name                 string
	// Version is 0 for a draft.
	Version              int
	Language, SourceHash string
	// Fingerprint is equal for the robots that one ban covers.
	Fingerprint string
	Status      string
	// Reason explains the status, or a hold, to the owner.
	Reason string
	Built  bool
	// Draft robots are never on the ladder. One that has built is retired, and so may play unranked.
	Draft      bool
	Published  bool
	ForkedFrom *int64
	// About is nil unless the build told something.
	About *engine.About `gorm:"serializer:json"`

	// Uncertainty is 0 in a rating system that has none.
	Rating, Uncertainty float64
	Tally
	// TotalScore sums its scores in rated matches.
	TotalScore float64
	// In a rumble, Survival is a mean over Pairings, the active opponents met, and so is Rating.
	Survival              float64
	Pairings, PairingsWon int

	// Faults counts those in ranked matches. Fault is the one that made the robot exceptional.
	Faults       int
	Fault        *engine.Fault `gorm:"serializer:json"`
	FaultMatchID *int64
	// Voids counts the matches that lost this robot's sandbox. RecentVoids fades with each sound match.
	Voids       int
	RecentVoids float64
	// Held robots get no matches until an admin reinstates them.
	Held bool
	// Tenure orders a line's versions by when they were last active; 0 means never.
	Tenure int
	// Withdrawn robots do not return by themselves.
	Withdrawn bool

	BanReason string
	// BannedFrom is the status that an unban restores.
	BannedFrom      string
	BannedWithOwner bool

	RequestKey string
	CreatedAt  time.Time
	// Log is what the compiler said.
	Log string
}

// Source is a robot's code, stored once however often it is uploaded.
type Source struct {
	Hash                     string `gorm:"primaryKey"`
	Language, Main, Protocol string
	Archive                  []byte
}

// Build is what a source compiled to. It can be made again at any time.
type Build struct {
	Key        string `gorm:"primaryKey"`
	SourceHash string
	UsedAt     time.Time
	Log        string
	Archive    []byte
}

// The statuses of a match. A series is Running, Finished or Cancelled.
const (
	Queued    = "queued"
	Running   = "running"
	Finished  = "finished"
	Cancelled = "cancelled"
	Parked    = "parked"
)

// The kinds of match are the first three, and the kinds of series the last two.
const (
	KindTrial      = "trial"
	KindLadder     = "ladder"
	KindSeries     = "series"
	KindRegression = "regression"
)

// Series is a number of matches between the same robots. Its matches are made as their turn nears.
type Series struct {
	ID, ArenaID, OwnerID int64
	Kind, Status         string
	// Reason says why the series was cancelled.
	Reason                   string
	Robots                   []int64 `gorm:"serializer:json"`
	Games, Scheduled, Played int
	Seed                     int64
	Ranked, Private          bool
	// Plan and Report are a regression's, as JSON. There is no report before the first result.
	Plan, Report []byte
	RequestKey   string
	CreatedAt    time.Time
	FinishedAt   *time.Time
}

// Match is one play of a game.
type Match struct {
	ID, ArenaID int64
	Kind        string
	// OwnerID is who asked for the match, or 0 for the ladder.
	OwnerID  int64
	SeriesID *int64
	// Number is the match's place in its series, from 0.
	Number                          int
	Seed                            int64
	Status                          string
	Ranked, Private, Pinned, Voided bool
	// Seq is the order in which the arena's matches were rated. It is nil if this one does not count.
	Seq   *int64
	Turns int
	// GameVersion is the upload of a custom game that the match was played with.
	GameVersion int
	// Attempt rises whenever the match is taken from a worker, so that a late result is refused.
	Attempt int
	// Failures counts the attempts that went wrong, and Error is the last cause.
	Failures   int
	WorkerID   int64
	Error      string
	CreatedAt  time.Time
	FinishedAt *time.Time
	Seats      []Seat
}

// Seat is one robot's side of a match.
type Seat struct {
	MatchID int64 `gorm:"primaryKey;autoIncrement:false"`
	Seat    int   `gorm:"primaryKey;autoIncrement:false"`
	RobotID int64
	Score   float64
	Place   int
	CPUMS   int64 `gorm:"column:cpu_ms"`
	// Seq repeats the match's, for a robot's history. The ratings are 0 without it.
	Seq                                         *int64
	RatingBefore, RatingAfter, UncertaintyAfter float64
	Fault                                       *engine.Fault      `gorm:"serializer:json"`
	Figures                                     map[string]float64 `gorm:"serializer:json"`
}

// Record is how a robot has fared against one opponent in rated matches. Each pair has two.
type Record struct {
	RobotID    int64 `gorm:"primaryKey;autoIncrement:false"`
	OpponentID int64 `gorm:"primaryKey;autoIncrement:false"`
	Tally
	// The sums are of each match's percentage score and survival.
	PercentSum, SurvivalSum float64
}

// Replay is a match's public record.
type Replay struct {
	MatchID int64 `gorm:"primaryKey;autoIncrement:false"`
	// Account pays for Size bytes, transcripts included: a user's id, LadderAccount or KeptAccount.
	Account, Size int64
	Data          []byte
}

// Transcript is a seat's input, replies and log, as match.Transcript marshals them.
type Transcript struct {
	MatchID int64 `gorm:"primaryKey;autoIncrement:false"`
	Seat    int   `gorm:"primaryKey;autoIncrement:false"`
	Data    []byte
}

// Worker is a process that plays matches. Its row is the lease on all that it has claimed.
type Worker struct {
	ID   int64 `gorm:"autoIncrement:false"`
	Name string
	// Node is the same after a restart on the same data folder.
	Node, Version     string
	Slots, Busy, Warm int
	Played            int64
	// Trouble says why the worker takes no work.
	Trouble string
	// Beats rises while the worker lives. Counting them needs no two clocks to agree.
	Beats             int64
	StartedAt, SeenAt time.Time
}
