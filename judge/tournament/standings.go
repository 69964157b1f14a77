package tournament

import (
	"cmp"
	"math"
	"slices"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/series"
	"github.com/ringside-judge/ringside/judge/stats"
)

// Standing is how an entrant has fared.
type Standing struct {
	Entrant int     `json:"entrant"`
	Place   int     `json:"place" doc:"Entrants that no tie-break parts share a place."`
	Points  float64 `json:"points" doc:"From matches; in Swiss, from pairings."`
	series.Record
	Score float64 `json:"score" doc:"Summed over all matches."`
	stats.Strength
	Banned bool `json:"banned"`

	// merit is what the format ranks by, and tieBreak what it looks at next.
	merit, tieBreak float64
}

func (s *Standing) add(p *Pairing, i int) {
	for outcomes := range slices.Chunk(p.outcomes, len(p.Entrants)) {
		s.Add(engine.Result{Seats: outcomes}, i)
		s.Score += outcomes[i].Score
	}
}

// compare takes sums that differ only by rounding as equal.
func compare(a, b float64) int { return cmp.Compare(math.Round(a*1e9), math.Round(b*1e9)) }

func cleaner(a, b *Standing) int {
	return cmp.Or(cmp.Compare(a.Faults, b.Faults), compare(b.Score, a.Score))
}

// Standings lists all entrants, best first.
func (s *State) Standings() []Standing {
	rows := make([]Standing, s.Entrants)
	var duels stats.Duels
	for _, p := range s.Pairings {
		for i, entrant := range p.Entrants {
			rows[entrant].add(p, i)
			if s.Format != Swiss {
				rows[entrant].Points += p.Points[i]
			} else if len(p.Matches) == s.Games || len(p.Entrants) == 1 || p.Forfeit {
				rows[entrant].Points += p.swissPoints(i)
			}
		}
		p.duels(func(a, b int, points, games float64) { duels.Add(a, b, points/games, games/float64(s.Seats-1)) })
	}
	for i, strength := range duels.Fit(s.Entrants) {
		rows[i].Entrant, rows[i].Strength = i, strength
		rows[i].Banned = slices.ContainsFunc(s.bans, func(b Ban) bool { return b.Entrant == i })
	}
	s.weigh(rows)
	order := func(a, b Standing) int {
		if c := cmp.Or(compare(b.merit, a.merit), compare(b.tieBreak, a.tieBreak)); c != 0 || s.Knockout() || a.Banned {
			return c
		}
		return cleaner(&a, &b)
	}
	slices.SortStableFunc(rows, order)
	for i := range rows {
		if rows[i].Place = i + 1; i > 0 && order(rows[i-1], rows[i]) == 0 {
			rows[i].Place = rows[i-1].Place
		}
	}
	return rows
}

// duels reports the matches as results between each two entrants, with the first one's points.
func (p *Pairing) duels(report func(a, b int, points, games float64)) {
	for i := 1; i < len(p.Entrants) && len(p.Matches) > 0; i++ {
		for j := range i {
			halves := 0
			for outcomes := range slices.Chunk(p.outcomes, len(p.Entrants)) {
				halves += cmp.Compare(outcomes[j].Place, outcomes[i].Place) + 1
			}
			report(p.Entrants[i], p.Entrants[j], float64(halves)/2, float64(len(p.Matches)))
		}
	}
}

// weigh sets the merit and the tie-break of rows that go by entrant.
func (s *State) weigh(rows []Standing) {
	for i := range rows {
		switch row := &rows[i]; {
		case s.Knockout():
			row.merit = float64(cmp.Or(s.reached[i], s.Round+1))
		case s.Format == Swiss:
			row.merit = row.Points
		default: // a share, since a ban at a large table costs its entrants unequal numbers of matches
			row.merit = row.Points / float64(max(row.Wins+row.Draws+row.Losses, 1))
		}
	}
	for _, p := range s.Pairings {
		switch s.Format {
		case Swiss: // the opponents' points
			for _, a := range p.Entrants {
				for _, b := range p.Entrants {
					if a != b {
						rows[a].tieBreak += rows[b].Points
					}
				}
			}
		case RoundRobin: // the results among those who are level
			p.duels(func(a, b int, points, games float64) {
				if compare(rows[a].merit, rows[b].merit) == 0 {
					rows[a].tieBreak += points - games/2
					rows[b].tieBreak += games/2 - points
				}
			})
		}
	}
	for i := range rows {
		if rows[i].Banned {
			rows[i].merit, rows[i].tieBreak, rows[i].Points = -1, 0, 0
		}
	}
}
