package api

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/api/wire"
)

type arenaPage struct {
	Name string `path:"name"`
	wire.Page
}

type memberPath struct {
	Name string `path:"name"`
	User string `path:"user" doc:"The user's name."`
}

func arenaRoutes(g group, svc *service.Service) {
	gameRoutes(g, svc)
	answer(g, g.op("GET /languages", anyone, "List the languages and their toolchains"), whole(plain(svc.Languages)))
	send(g, "application/zip", g.op("GET /languages/{name}/kit", users, "Download a language's folder, for local play"), byName(svc.Kit))
	answer(g, g.op("GET /arenas", anyone, "List arenas"), whole(plain(svc.Arenas)))
	answer(g, g.op("GET /arenas/{name}", anyone, "Get an arena with its settings"), byName(svc.Arena))
	answer(g, g.op("GET /arenas/{name}/leaderboard", anyone, "List an arena's active robots, best first"),
		func(ctx context.Context, in *arenaPage) (wire.List[wire.Standing], error) {
			return svc.Leaderboard(ctx, in.Name, in.Page)
		})
	send(g, "text/csv; charset=utf-8", g.op("GET /arenas/{name}/standings.csv", users, "Export the leaderboard for a spreadsheet (organisers)"), byName(svc.StandingsCSV))
	answer(g, g.op("GET /arenas/{name}/head-to-head", anyone, "Get the best robots' records against each other"), byName(svc.HeadToHead))
	send(g, "application/zip", g.op("GET /arenas/{name}/starters/{language}", anyone, "Download a starter project"),
		func(ctx context.Context, in *struct {
			Name     string `path:"name"`
			Language string `path:"language"`
		}) (service.File, error) {
			return svc.Starter(ctx, in.Name, in.Language)
		})

	answer(g, created(takesMaps(g.op("POST /arenas", admins, "Create an arena"))), byBody(svc.CreateArena))
	answer(g, g.op("POST /games/{name}/rumbles", admins, "Create those of a game's customary rumbles that are missing"), whole(byName(svc.CreateRumbles)))
	answer(g, takesMaps(g.op("PATCH /arenas/{name}", organisers(svc), "Change an arena (organisers)")),
		func(ctx context.Context, in *struct {
			Name string `path:"name"`
			Body wire.ArenaChange
		}) (wire.Arena, error) {
			return svc.UpdateArena(ctx, in.Name, in.Body)
		})
	answer(g, g.op("GET /arenas/{name}/members", users, "List a private arena's members (organisers)"),
		func(ctx context.Context, in *arenaPage) (wire.List[wire.User], error) {
			return svc.Members(ctx, in.Name, in.Page)
		})
	act(g, g.op("PUT /arenas/{name}/members/{user}", users, "Let a user into a private arena (organisers)"),
		func(ctx context.Context, in *memberPath) error { return svc.SetMember(ctx, in.Name, in.User, true) })
	act(g, g.op("DELETE /arenas/{name}/members/{user}", users, "Take a user out of a private arena (organisers)"),
		func(ctx context.Context, in *memberPath) error { return svc.SetMember(ctx, in.Name, in.User, false) })
}

// takesMaps is for operations whose gate lets in only admins and organisers.
func takesMaps(op huma.Operation) huma.Operation {
	op.MaxBodyBytes = service.MaxUpload
	return op
}
