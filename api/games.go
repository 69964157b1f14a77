package api

import (
	"context"
	"mime/multipart"

	"github.com/danielgtaylor/huma/v2"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/api/wire"
)

func gameRoutes(g group, svc *service.Service) {
	answer(g, g.op("GET /games", anyone, "List the games and their settings"), whole(plain(svc.Games)))
	answer(g, takesGame(g.op("POST /games", admins, "Upload a custom game, or its next version")),
		func(ctx context.Context, in *struct{ RawBody multipart.Form }) (wire.GameVersion, error) {
			return svc.UploadGame(ctx, &in.RawBody)
		})
	answer(g, g.op("GET /games/{name}/versions", admins, "List a custom game's uploads, newest first"), whole(byName(svc.GameVersions)))
	send(g, "application/zip", g.op("GET /games/{name}/folder", users, "Download a custom game, for local play"),
		func(ctx context.Context, in *struct {
			Name    string `path:"name"`
			Version int    `query:"version" minimum:"0" maximum:"1000000000" doc:"For admins. The default is the one that arenas play."`
		}) (service.File, error) {
			return svc.GameFolder(ctx, in.Name, in.Version)
		})
}

func takesGame(op huma.Operation) huma.Operation {
	op.MaxBodyBytes = service.MaxUpload + maxForm
	op.RequestBody = &huma.RequestBody{Required: true, Content: map[string]*huma.MediaType{"multipart/form-data": {Schema: &huma.Schema{
		Type: huma.TypeObject, Required: []string{"game"},
		Properties: map[string]*huma.Schema{
			"game":   {Type: huma.TypeString, Format: "binary", Description: "A zip or tar.gz of the game's folder."},
			"public": {Type: huma.TypeBoolean, Description: "Whether the arena that a new game gets is open to everyone."},
		},
	}}}}
	return created(op)
}
