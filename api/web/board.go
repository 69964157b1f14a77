package web

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/judge/tournament"
)

const (
	// crossSize is how many of the best entries a cross table holds. Each entry's own page has all its pairings.
	crossSize = 40
	// A brief board has so many of the best entries, and so many pairings in a round.
	briefRows, briefPairings = 100, 50
)

// board lays a tournament's results out, for the server's pages and for a static site alike.
type board struct {
	wire.Results
	Format string
	// Brief is for a page that a large class keeps loading. It links to the whole.
	Brief bool
	// entryPage and matchPage are addresses with a %d for the entrant or the match.
	entryPage, matchPage string
	byEntrant            map[int]*wire.TournamentStanding
	// low and high span all intervals.
	low, high float64
}

func newBoard(results wire.Results, format, entryPage, matchPage string) *board {
	b := &board{Results: results, Format: format, entryPage: entryPage, matchPage: matchPage, byEntrant: map[int]*wire.TournamentStanding{}, low: 1499, high: 1501}
	for i, row := range results.Standings {
		b.byEntrant[row.Entrant] = &results.Standings[i]
		if !row.Banned {
			b.low, b.high = min(b.low, row.Strength.Strength-row.Margin), max(b.high, row.Strength.Strength+row.Margin)
		}
	}
	return b
}

// Of is an entrant's standing.
func (b *board) Of(entrant int) *wire.TournamentStanding { return b.byEntrant[entrant] }

// Entry is the address of an entrant's page.
func (b *board) Entry(entrant int) string { return fmt.Sprintf(b.entryPage, entrant) }

// Match is the address of a replay.
func (b *board) Match(id int64) string { return fmt.Sprintf(b.matchPage, id) }

// Interval is the low end, the estimate and the high end of a strength, in percent of the span of all.
func (b *board) Interval(row wire.TournamentStanding) (at [3]string) {
	for i := range at {
		at[i] = fmt.Sprintf("%.1f%%", 100*(row.Strength.Strength+float64(i-1)*row.Margin-b.low)/(b.high-b.low))
	}
	return at
}

// brief keeps the best of some rows, and the reader's own.
func brief[R any](rows []R, mine func(R) bool) []R {
	best := min(len(rows), briefRows)
	return slices.Concat(rows[:best], slices.DeleteFunc(slices.Clone(rows[best:]), func(row R) bool { return !mine(row) }))
}

// Rows are the standings on show.
func (b *board) Rows() []wire.TournamentStanding {
	return brief(b.Standings, func(row wire.TournamentStanding) bool { return !b.Brief || row.Mine })
}

// Cut says whether anything is left out.
func (b *board) Cut() bool { return b.Brief && len(b.Standings) > briefRows }

// Best are the entries of the cross table.
func (b *board) Best() []wire.TournamentStanding {
	return b.Standings[:min(len(b.Standings), crossSize)]
}

// crossCell is one entry's record against another, and the first pairing in which they met.
type crossCell struct {
	wire.Tally
	Pairing int
}

// Cross goes by the places in Best.
func (b *board) Cross() [][]crossCell {
	best, rows := b.Best(), map[int]int{}
	cells := make([][]crossCell, len(best))
	for i, row := range best {
		rows[row.Entrant], cells[i] = i, make([]crossCell, len(best))
	}
	for number, p := range slices.Backward(b.Pairings) {
		for i, entrant := range p.Entrants {
			for j, rival := range p.Entrants {
				row, inRows := rows[entrant]
				if column, inColumns := rows[rival]; inRows && inColumns {
					cells[row][column].add(number, p, i, j)
				}
			}
		}
	}
	return cells
}

func (c *crossCell) add(number int, p *tournament.Pairing, i, j int) {
	c.Pairing = number
	for _, match := range p.Matches {
		*[]*int{&c.Losses, &c.Draws, &c.Wins}[cmp.Compare(match.Points[i], match.Points[j])+1]++
	}
}

// bout is a pairing with its number, as the entrant at index Own sees it.
type bout struct {
	*tournament.Pairing
	Number, Own int
}

// Won says whether the entrant at an index went on, or has more points than all the others.
func (b bout) Won(i int) bool {
	if b.Bracket != "" {
		return b.Winner != nil && *b.Winner == b.Entrants[i]
	}
	return !slices.ContainsFunc(slices.Concat(b.Points[:i], b.Points[i+1:]), func(other float64) bool { return other >= b.Points[i] })
}

// Outcome is how a match went for the entrant.
func (b bout) Outcome(match tournament.Played) string {
	switch own := match.Points[b.Own]; {
	case own == 1:
		return "won"
	case own == slices.Max(match.Points):
		return "drew"
	default:
		return "lost"
	}
}

// Bouts lists an entrant's pairings.
func (b *board) Bouts(entrant int) (bouts []bout) {
	for number, p := range b.Pairings {
		if own := slices.Index(p.Entrants, entrant); own >= 0 {
			bouts = append(bouts, bout{p, number, own})
		}
	}
	return bouts
}

// bracket is a part of a knockout, or all of a Swiss tournament, by round.
type bracket struct {
	Title  string
	Rounds [][]bout
}

// Brackets is empty for a round robin.
func (b *board) Brackets() (brackets []bracket) {
	if b.Format == tournament.RoundRobin {
		return nil
	}
	for _, part := range [][2]string{{"", "Rounds"}, {tournament.Winners, "Bracket"}, {tournament.Losers, "Losers’ bracket"}, {tournament.Final, "Grand final"}} {
		var rounds [][]bout
		for number, p := range b.Pairings {
			if p.Bracket != part[0] {
				continue
			}
			if len(rounds) == 0 || rounds[len(rounds)-1][0].Round != p.Round {
				rounds = append(rounds, nil)
			}
			rounds[len(rounds)-1] = append(rounds[len(rounds)-1], bout{Pairing: p, Number: number})
		}
		if rounds = b.onShow(rounds); len(rounds) > 0 {
			brackets = append(brackets, bracket{part[1], rounds})
		}
	}
	return brackets
}

// onShow keeps the top tables of each Swiss round, and the last rounds of a knockout.
func (b *board) onShow(rounds [][]bout) [][]bout {
	if !b.Cut() {
		return rounds
	}
	for i, round := range rounds {
		if b.Format == tournament.Swiss {
			rounds[i] = round[:min(len(round), briefPairings)]
		}
	}
	return slices.DeleteFunc(rounds, func(round []bout) bool { return len(round) > briefPairings })
}

func formatName(format string) string {
	return strings.ToUpper(format[:1]) + strings.ReplaceAll(format[1:], "-", " ")
}

// Tally is an entry's record.
func (*board) Tally(row wire.TournamentStanding) wire.Tally {
	return wire.Tally{Wins: row.Wins, Draws: row.Draws, Losses: row.Losses}
}
