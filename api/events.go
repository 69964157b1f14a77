package api

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"

	"github.com/ringside-judge/ringside/api/service"
)

const (
	eventStream = "text/event-stream"
	// sendTimeout drops a client that has stopped reading.
	sendTimeout = 30 * time.Second
)

// eventRoutes end their streams with serving, so that they do not hold up a shutdown.
func eventRoutes(serving context.Context, g group, svc *service.Service) {
	stream(serving, g, g.op("GET /arenas/{name}/events", anyone, "Hear `change` when a leaderboard may have changed"), byName(svc.WatchArena))
	stream(serving, g, g.op("GET /robots/{id}/events", anyone, "Hear `change` when a robot may have changed"), byID(svc.WatchRobot))
	stream(serving, g, g.op("GET /matches/{id}/events", anyone, "Hear each `frame` of a running match, then `change` and `end`"), byID(svc.WatchMatch))
}

// stream adds an operation that answers with server-sent events. Unlike huma's own, it can still refuse.
func stream[I any](serving context.Context, g group, op huma.Operation, open func(context.Context, *I) (service.Stream, error)) {
	register(g, yields(eventStream, op), func(ctx context.Context, in *I) (*huma.StreamResponse, error) {
		run, err := open(ctx, in)
		return &huma.StreamResponse{Body: func(answer huma.Context) {
			ctx, cancel := context.WithCancel(ctx)
			defer cancel()
			defer context.AfterFunc(serving, cancel)()
			answer.SetHeader("Content-Type", eventStream)
			answer.SetHeader("X-Accel-Buffering", "no") // for nginx
			w := humagin.Unwrap(answer).Writer
			control := http.NewResponseController(w)
			defer func() { _ = control.SetWriteDeadline(time.Time{}) }()
			run(ctx, func(name string, data []byte) {
				text := ":\n\n"
				if name != "" {
					text = fmt.Sprintf("event: %s\ndata: %s\n\n", name, data)
				}
				_ = control.SetWriteDeadline(time.Now().Add(sendTimeout))
				if _, err := w.WriteString(text); err != nil {
					cancel()
				}
				w.Flush()
			})
		}}, err
	})
}
