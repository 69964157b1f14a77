package tanks

import (
	"slices"

	"github.com/ringside-judge/ringside/engine"
)

// The parts of a score.
const (
	survival = iota
	lastSurvivor
	bulletPoints
	bulletBonus
	ramPoints
	ramBonus
	scoreParts
)

var partNames = [scoreParts]string{"survival", "last_survivor", "bullet_damage", "bullet_bonus", "ram_damage", "ram_bonus"}

type points [scoreParts]float64

func (p *points) total() (sum float64) {
	for _, part := range p {
		sum += part
	}
	return sum
}

// score is a tank's points in the battle, and what it had before this round.
type score struct{ points, earlier points }

// side is a seat: one tank, or a team.
type side struct {
	seat     int
	name     string
	tanks    []*tank
	placings [3]int
	fault    *engine.Fault
}

// contends is false for a side that is out of the round, and for sentries, who are never in it.
func (s *side) contends() bool {
	return slices.ContainsFunc(s.tanks, func(t *tank) bool { return t.alive && !t.Sentry })
}

func (w *world) sidesAlive() (n int) {
	for _, s := range w.sides {
		if s.contends() {
			n++
		}
	}
	return n
}

// settled says whether the round is won. A lone tank need not outlive a sentry, but a team must.
func (w *world) settled() bool {
	var contenders, sentries int
	for _, t := range w.tanks {
		if t.alive && t.Sentry {
			sentries++
		} else if t.alive {
			contenders++
		}
	}
	return contenders <= 1 || sentries == 0 && w.sidesAlive() == 1
}

func (w *world) award(t *tank, part int, amount float64) {
	if w.decided == 0 && !t.Sentry && !t.forfeited {
		t.score.points[part] += amount
	}
}

// forfeit takes a tank out of the round, with no points for it.
func (w *world) forfeit(t *tank) {
	if w.decided == 0 {
		t.score.points, t.forfeited = t.score.earlier, true
	}
	w.kill(t)
}

func (w *world) scoreDamage(t, victim *tank, damage float64, part int, worth float64) {
	if t.side != victim.side && !victim.Sentry {
		t.dealt[victim.number] += damage
		w.award(t, part, damage*worth)
	}
}

func (w *world) scoreKill(t, victim *tank, part int, share float64) {
	for _, mate := range t.side.tanks {
		w.award(t, part, mate.dealt[victim.number]*share)
	}
}

// mourn gives out the placings and the survival points for this turn's deaths.
func (w *world) mourn() {
	dead := slices.Clone(w.news.died)
	shuffle(&w.dice, dead)
	for _, t := range dead {
		if left := w.sidesAlive(); !t.Sentry && !t.side.contends() {
			w.placeSide(t.side, left)
		}
		for _, other := range w.shuffledTanks() {
			if other.alive {
				w.tell(other, event{kind: tankDeath, tank: t.number})
			}
			if other.alive && other.side != t.side {
				w.award(other, survival, 50)
			}
		}
	}
}

// placeSide counts once for each of a team's last tanks that die together, as Robocode does.
func (w *world) placeSide(s *side, ahead int) {
	if w.decided == 0 && ahead < len(s.placings) {
		s.placings[ahead]++
	}
}

// decide ends the contest. Scores are frozen from here on.
func (w *world) decide() {
	for _, s := range w.sides {
		if s.contends() {
			w.placeSide(s, 0)
		}
	}
	for _, t := range w.shuffledTanks() {
		if t.alive || slices.Contains(w.news.died, t) {
			w.tell(t, event{kind: roundEnded, count: w.totalTurns})
		}
		if t.alive && !t.Sentry {
			for _, other := range w.tanks {
				if other.side != t.side {
					w.award(t, lastSurvivor, 10)
				}
			}
			w.tell(t, event{kind: win})
		}
	}
	w.decided = w.turn
	if w.isLastRound() {
		for _, t := range w.tanks {
			w.tell(t, event{kind: battleEnded})
		}
	}
}

// standing is a side's row in the table of results.
type standing struct {
	Rank     int     `json:"rank"`
	Score    float64 `json:"score"`
	Parts    points  `json:"parts"`
	Placings [3]int  `json:"placings"`
}

func (s *standing) figures(rounds int) map[string]float64 {
	figures := map[string]float64{"rounds": float64(rounds)}
	for part, name := range partNames {
		figures[name] = rounded(s.Parts[part], maxDigits)
	}
	for i, name := range [...]string{"firsts", "seconds", "thirds"} {
		figures[name] = float64(s.Placings[i])
	}
	return figures
}

// resultOf is a tank's own part in its side's standing. A team's placings are its leader's.
func (w *world) resultOf(t *tank) standing {
	row := w.standings()[t.side.seat]
	if row.Score, row.Parts = t.score.points.total(), t.score.points; t != t.side.tanks[0] {
		row.Placings = [3]int{}
	}
	return row
}

// standings ranks by score. A side that has faulted has none, and comes last.
func (w *world) standings() []standing {
	table := make([]standing, len(w.sides))
	for _, t := range w.tanks {
		if row := &table[t.side.seat]; t.side.fault == nil {
			for part, amount := range t.score.points {
				row.Parts[part] += amount
			}
			row.Score, row.Placings = row.Parts.total(), t.side.placings
		}
	}
	for i, s := range w.sides {
		table[i].Rank = 1
		for j, other := range w.sides {
			if table[j].Score > table[i].Score+nearby || s.fault != nil && other.fault == nil {
				table[i].Rank++
			}
		}
	}
	return table
}
