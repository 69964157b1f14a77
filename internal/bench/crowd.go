package bench

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/internal/driver"
)

const crowdSize = 200

var crowdPages = []string{
	"/", "/arenas/fruitwar", "/arenas/fruitwar/matches", "/robots/1", "/matches/3", "/my/robots",
	"/api/v1/arenas/fruitwar/leaderboard", "/api/v1/matches?robot=1",
}

// crowd has users read pages without a pause, and upload, while the ladder runs flat out.
func crowd(ctx context.Context, a *arena) ([]Figure, error) {
	_, err := a.enter(ctx, shortInC.distinct(2)...)
	users := make([]driver.Driver, crowdSize)
	for i := 0; i < crowdSize && err == nil; i++ {
		users[i], err = a.rest.NewUser(ctx, fmt.Sprint("user", i))
	}
	if err != nil {
		return nil, err
	}

	var mu sync.Mutex
	figure := Figure{What: fmt.Sprintf("requests that succeed, of %d clients that read and upload", crowdSize), Unit: "requests", AtLeast: 1}
	var slowest time.Duration
	var failure error
	count := func(request func() error) {
		began := time.Now()
		err := request()
		mu.Lock()
		defer mu.Unlock()
		slowest = max(slowest, time.Since(began))
		if figure.Baseline++; err == nil {
			figure.Ours++
		} else {
			failure = err
		}
	}
	var clients sync.WaitGroup
	sample, end := examples.Samples("fruitwar")[0].File, time.Now().Add(a.env.Span)
	for i, user := range users {
		clients.Go(func() {
			for n := 0; n < len(crowdPages) || time.Now().Before(end); n++ {
				count(func() error {
					_, err := user.Fetch(ctx, "%s", crowdPages[(i+n)%len(crowdPages)])
					return err
				})
				if n == i%len(crowdPages) {
					count(func() error {
						_, err := user.Upload(ctx, "/robots", "entry", sample.Name, sample.Data)
						return err
					})
				}
			}
		})
	}
	clients.Wait()
	if figure.Note = fmt.Sprintf("the slowest took %s", slowest.Round(time.Millisecond)); failure != nil {
		figure.Note += "; one failure: " + failure.Error()
	}
	return []Figure{figure}, ctx.Err()
}
