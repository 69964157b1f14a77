package delivery

import "bytes"

// A robot learns of its load by seeing packages and then hearing that it has picked them up.
// One that starts in the middle of a game is told just that.

// Prime shows a newcomer the packages that it carries, as if they lay on its tile.
func (m *match) Prime(player int) []byte {
	r := m.seats[player]
	if len(r.carried) == 0 || r.end != "" {
		return nil
	}
	var load []Package
	for _, p := range r.carried {
		load = append(load, p.Package)
	}
	return TurnMessage(m.turn-1, r.score, r.money, m.standing(nil), load)
}

// Recap replaces the last turn's news with a pick for each package that the newcomer carries.
func (m *match) Recap(player int, next []byte) []byte {
	return bytes.Replace(next, dropComma(m.news), dropComma(m.standing(m.seats[player])), 1)
}

// standing is news of where all robots are, in which only the carrier has done anything.
func (m *match) standing(carrier *robot) (news []byte) {
	for _, r := range m.robots {
		report := Report{ID: r.ID, At: r.At}
		if r == carrier {
			for _, p := range r.carried {
				report.Events = append(report.Events, Event{Kind: Picked, Package: p.ID, At: r.At})
			}
		}
		news = AppendNews(news, report)
	}
	return news
}
