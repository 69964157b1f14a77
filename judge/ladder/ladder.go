// Package ladder chooses who plays whom: newcomers first, near ratings most often,
// any pair sometimes, and never two robots of one player. A rumble plays every pairing instead.
//
// A cold sandbox costs as much as dozens of quick matches. So matches are drawn at small
// tables whose robots stay warm, and a seat changes hands once enough play has paid for it.
package ladder

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"time"
)

const (
	// tableSize is the fewest robots at a full table.
	tableSize = 6
	// seatPrice is the playing time that buys a change of one seat, once the cold starts so far are paid for.
	seatPrice = 500 * time.Millisecond
	// markup is the playing time that pays for a unit of launching, so that a slow Docker takes under a third of a table's time.
	markup = 2
	// mostDebt keeps a long wait, such as for an image, from freezing a table.
	mostDebt = 10 * time.Second
	// anyChance is how often an opponent is drawn with no regard to rating.
	anyChance = 0.3
)

// Robot is a contender.
type Robot struct {
	ID int64
	// Player is equal for robots that must not meet.
	Player int64
	Rating float64
	Played int
}

// Rules are an arena's.
type Rules struct {
	// Seats is the size of a match. With too few players it shrinks, down to MinSeats.
	Seats, MinSeats int
	// Varied draws each match's size, from MinSeats up.
	Varied bool
	// Settle is the number of matches for which a robot counts as a newcomer.
	Settle int
	// Rumble has every pairing played, the least played first, whoever owns the robots.
	Rumble bool
}

// Ladder is one arena's matchmaking.
type Ladder struct {
	rules   Rules
	random  *rand.Rand
	robots  []*Robot
	byID    map[int64]*Robot
	players int
	tables  []*Table
	met     meetings
}

// Table is a few robots, all of different players, that play each other in one place.
type Table struct {
	// seated is in the order of arrival.
	seated []int64
	credit time.Duration
}

// New returns an empty ladder.
func New(random *rand.Rand) *Ladder { return &Ladder{random: random} }

// Update replaces the rules and the contenders.
func (l *Ladder) Update(rules Rules, robots []Robot) {
	l.rules, l.robots, l.byID = rules, nil, map[int64]*Robot{}
	players := map[int64]bool{}
	for _, robot := range robots {
		l.robots, l.byID[robot.ID], players[robot.Player] = append(l.robots, &robot), &robot, true
	}
	if l.players = len(players); rules.Rumble {
		l.players = len(robots)
	}
	l.SetMeetings(l.met.byID)
	for _, t := range l.tables {
		t.seated = slices.DeleteFunc(t.seated, func(id int64) bool { return l.byID[id] == nil })
	}
}

// Playable says whether there are enough players for a match.
func (l *Ladder) Playable() bool { return l.players >= max(l.rules.MinSeats, 1) }

// Settled says whether no newcomer is left, nor any pairing that a rumble has yet to play.
func (l *Ladder) Settled() bool {
	return l.met.unplayed == 0 && !slices.ContainsFunc(l.robots, l.isNew)
}

func (l *Ladder) isNew(robot *Robot) bool { return robot.Played < l.rules.Settle }

// Open adds an empty table.
func (l *Ladder) Open() *Table {
	l.tables = append(l.tables, &Table{})
	return l.tables[len(l.tables)-1]
}

// Close removes a table.
func (l *Ladder) Close(t *Table) {
	l.tables = slices.DeleteFunc(l.tables, func(other *Table) bool { return other == t })
}

// Pay credits a table with time played at it, and charges it for the time that its robots took to launch.
func (t *Table) Pay(played, launching time.Duration) {
	t.credit = max(t.credit+played-markup*launching, -mostDebt)
}

// Idle notes a match of a resting ladder. Such a trickle could never pay for a seat, and has the time to spare.
func (t *Table) Idle() { t.credit = max(t.credit, 0) + seatPrice/2 }

// Draw gives from 1 to n matches of a playable ladder, as robots' ids by seat.
// It stops early when the table's last newcomer has settled.
func (l *Ladder) Draw(t *Table, n int) (matches [][]int64) {
	if l.rules.Rumble {
		for wasSettled := l.Settled(); len(matches) < n && wasSettled == l.Settled(); {
			matches = append(matches, l.drawRumble(t))
		}
		return matches
	}
	table := l.reseat(t)
	hadNewcomer := slices.ContainsFunc(table, l.isNew)
	for len(matches) < n && hadNewcomer == slices.ContainsFunc(table, l.isNew) {
		l.random.Shuffle(len(table), func(i, j int) { table[i], table[j] = table[j], table[i] })
		first := table[0]
		if hadNewcomer {
			first = slices.MinFunc(table, byPlayed)
		}
		match, size := []*Robot{first}, min(l.rules.Seats, len(table))
		if l.rules.Varied && size > l.rules.MinSeats {
			size -= l.random.IntN(size - l.rules.MinSeats + 1)
		}
		for len(match) < size {
			match = append(match, l.near(first, without(table, match), 2))
		}
		ids := make([]int64, len(match))
		for i, seat := range l.random.Perm(len(match)) {
			ids[seat] = match[i].ID
			match[i].Played++
		}
		matches = append(matches, ids)
	}
	return matches
}

func byPlayed(a, b *Robot) int { return cmp.Compare(a.Played, b.Played) }

// without leaves out all robots of the players who are taken.
func without(robots, taken []*Robot) []*Robot {
	return slices.DeleteFunc(slices.Clone(robots), func(robot *Robot) bool {
		return slices.ContainsFunc(taken, func(other *Robot) bool { return other.Player == robot.Player })
	})
}

// near mostly takes the closest in rating of a few random candidates, and otherwise any.
func (l *Ladder) near(to *Robot, candidates []*Robot, few int) *Robot {
	best := candidates[l.random.IntN(len(candidates))]
	if l.random.Float64() < anyChance {
		return best
	}
	for range few {
		if other := candidates[l.random.IntN(len(candidates))]; math.Abs(other.Rating-to.Rating) < math.Abs(best.Rating-to.Rating) {
			best = other
		}
	}
	return best
}
