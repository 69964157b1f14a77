package store

import "context"

// keepSaved stores what the robots of ladder matches saved. Of two matches at once, the later result stands.
func (c *change) keepSaved(results []Result) error {
	latest := map[int64][]byte{}
	for _, result := range results {
		for seat, data := range result.Saved {
			if data != nil && result.Match.Kind == KindLadder {
				latest[result.Match.Seats[seat].RobotID] = data
			}
		}
	}
	saved := rows{table: "saved_data", columns: "robot_id, data", key: "robot_id", update: "data"}
	for robot, data := range latest {
		saved.add(robot, data)
	}
	return c.put(&saved)
}

// SavedData is what a robot last saved in a ladder match, or nil.
func (s *Store) SavedData(ctx context.Context, robotID int64) ([]byte, error) {
	var saved struct{ Data []byte }
	err := s.read(ctx).Raw("SELECT data FROM saved_data WHERE robot_id = ?", robotID).Scan(&saved).Error
	return saved.Data, err
}
