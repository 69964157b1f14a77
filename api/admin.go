package api

import (
	"context"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/api/wire"
)

type reasoned struct {
	ID   int64 `path:"id"`
	Body *wire.Reason
}

func withReason[O any](method func(context.Context, int64, string) (O, error)) func(context.Context, *reasoned) (O, error) {
	return func(ctx context.Context, in *reasoned) (O, error) { return method(ctx, in.ID, orZero(in.Body).Reason) }
}

func adminRoutes(g group, svc *service.Service) {
	answer(g, g.op("POST /robots/{id}/ban", users, "Ban a robot, and refuse its source under any name (organisers)"), withReason(svc.BanRobot))
	answer(g, g.op("DELETE /robots/{id}/ban", users, "Lift a robot's ban (organisers)"), withReason(svc.UnbanRobot))
	answer(g, g.op("POST /robots/{id}/reinstate", users, "Put an exceptional robot back on the ladder (organisers)"), withReason(svc.ReinstateRobot))
	answer(g, g.op("POST /robots/{id}/void", users, "Void a robot's ranked matches, and recompute the ratings (organisers)"), withReason(svc.VoidRobot))

	answer(g, g.op("GET /users", admins, "List users, newest first"), byQuery(svc.Users))
	answer(g, created(g.op("POST /users", admins, "Make a user with an API token")), byBody(svc.CreateUser))
	answer(g, g.op("GET /users/{id}", admins, "Get a user"), byID(svc.User))
	answer(g, g.op("PATCH /users/{id}", admins, "Give or take the rights of an admin"),
		func(ctx context.Context, in *struct {
			ID   int64 `path:"id"`
			Body wire.Role
		}) (wire.User, error) {
			return svc.SetAdmin(ctx, in.ID, in.Body.Admin)
		})
	answer(g, g.op("POST /users/{id}/ban", admins, "Ban a user and their robots"), withReason(svc.BanUser))
	answer(g, g.op("DELETE /users/{id}/ban", admins, "Lift a user's ban"), withReason(svc.UnbanUser))
	answer(g, g.op("POST /users/{id}/void", admins, "Void the ranked matches of all a user's robots"), withReason(svc.VoidUser))
	answer(g, created(g.op("POST /users/{id}/reset", admins, "Make a link that sets a user's password")), byID(svc.ResetLink))

	answer(g, g.op("GET /invites", admins, "List the invites that still work"), byQuery(svc.Invites))
	answer(g, created(g.op("POST /invites", admins, "Make an invite link")), byBody(svc.CreateInvite))
	act(g, g.op("DELETE /invites/{id}", admins, "Revoke an invite"),
		func(ctx context.Context, in *idPath) error { return svc.RevokeInvite(ctx, in.ID) })
	answer(g, g.op("PUT /site", admins, "Choose who may sign up"), byBody(svc.SetSite))

	answer(g, g.op("GET /faults", admins, "List faults, newest first"), byQuery(svc.Faults))
	answer(g, g.op("GET /queue", admins, "See the queue and the workers"), plain(svc.Queue))
	answer(g, g.op("POST /matches/{id}/retry", admins, "Queue a parked match again"), byID(svc.RetryMatch))
	answer(g, g.op("GET /audit", admins, "List what admins did, newest first"), byQuery(svc.Audit))
}
