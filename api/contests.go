package api

import (
	"context"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/judge/roster"
)

type (
	idBody[T any] struct {
		ID   int64 `path:"id"`
		Body T
	}
	nameBody[T any] struct {
		Name string `path:"name"`
		Body T
	}
)

func tournamentRoutes(g group, svc *service.Service) {
	answer(g, g.op("GET /arenas/{name}/tournaments", anyone, "List an arena's tournaments, newest first"),
		func(ctx context.Context, in *arenaPage) (wire.List[wire.Tournament], error) {
			return svc.Tournaments(ctx, in.Name, in.Page)
		})
	answer(g, created(takesMaps(g.op("POST /arenas/{name}/tournaments", organisers(svc), "Open a tournament for entries (organisers)"))),
		func(ctx context.Context, in *nameBody[wire.TournamentRequest]) (wire.Tournament, error) {
			return svc.OpenTournament(ctx, in.Name, in.Body)
		})
	answer(g, g.op("GET /tournaments/{id}", anyone, "Get a tournament and its progress"), byID(svc.Tournament))
	answer(g, g.op("GET /tournaments/{id}/entries", anyone, "List the entries as they stand"), whole(byID(svc.Entries)))
	act(g, g.op("PUT /tournaments/{id}/entry", users, "Choose the version that plays for you"),
		func(ctx context.Context, in *idBody[wire.Choice]) error { return svc.ChooseEntry(ctx, in.ID, in.Body) })
	answer(g, g.op("GET /tournaments/{id}/standings", anyone, "List the standings, best first"),
		whole(func(ctx context.Context, in *idPath) ([]wire.TournamentStanding, error) {
			results, err := svc.Results(ctx, in.ID)
			return results.Standings, err
		}))
	answer(g, g.op("GET /tournaments/{id}/results", anyone, "Get the standings and all pairings with their matches"), byID(svc.Results))
	answer(g, g.op("GET /tournaments/{id}/maps", anyone, "List a tournament's maps"), whole(byID(svc.TournamentMaps)))

	answer(g, g.op("PUT /tournaments/{id}/deadline", users, "Move the deadline (organisers)"),
		func(ctx context.Context, in *idBody[wire.Deadline]) (wire.Tournament, error) {
			return svc.SetDeadline(ctx, in.ID, "", in.Body)
		})
	answer(g, g.op("PUT /tournaments/{id}/extensions/{user}", users, "Grant a user and their team an extension (organisers)"),
		func(ctx context.Context, in *struct {
			ID   int64  `path:"id"`
			User string `path:"user" doc:"The user's name."`
			Body wire.Deadline
		}) (wire.Tournament, error) {
			return svc.SetDeadline(ctx, in.ID, in.User, in.Body)
		})
	answer(g, g.op("POST /tournaments/{id}/start", users, "Close the entries now and play (organisers)"), byID(svc.StartTournament))
	answer(g, g.op("POST /tournaments/{id}/cancel", users, "Stop a tournament (organisers)"), byID(svc.CancelTournament))
	answer(g, g.op("POST /tournaments/{id}/reveal", users, "Reveal the results and maps (organisers)"), byID(svc.RevealTournament))
	send(g, "text/csv; charset=utf-8", g.op("GET /tournaments/{id}/grades.csv", users, "Export a row for everyone on the roster (organisers)"), byID(svc.Grades))
	sendLarge(g, "application/zip", g.op("GET /tournaments/{id}/sources.zip", users, "Download the entries' sources (organisers)"), byID(svc.FrozenSources))
	answer(g, g.op("GET /tournaments/{id}/similarity", users, "List sources that are alike (organisers)"), whole(byID(svc.Similarity)))
}

func classRoutes(g group, svc *service.Service) {
	answer(g, g.op("GET /arenas/{name}/roster", users, "List the roster (organisers)"), whole(byName(svc.Roster)))
	upload := g.op("POST /arenas/{name}/roster", users, "Add the people of a CSV file, and get the new ones' invites (organisers)")
	upload.MaxBodyBytes = roster.MaxBytes + 1
	answer(g, upload, whole(func(ctx context.Context, in *struct {
		Name    string `path:"name"`
		RawBody []byte `contentType:"text/csv"`
	}) ([]wire.Student, error) {
		return svc.ImportRoster(ctx, in.Name, in.RawBody)
	}))
	answer(g, g.op("POST /arenas/{name}/roster/invites", users, "Replace the invites of all who have not joined (organisers)"), whole(byName(svc.RenewInvites)))
	act(g, g.op("DELETE /arenas/{name}/roster/{row}", users, "Take a person off the roster and out of the arena (organisers)"),
		func(ctx context.Context, in *struct {
			Name string `path:"name"`
			Row  int64  `path:"row"`
		}) error {
			return svc.DropStudent(ctx, in.Name, in.Row)
		})
	answer(g, g.op("GET /arenas/{name}/organisers", users, "List an arena's organisers (organisers)"), whole(byName(svc.Organisers)))
	act(g, g.op("PUT /arenas/{name}/organisers/{user}", users, "Make a user an admin of this arena alone (organisers)"),
		func(ctx context.Context, in *memberPath) error { return svc.SetOrganiser(ctx, in.Name, in.User, true) })
	act(g, g.op("DELETE /arenas/{name}/organisers/{user}", users, "Make an organiser a plain member (organisers)"),
		func(ctx context.Context, in *memberPath) error { return svc.SetOrganiser(ctx, in.Name, in.User, false) })

	answer(g, g.op("GET /arenas/{name}/standings", anyone, "Rank the active robots by a fit over all the season's results"), whole(byName(svc.ClassStandings)))
	answer(g, g.op("GET /arenas/{name}/seasons", anyone, "List past seasons, newest first"),
		func(ctx context.Context, in *arenaPage) (wire.List[wire.Season], error) {
			return svc.Seasons(ctx, in.Name, in.Page)
		})
	answer(g, created(g.op("POST /arenas/{name}/seasons", users, "Keep the table and reset the ratings (organisers)")),
		func(ctx context.Context, in *nameBody[wire.SeasonRequest]) (wire.Season, error) {
			return svc.EndSeason(ctx, in.Name, in.Body)
		})
	answer(g, g.op("GET /seasons/{id}", anyone, "Get a past season's table"), byID(svc.Season))
}
