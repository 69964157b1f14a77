package api

import (
	"context"
	"mime/multipart"

	"github.com/danielgtaylor/huma/v2"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/api/wire"
)

// Once lets a client repeat a request safely.
type Once struct {
	Key string `header:"Idempotency-Key" doc:"A request that repeats a key gets the first one's result, and starts nothing new."`
}

type uploadInput struct {
	Once
	RawBody multipart.Form
}

func robotRoutes(g group, svc *service.Service) {
	upload := func(draft bool) func(context.Context, *uploadInput) (wire.Robot, error) {
		return func(ctx context.Context, in *uploadInput) (wire.Robot, error) {
			u, err := service.ReadUpload(&in.RawBody)
			if err != nil {
				return wire.Robot{}, err
			}
			u.Draft, u.Key = draft, in.Key
			return svc.Submit(ctx, u)
		}
	}
	answer(g, takesUpload(g.op("POST /robots", users, "Submit a robot to an arena's ladder")), upload(false))
	answer(g, takesUpload(g.op("POST /drafts", users, "Build a private robot that stays off the ladder")), upload(true))

	answer(g, g.op("GET /robots", anyone, "List robots, newest first"), byQuery(svc.Robots))
	answer(g, g.op("GET /robots/{id}", anyone, "Get a robot"), byID(svc.Robot))
	send(g, binary, g.op("GET /robots/{id}/source", anyone, "Download a robot's source: its one file, or a zip"), byID(svc.Source))
	answer(g, g.op("GET /robots/{id}/files", anyone, "Read a robot's source as text"), whole(byID(svc.Files)))
	answer(g, g.op("GET /robots/{id}/ratings", anyone, "Get a robot's rating after each of its latest matches, oldest first"), whole(byID(svc.RatingHistory)))
	answer(g, g.op("GET /robots/{id}/records", anyone, "Get a robot's record against each opponent"), whole(byID(svc.Records)))

	answer(g, g.op("POST /robots/{id}/retire", users, "Take a robot off the ladder"), byID(svc.Retire))
	answer(g, g.op("POST /robots/{id}/restore", users, "Go back to a retired version"), byID(svc.Restore))
	answer(g, g.op("POST /robots/{id}/publish", users, "Let others read and fork a robot's source"), switching(svc.Publish, true))
	answer(g, g.op("DELETE /robots/{id}/publish", users, "Make a robot's source private again"), switching(svc.Publish, false))
	answer(g, created(g.op("POST /robots/{id}/fork", users, "Submit a copy of a published robot as your own")),
		func(ctx context.Context, in *struct {
			ID   int64 `path:"id"`
			Body *wire.ForkRequest
		}) (wire.Robot, error) {
			return svc.Fork(ctx, in.ID, orZero(in.Body).Name)
		})
}

func takesUpload(op huma.Operation) huma.Operation {
	text := func(description string) *huma.Schema {
		return &huma.Schema{Type: huma.TypeString, Description: description}
	}
	op.MaxBodyBytes = service.MaxUpload + maxForm
	op.RequestBody = &huma.RequestBody{Required: true, Content: map[string]*huma.MediaType{"multipart/form-data": {Schema: &huma.Schema{
		Type: huma.TypeObject, Required: []string{"arena", "source"},
		Properties: map[string]*huma.Schema{
			"arena":       text("The arena's name."),
			"source":      {Type: huma.TypeString, Format: "binary", Description: "A source file or an archive."},
			"name":        text("The same name again makes the next version. The default comes from the file."),
			"language":    text("Needed only where neither the file's name nor its content tells."),
			"forked_from": {Type: huma.TypeInteger, Description: "The published robot that this one began as."},
		},
	}}}}
	return created(op)
}
