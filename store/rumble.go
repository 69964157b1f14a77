package store

import (
	"context"
	"slices"

	"github.com/ringside-judge/ringside/engine/rating"
)

// A pairing is won above evenScore, which allows for rounding in a sum of percentages.
const evenScore = 50.000001

// IsRumble says whether every pairing is played, and a robot's rating is its average percentage score.
func (a Arena) IsRumble() bool { return a.Rating == rating.APS }

// Battles counts the pairing's matches.
func (r Record) Battles() int { return r.Wins + r.Draws + r.Losses }

// Means are the pairing's score and survival in a rumble.
func (r Record) Means() (percent, survival float64) {
	battles := float64(max(r.Battles(), 1))
	return r.PercentSum / battles, r.SurvivalSum / battles
}

// loadPairings gives a rumble's ledger the records of its robots against each other.
func (c *change) loadPairings(l *ledger, robots []int64) error {
	if !l.rumble {
		return nil
	}
	var records []Record
	err := c.tx.Find(&records, "robot_id IN ? AND opponent_id IN ?", robots, robots).Error
	for _, record := range records {
		l.stored[[2]int64{record.RobotID, record.OpponentID}] = record
	}
	return err
}

// weigh adds a pairing to a robot's averages or, with a sign of -1, takes it out.
func (r *Robot) weigh(pairing Record, sign int) {
	if pairing.Battles() == 0 {
		return
	}
	percent, survival := pairing.Means()
	before, after := float64(r.Pairings), float64(max(r.Pairings+sign, 1))
	r.Rating = (r.Rating*before + float64(sign)*percent) / after
	r.Survival = (r.Survival*before + float64(sign)*survival) / after
	if r.Pairings += sign; percent > evenScore {
		r.PairingsWon += sign
	}
}

// restate takes the averages afresh for the robots that may have joined or left a rumble,
// and for their opponents: only pairings against active robots count.
func (c *change) restate() error {
	slices.Sort(c.moved)
	for moved := range slices.Chunk(slices.Compact(c.moved), 5000) {
		err := c.tx.Exec(`UPDATE robots SET (rating, survival, pairings, pairings_won) = (
				SELECT coalesce(avg(percent_sum / (r.wins + r.draws + r.losses)), 0), coalesce(avg(survival_sum / (r.wins + r.draws + r.losses)), 0),
					count(*), count(CASE WHEN percent_sum / (r.wins + r.draws + r.losses) > ? THEN 1 END)
				FROM records r JOIN robots opponent ON opponent.id = opponent_id WHERE robot_id = robots.id AND opponent.status || '' = ?)
			WHERE id IN (SELECT id FROM robots WHERE id IN ? UNION SELECT opponent_id FROM records WHERE robot_id IN ?)`, evenScore, Active, moved, moved).Error
		if err != nil {
			return err
		}
	}
	return nil
}

// Meetings counts the rated matches of each two robots in an arena, those under way included. The lower id comes first.
func (s *Store) Meetings(ctx context.Context, arenaID int64) (map[[2]int64]int, error) {
	found, err := s.read(ctx).Raw(`
		SELECT robot_id, opponent_id, records.wins + records.draws + records.losses FROM robots JOIN records ON robot_id = robots.id
		WHERE arena_id = ? AND robot_id < opponent_id
		UNION ALL
		SELECT one.robot_id, other.robot_id, 1 FROM matches JOIN seats one ON one.match_id = id JOIN seats other ON other.match_id = id
		WHERE status IN ? AND arena_id + 0 = ? AND ranked AND one.robot_id < other.robot_id`, arenaID, []string{Queued, Running, Parked}, arenaID).Rows()
	if err != nil {
		return nil, err
	}
	defer func() { _ = found.Close() }()
	meetings := map[[2]int64]int{}
	for found.Next() {
		var pair [2]int64
		var n int
		if err := found.Scan(&pair[0], &pair[1], &n); err != nil {
			return nil, err
		}
		meetings[pair] += n
	}
	return meetings, found.Err()
}
