package events

import (
	"slices"
	"time"
)

// Kind says what happened.
type Kind string

// The kinds of event that pages care about.
const (
	// MatchesFinished comes once for each commit of results, with their robots and series.
	MatchesFinished Kind = "matches_finished"
	// MatchesChanged means that matches were cancelled, parked or queued again.
	MatchesChanged Kind = "matches_changed"
	// RobotsChanged means that robots were submitted, or that their status changed.
	RobotsChanged Kind = "robots_changed"
	// SeriesChanged means that a series began or ended, or that a regression has a new report.
	SeriesChanged Kind = "series_changed"
	// ArenaChanged means that an arena was made or edited, or that its ratings were computed again.
	ArenaChanged Kind = "arena_changed"
	// Frame is a live frame. Only Watch asks for them.
	Frame Kind = "frame"
)

// The kinds of event that pass between the dispatcher and the workers.
const (
	WorkersChanged Kind = "workers_changed"
	JobSent        Kind = "job_sent"
	JobTaken       Kind = "job_taken"
	JobStalled     Kind = "job_stalled"
	JobDone        Kind = "job_done"

	watching Kind = "watching"
)

// Event names what changed, by id. It is not fit for the public as it is: it names private things too.
type Event struct {
	Kind    Kind    `json:"kind"`
	Arena   int64   `json:"arena,omitempty"`
	Robots  []int64 `json:"robots,omitempty"`
	Series  []int64 `json:"series,omitempty"`
	Matches []int64 `json:"matches,omitempty"`
	Frame   []byte  `json:"frame,omitempty"`
	Job     Job     `json:"job,omitzero"`
	Table   Table   `json:"table,omitzero"`
}

// Job is a worker's task, and what came of it.
type Job struct {
	Worker int64 `json:"worker"`
	ID     int64 `json:"id"`
	Played int   `json:"played"`
	// Took is the time spent playing, and Launching the time before it in which the robots were started.
	Took      time.Duration `json:"took"`
	Launching time.Duration `json:"launching"`
}

// Of accepts the events of some kinds.
func Of(kinds ...Kind) func(Event) bool {
	return func(e Event) bool { return slices.Contains(kinds, e.Kind) }
}
