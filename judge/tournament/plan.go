// Package tournament says who meets whom and who has won. All follows from a plan and the results
// so far, whatever their order, so a restart or another number of workers changes nothing.
package tournament

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/internal/suggest"
	"github.com/ringside-judge/ringside/judge/series"
)

// The formats.
const (
	RoundRobin        = "round-robin"
	Swiss             = "swiss"
	SingleElimination = "single-elimination"
	DoubleElimination = "double-elimination"
)

// The limits of a tournament.
const (
	MaxEntrants = 1000
	MaxGames    = 1000
	MaxRounds   = 100
	MaxMatches  = 1_000_000
)

const defaultGames = 10

// Plan is all that is fixed when a tournament starts. Entrants are numbered from 0, in the order of their seeding.
type Plan struct {
	Format string
	// Seats is the size of a table, and Games the number of matches at each.
	Seats, Games int
	// Rounds is for Swiss. With 0 there are as many as a knockout would have.
	Rounds int
	// References are robots that every entrant plays first, outside the standings. Their numbers follow the entrants'.
	Entrants, References int
	Seed                 int64
}

// Complete fills in the defaults for a game and a number of maps, and checks the plan.
func (p Plan) Complete(game engine.Info, maps int) (Plan, error) {
	p.Format, p.Seats = cmp.Or(p.Format, RoundRobin), cmp.Or(p.Seats, max(2, game.MinSeats))
	if formats := []string{RoundRobin, Swiss, SingleElimination, DoubleElimination}; !slices.Contains(formats, p.Format) {
		return p, suggest.Unknown("format", p.Format, formats)
	}
	if err := cmp.Or(game.CheckSeats(p.Seats), series.CheckSeed(p.Seed)); err != nil {
		return p, err
	}
	cycle := p.Seats * max(maps, 1)
	p.Games = cmp.Or(p.Games, (defaultGames+cycle-1)/cycle*cycle)
	switch {
	case p.Seats < 2:
		return p, fmt.Errorf("seats is %d, want 2 or more", p.Seats)
	case p.Knockout() && p.Seats > 2:
		return p, fmt.Errorf("elimination takes 2 seats, not %d: choose %s or %s", p.Seats, RoundRobin, Swiss)
	case p.Games < 1 || p.Games > MaxGames:
		return p, fmt.Errorf("games is %d, want 1 to %d", p.Games, MaxGames)
	case maps > 1 && p.Games < cycle:
		return p, fmt.Errorf("games is %d, and %d maps from %d seats take at least %d", p.Games, maps, p.Seats, cycle)
	case p.Rounds < 0 || p.Rounds > MaxRounds:
		return p, fmt.Errorf("rounds is %d, want 1 to %d", p.Rounds, MaxRounds)
	}
	return p, p.CheckSize()
}

// CheckSize is the part of the checks that waits for the number of entrants.
func (p Plan) CheckSize() error {
	switch {
	case p.Entrants > MaxEntrants:
		return fmt.Errorf("there are %d entries, and the limit is %d", p.Entrants, MaxEntrants)
	case p.Matches() > MaxMatches:
		return fmt.Errorf("that makes %d matches, and the limit is %d: choose fewer games or another format", p.Matches(), MaxMatches)
	}
	return nil
}

// Knockout says whether losers leave.
func (p Plan) Knockout() bool { return p.Format == SingleElimination || p.Format == DoubleElimination }

// Matches is how many there are if nobody is banned and no final is played again.
func (p Plan) Matches() int {
	if p.Entrants < p.Seats {
		return p.ReferenceMatches()
	}
	tables := p.Entrants - 1
	switch {
	case p.Format == DoubleElimination:
		tables *= 2
	case p.Format == Swiss:
		tables = p.swissRounds() * (p.Entrants / p.Seats)
	case p.Format == RoundRobin && p.Seats == 2:
		tables = p.Entrants * (p.Entrants - 1) / 2
	case p.Format == RoundRobin:
		tables = len(balancedTables(p.Entrants, p.Seats))
	}
	return p.ReferenceMatches() + tables*p.Games
}

// ReferenceMatches is how many of the first matches are against references.
func (p Plan) ReferenceMatches() int { return p.Entrants * p.References * p.Games }

// Map says which of so many maps a match is on. A map lasts for one seed, and so for a whole turn of the seats.
func (p Plan) Map(number, maps int) int { return number % p.Games / p.Seats % maps }

func (p Plan) swissRounds() int { return cmp.Or(p.Rounds, log2(p.Entrants)) }

// log2 rounds up.
func log2(n int) int { return bits.Len(uint(max(n, 1) - 1)) }

// Draw seeds entries by lot.
func Draw[T any](seed int64, entries []T) {
	engine.NewRand(seed, "seeding").Shuffle(len(entries), func(i, j int) { entries[i], entries[j] = entries[j], entries[i] })
}
