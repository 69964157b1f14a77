package practice

import (
	"context"
	"sync"
)

// lookahead is how many results a worker may finish while an earlier, longer job is still running.
const lookahead = 16

// inOrder runs jobs 0 to n-1 on several workers, and hands their results to take in that
// order, until take says that it has enough. All workers have stopped when it returns.
func inOrder[T any](ctx context.Context, workers, n int, job func(context.Context, int) (T, error), take func(T) (more bool, err error)) error {
	type outcome struct {
		value T
		err   error
	}
	slots := make([]chan outcome, min(workers*lookahead, n))
	todo := make(chan int, len(slots))
	for i := range slots {
		slots[i] = make(chan outcome, 1)
		todo <- i
	}
	var running sync.WaitGroup
	defer running.Wait()
	defer close(todo)
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	for range min(workers, n) {
		running.Go(func() {
			for i := range todo {
				done := outcome{err: ctx.Err()}
				if done.err == nil {
					done.value, done.err = job(ctx, i)
				}
				slots[i%len(slots)] <- done
			}
		})
	}
	for i := range n {
		done := <-slots[i%len(slots)]
		if done.err != nil {
			return done.err
		}
		if next := i + len(slots); next < n {
			todo <- next
		}
		if more, err := take(done.value); !more || err != nil {
			return err
		}
	}
	return nil
}
