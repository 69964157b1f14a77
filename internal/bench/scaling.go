package bench

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/ringside-judge/ringside/internal/server"
	"github.com/ringside-judge/ringside/internal/standin"
)

// The real lengths of a Fruit War match, roughly.
const (
	javaMatch = 100 * time.Millisecond
	cMatch    = 4 * time.Millisecond
)

// scaling has workers wait in place of playing, since one machine cannot play 64 matches at once.
func scaling(ctx context.Context, e *Env) ([]Figure, error) {
	counts := []int{1, 4, 16, 64}
	slow, err := e.ratesByWorkers(ctx, javaMatch, counts)
	if err != nil {
		return nil, err
	}
	var figures []Figure
	for i, n := range counts[1:] {
		figures = append(figures, Figure{
			What: fmt.Sprintf("%d workers, against %d times one", n, n), Ours: slow[i+1], Baseline: float64(n) * slow[0],
			Unit: "matches/s", AtLeast: 0.8, Note: fmt.Sprintf("matches are replaced by waits of %s, a Java match's length", javaMatch),
		})
	}
	quick, err := e.ratesByWorkers(ctx, cMatch, []int{1, 64})
	if err != nil {
		return nil, err
	}
	return append(figures, Figure{
		What: "the database's limit: 64 workers, against one", Ours: quick[1], Baseline: quick[0], Unit: "matches/s",
		Note: fmt.Sprintf("matches are replaced by waits of %s, a C match's length; all results are of the same two robots", cMatch),
	}), nil
}

// ratesByWorkers adds workers of one slot, each with its own connections, to PostgreSQL and Redis.
func (e *Env) ratesByWorkers(ctx context.Context, length time.Duration, counts []int) (rates []float64, err error) {
	config := server.Config{Workers: 1, Sandboxes: standin.Sandboxes{}, Play: standin.Wait(length)}
	err = e.inSharedArena(ctx, config, func(a *arena) error {
		series, err := a.flood(ctx)
		if err != nil {
			return err
		}
		var added []*server.Server
		defer func() { closeAll(added) }()
		for _, count := range counts {
			for 1+len(added) < count {
				worker := a.config
				worker.Addr, worker.DataDir = "", e.newFolder()
				node, err := server.Start(ctx, worker)
				if err != nil {
					return err
				}
				added = append(added, node)
			}
			// Many workers store their results in larger, rarer bursts.
			burst := time.Duration(count) * 50 * time.Millisecond
			rate, err := a.storedRate(ctx, series, time.Second+burst, e.Span+2*burst)
			if err != nil {
				return err
			}
			rates = append(rates, rate)
		}
		return nil
	})
	return rates, err
}

func closeAll(nodes []*server.Server) {
	var closing sync.WaitGroup
	for _, node := range nodes {
		closing.Go(func() { _ = node.Close() })
	}
	closing.Wait()
}
