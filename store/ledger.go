package store

import (
	"github.com/ringside-judge/ringside/engine/rating"
)

// ledger rates matches one after another, and gathers what that changes.
type ledger struct {
	system rating.System
	robots map[int64]*Robot
	// records are to be added to those in the database, of which a rumble's ledger knows what it needs as stored.
	records, stored map[[2]int64]Record
	rumble          bool
}

func (c *change) newLedger(robots []Robot) *ledger {
	l := &ledger{system: c.ratings, robots: map[int64]*Robot{}, records: map[[2]int64]Record{}, stored: map[[2]int64]Record{}, rumble: c.arena.IsRumble()}
	for i := range robots {
		l.robots[robots[i].ID] = &robots[i]
	}
	return l
}

func (r *Robot) rating() rating.Rating {
	return rating.Rating{Value: r.Rating, Uncertainty: r.Uncertainty}
}

func (r *Robot) setRating(to rating.Rating) { r.Rating, r.Uncertainty = to.Value, to.Uncertainty }

// rate applies the places of one match to its robots, and notes the ratings in its seats.
func (l *ledger) rate(seats []Seat) {
	before, places := make([]rating.Rating, len(seats)), make([]int, len(seats))
	for i, seat := range seats {
		before[i], places[i] = l.robots[seat.RobotID].rating(), seat.Place
	}
	for i, after := range l.system.Rate(before, places) {
		l.robots[seats[i].RobotID].setRating(after)
	}
	l.count(seats, 1)
	for i := range seats {
		seat, robot := &seats[i], l.robots[seats[i].RobotID]
		seat.RatingBefore, seat.RatingAfter, seat.UncertaintyAfter = before[i].Value, robot.Rating, robot.Uncertainty
	}
}

// count adds one match to its robots' tallies and records or, with a sign of -1, takes it out.
func (l *ledger) count(seats []Seat, sign int) {
	for i, seat := range seats {
		for j, other := range seats {
			if j != i {
				l.meet(&seat, &other, sign)
			}
		}
		robot := l.robots[seat.RobotID]
		robot.Tally = robot.with(seat.Place, bestRival(seats, i), sign)
		if robot.TotalScore += float64(sign) * seat.Score; robot.Tally == (Tally{}) {
			robot.TotalScore = 0 // and not what rounding leaves
		}
	}
}

// meet does so for a seat's record against another.
func (l *ledger) meet(seat, other *Seat, sign int) {
	pair := [2]int64{seat.RobotID, other.RobotID}
	before := l.records[pair]
	l.records[pair] = before.plus(Record{
		Tally:       Tally{}.with(seat.Place, other.Place, sign),
		PercentSum:  float64(sign) * rating.Percent(seat.Score, other.Score),
		SurvivalSum: float64(sign) * rating.Survival(seat.Figures, seat.Place),
	})
	if robot := l.robots[seat.RobotID]; l.rumble && l.robots[other.RobotID].Status == Active {
		robot.weigh(l.stored[pair].plus(before), -1)
		robot.weigh(l.stored[pair].plus(l.records[pair]), 1)
	}
}

func (r Record) plus(more Record) Record {
	r.Tally = Tally{r.Wins + more.Wins, r.Draws + more.Draws, r.Losses + more.Losses}
	r.PercentSum, r.SurvivalSum = r.PercentSum+more.PercentSum, r.SurvivalSum+more.SurvivalSum
	return r
}

// with adds n results against a rival.
func (t Tally) with(place, rivals, n int) Tally {
	switch {
	case place < rivals:
		t.Wins += n
	case place == rivals:
		t.Draws += n
	default:
		t.Losses += n
	}
	return t
}

func (c *change) saveLedger(l *ledger) error {
	const standing = "rating, uncertainty, wins, draws, losses, total_score, survival, pairings, pairings_won, faults, recent_voids"
	robots := rows{
		table: "robots", key: "id", update: standing,
		columns: "id, arena_id, owner_id, name, version, language, source_hash, status, created_at, " + standing,
	}
	for _, r := range l.robots {
		robots.add(r.ID, r.ArenaID, r.OwnerID, r.Name, r.Version, r.Language, r.SourceHash, r.Status, r.CreatedAt,
			r.Rating, r.Uncertainty, r.Wins, r.Draws, r.Losses, r.TotalScore, r.Survival, r.Pairings, r.PairingsWon, r.Faults, r.RecentVoids)
	}
	records := rows{
		table: "records", columns: "robot_id, opponent_id, wins, draws, losses, percent_sum, survival_sum", key: "robot_id, opponent_id",
		set: "wins = records.wins + excluded.wins, draws = records.draws + excluded.draws, losses = records.losses + excluded.losses, " +
			"percent_sum = records.percent_sum + excluded.percent_sum, survival_sum = records.survival_sum + excluded.survival_sum",
	}
	for pair, t := range l.records {
		records.add(pair[0], pair[1], t.Wins, t.Draws, t.Losses, t.PercentSum, t.SurvivalSum)
	}
	clear(l.records)
	return c.put(&robots, &records)
}
