package store

import "context"

// OutdateRatings leaves an arena as a stop in the middle of a change of its rating system would.
func (s *Store) OutdateRatings(ctx context.Context, arenaID int64) error {
	return s.inArena(ctx, arenaID, func(c *change) error {
		if err := c.resetRatings(); err != nil {
			return err
		}
		return c.outdateRatings()
	})
}
