package bench

import "context"

// backends compares PostgreSQL and Redis with the embedded database and queue, on one machine.
func backends(ctx context.Context, e *Env) ([]Figure, error) {
	shared, err := e.newCluster().floodRate(ctx, true)
	if err != nil {
		return nil, err
	}
	embedded, err := e.newCluster().floodRate(ctx, false)
	return []Figure{{
		What: "ranked C matches on PostgreSQL and Redis, against the embedded server",
		Ours: shared, Baseline: embedded, Unit: "matches/s", AtLeast: 0.7,
	}}, err
}
