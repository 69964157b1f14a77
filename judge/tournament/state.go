package tournament

import (
	"cmp"
	"slices"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/series"
)

// Result is a match. Match is the caller's name for it, and it has no Seats until it is played.
type Result struct {
	Match int64
	Seats []engine.Outcome
}

// Ban takes an entrant out, from the round that holds the match numbered At.
// That must be the first match that had no result at the time, or an earlier one of its round.
type Ban struct {
	Entrant, At int
}

// Pairing is some entrants at one table. An entrant alone has a bye.
type Pairing struct {
	Round    int    `json:"round" doc:"From 1."`
	Bracket  string `json:"bracket,omitempty" doc:"In a knockout: winners, losers or final."`
	Entrants []int  `json:"entrants"`
	// Points and each match's go by entrant.
	Points  []float64 `json:"points"`
	Matches []Played  `json:"matches"`
	Forfeit bool      `json:"forfeit" doc:"An entrant was banned, so none of these matches count."`
	Winner  *int      `json:"winner" doc:"In a knockout, the entrant who goes on."`

	first int
	// outcomes are those of all its matches in a row, each match's by entrant.
	outcomes []engine.Outcome
}

// Played is a match of a pairing.
type Played struct {
	Match  int64     `json:"match"`
	Points []float64 `json:"points" doc:"The share of the table that each entrant beat, a draw being half."`
}

// State is a tournament as far as its results lead.
type State struct {
	Plan
	// Pairings are those drawn so far, byes among them.
	Pairings []*Pairing
	// Known is the number of matches in them, and against references.
	Known int
	Round int
	Done  bool

	results []Result
	bans    []Ban
	// tables are the pairings that have matches, in the order of their numbers.
	tables []*Pairing
	// reached is the round in which each entrant left a knockout.
	reached map[int]int
}

// Derive plays a tournament through, up to the first round that lacks a result. Results go by the number of their match.
func Derive(plan Plan, results []Result, bans []Ban) *State {
	s := &State{Plan: plan, results: results, bans: bans, reached: map[int]int{}}
	switch {
	case !s.seat(s.references()): // they are a round of their own, so that a ban's round is the one being played
	case plan.Entrants < plan.Seats:
		s.Done = true
	case plan.Format == Swiss:
		s.Done = s.swiss()
	case plan.Knockout():
		s.Done = s.knockout()
	default:
		s.Done = s.play(s.roundRobin())
	}
	s.results = nil
	return s
}

func (s *State) references() (round []*Pairing) {
	for entrant := range s.Entrants {
		for reference := range s.References {
			round = append(round, &Pairing{Entrants: append([]int{entrant}, slices.Repeat([]int{s.Entrants + reference}, s.Seats-1)...)})
		}
	}
	return round
}

// play adds a round, and says whether it is over.
func (s *State) play(round []*Pairing) bool {
	s.Round++
	s.Pairings = append(s.Pairings, round...)
	return s.seat(round)
}

// seat numbers a round's matches and counts their results. It says whether none is missing.
func (s *State) seat(round []*Pairing) (over bool) {
	for _, p := range round {
		p.Round, p.first, p.Points, p.Matches = s.Round, s.Known, make([]float64, len(p.Entrants)), []Played{}
		if len(p.Entrants) > 1 {
			s.tables, s.Known = append(s.tables, p), s.Known+s.Games
		}
	}
	over = true
	for _, p := range round {
		p.Forfeit = slices.ContainsFunc(p.Entrants, s.out)
		if len(p.Entrants) > 1 && !p.Forfeit {
			s.count(p)
			over = over && len(p.Matches) == s.Games
		}
	}
	return over
}

// out says whether an entrant was banned before the end of the last round that is drawn.
func (s *State) out(entrant int) bool {
	return slices.ContainsFunc(s.bans, func(b Ban) bool { return b.Entrant == entrant && b.At < s.Known })
}

func (s *State) count(p *Pairing) {
	results := s.results[min(p.first, len(s.results)):min(p.first+s.Games, len(s.results))]
	outcomes, points := make([]engine.Outcome, len(results)*s.Seats), make([]float64, len(results)*s.Seats)
	p.Matches = make([]Played, 0, len(results))
	for game, result := range results {
		if result.Seats == nil {
			continue
		}
		from, to := len(p.outcomes), len(p.outcomes)+s.Seats
		table, played := outcomes[from:to], Played{Match: result.Match, Points: points[from:to]}
		for seat, outcome := range faultsLast(result.Seats) {
			table[(seat+game)%s.Seats] = outcome
		}
		for i := range table {
			played.Points[i] = series.Points(engine.Result{Seats: table}, i)
			p.Points[i] += played.Points[i]
		}
		p.Matches, p.outcomes = append(p.Matches, played), outcomes[:to]
	}
}

// faultsLast puts the seats that faulted behind all others, whatever the game made of their scores.
func faultsLast(seats []engine.Outcome) []engine.Outcome {
	if !slices.ContainsFunc(seats, func(o engine.Outcome) bool { return o.Fault != nil }) {
		return seats
	}
	merits := make([]float64, len(seats))
	for i, seat := range seats {
		if merits[i] = -float64(seat.Place); seat.Fault != nil {
			merits[i] = -float64(len(seats) + 1)
		}
	}
	placed := slices.Clone(seats)
	for i, ranked := range engine.Ranked(0, merits, nil).Seats {
		if placed[i].Place = ranked.Place; placed[i].Fault != nil {
			placed[i].Place = max(ranked.Place, 2)
		}
	}
	return placed
}

// Game is the match with a number below Known; its robots are entrants.
// All tables of a round have the same seeds.
func (s *State) Game(number int) series.Game {
	p := s.tables[number/s.Games]
	game := series.Rotation(engine.DeriveSeed(s.Seed, "round", p.Round), s.Seats, number%s.Games)
	for seat, i := range game.Robots {
		game.Robots[seat] = p.Entrants[i]
	}
	return game
}

// AgainstReferences is the share of the points that an entrant took from the references, if it has played any.
func (s *State) AgainstReferences(entrant int) (share float64, played bool) {
	points, matches := 0.0, 0
	for _, p := range s.tables[entrant*s.References:][:s.References] {
		points, matches = points+p.Points[0], matches+len(p.Matches)
	}
	return points / float64(cmp.Or(matches, 1)), matches > 0
}
