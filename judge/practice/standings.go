package practice

import (
	"time"

	"github.com/ringside-judge/ringside/judge/series"
	"github.com/ringside-judge/ringside/judge/stats"
)

// Standings add up a plain series. Robots are in the order given.
type Standings struct {
	Games  int
	Robots []Standing
}

// Standing is one robot's totals.
type Standing struct {
	Name string
	series.Record
	Score float64
	CPU   time.Duration
	// Seeds has a sample for each seed on which the robot has had every seat.
	Seeds  stats.Samples
	points float64 // on the present seed
}

// NewStandings starts with no games.
func NewStandings(robots []*Robot) *Standings {
	s := &Standings{}
	for _, robot := range robots {
		s.Robots = append(s.Robots, Standing{Name: robot.Name})
	}
	return s
}

// Add counts the next game of the series.
func (s *Standings) Add(p Played) {
	s.Games++
	for seat, robot := range p.Robots {
		own := &s.Robots[robot]
		own.Add(p.Result, seat)
		own.Score += p.Result.Seats[seat].Score
		own.CPU += p.Seats[seat].CPU
		if own.points += series.Points(p.Result, seat); s.Games%len(s.Robots) == 0 {
			own.Seeds.Add(own.points/float64(len(s.Robots)), 1)
			own.points = 0
		}
	}
}
