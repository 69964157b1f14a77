package api

import (
	"context"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/api/wire"
)

type seatPath struct {
	ID   int64 `path:"id"`
	Seat int   `path:"seat"`
}

func bySeat[O any](method func(context.Context, int64, int) (O, error)) func(context.Context, *seatPath) (O, error) {
	return func(ctx context.Context, in *seatPath) (O, error) { return method(ctx, in.ID, in.Seat) }
}

const (
	plainText = "text/plain; charset=utf-8"
	binary    = "application/octet-stream"
)

func matchRoutes(g group, svc *service.Service) {
	answer(g, g.op("GET /matches", anyone, "List matches: a series' in their order, others newest first"), byQuery(svc.Matches))
	answer(g, g.op("GET /matches/{id}", anyone, "Get a match"), byID(svc.Match))
	send(g, binary, g.op("GET /matches/{id}/replay", anyone, "Download a match's replay file"), byID(svc.ReplayFile))
	answer(g, g.op("GET /matches/{id}/frames", anyone, "Get a match's replay as JSON"), byID(svc.Frames))
	send(g, plainText, g.op("GET /matches/{id}/text", anyone, "Get a match's replay as text"), byID(svc.ReplayText))
	send(g, plainText, g.op("GET /matches/{id}/logs/{seat}", users, "Get a seat's standard error"), bySeat(svc.Log))
	answer(g, g.op("GET /matches/{id}/logs/{seat}/turns", users, "Get a seat's standard error, turn by turn"), whole(bySeat(svc.LogByTurn)))
	answer(g, g.op("GET /matches/{id}/drawings/{seat}", users, "Get a seat's debug drawing, turn by turn"), whole(bySeat(svc.Drawings)))
	send(g, binary, g.op("GET /matches/{id}/transcripts/{seat}", users, "Download all that a seat was sent and answered"), bySeat(svc.Transcript))
	answer(g, g.op("POST /matches/{id}/pin", users, "Keep a match's replay and logs for good"), switching(svc.Pin, true))
	answer(g, g.op("DELETE /matches/{id}/pin", users, "Let a match's replay and logs expire again"), switching(svc.Pin, false))
}

func seriesRoutes(g group, svc *service.Service) {
	answer(g, created(g.op("POST /series", users, "Start a series, such as a challenge")),
		func(ctx context.Context, in *struct {
			Once
			Body wire.SeriesRequest
		}) (wire.Series, error) {
			return svc.StartSeries(ctx, in.Body, in.Key)
		})
	answer(g, g.op("GET /series", users, "List your series, newest first"), byQuery(svc.MySeries))
	answer(g, g.op("GET /series/{id}", anyone, "Get a series"), byID(svc.Series))
	answer(g, g.op("GET /series/{id}/records", anyone, "Get each robot's wins, draws and losses in a series"), whole(byID(svc.SeriesRecords)))
	answer(g, g.op("POST /series/{id}/cancel", users, "Cancel a series"), byID(svc.CancelSeries))

	answer(g, created(g.op("POST /regressions", users, "Start a regression")),
		func(ctx context.Context, in *struct {
			Once
			Body wire.RegressionRequest
		}) (wire.Regression, error) {
			return svc.StartRegression(ctx, in.Body, in.Key)
		})
	answer(g, g.op("GET /regressions/{id}", users, "Get a regression"), byID(svc.Regression))
	answer(g, g.op("POST /regressions/{id}/cancel", users, "Cancel a regression"), byID(svc.CancelRegression))
}
