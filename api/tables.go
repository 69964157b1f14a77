package api

import (
	"context"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/api/wire"
)

func tableRoutes(serving context.Context, g group, svc *service.Service) {
	answer(g, created(g.op("POST /tables", users, "Start an unranked game in which you take a seat")), byBody(svc.OpenTable))
	answer(g, g.op("GET /tables", users, "List your tables, newest first"), byQuery(svc.MyTables))
	answer(g, g.op("GET /tables/{id}", users, "Get a table"), byID(svc.Table))
	answer(g, g.op("POST /tables/{id}/join", users, "Take a free seat, with the secret of the table's link"),
		func(ctx context.Context, in *struct {
			ID   int64 `path:"id"`
			Body struct {
				Invite string `json:"invite"`
			}
		}) (wire.Table, error) {
			return svc.JoinTable(ctx, in.ID, in.Body.Invite)
		})
	stream(serving, g, g.op("GET /tables/{id}/events", users, "Play or resume: hear your seat's `news`, then `closed`"), byID(svc.WatchTable))
	act(g, g.op("POST /tables/{id}/replies", users, "Answer a message, as a robot would"),
		func(ctx context.Context, in *struct {
			ID   int64 `path:"id"`
			Body wire.TableReply
		}) error {
			return svc.ReplyAtTable(ctx, in.ID, in.Body)
		})
	act(g, g.op("POST /tables/{id}/pause", users, "Save a game for later"), func(ctx context.Context, in *idPath) error { return svc.PauseTable(ctx, in.ID) })
	answer(g, g.op("POST /tables/{id}/cancel", users, "Give a game up"), byID(svc.CancelTable))
	send(g, binary, g.op("GET /tables/{id}/replay", users, "Download a table's replay file"), byID(svc.TableReplay))
	answer(g, g.op("GET /tables/{id}/frames", users, "Get a table's replay as JSON"), byID(svc.TableFrames))

	answer(g, g.op("GET /arenas/{name}/art", anyone, "List the piece art that you see in an arena"), whole(byName(svc.Pictures)))
	upload := g.op("PUT /arenas/{name}/art/{piece}", users, "Upload a picture for a piece")
	upload.MaxBodyBytes = service.MaxPicture + 1
	act(g, upload, func(ctx context.Context, in *struct {
		service.PictureSlot
		RawBody []byte `contentType:"application/octet-stream"`
	}) error {
		return svc.SetPicture(ctx, in.PictureSlot, in.RawBody)
	})
	act(g, g.op("DELETE /arenas/{name}/art/{piece}", users, "Remove a picture"),
		func(ctx context.Context, in *service.PictureSlot) error { return svc.RemovePicture(ctx, *in) })
}
