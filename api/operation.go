package api

import (
	"cmp"
	"context"
	"log/slog"
	"mime"
	"net/http"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/api/wire"
)

const prefix = "/api/v1"

// group adds the operations of one topic.
type group struct {
	api huma.API
	log *slog.Logger
	tag string
}

// gate refuses a caller before the request's body is read. The service checks again.
type gate func(huma.Context) error

var (
	anyone gate
	users  gate = func(ctx huma.Context) error { return service.NeedUser(ctx.Context()) }
	admins gate = func(ctx huma.Context) error { return service.NeedAdmin(ctx.Context()) }
)

// organisers lets in those who run the arena that the path names.
func organisers(svc *service.Service) gate {
	return func(ctx huma.Context) error { return svc.NeedOrganiser(ctx.Context(), ctx.Param("name")) }
}

// op describes an operation. A route is a method and a path, such as "GET /robots".
func (g group) op(route string, who gate, summary string) huma.Operation {
	method, path, _ := strings.Cut(route, " ")
	op := huma.Operation{
		OperationID: huma.GenerateOperationID(method, path, struct{}{}), Method: method, Path: prefix + path,
		Summary: summary, Tags: []string{g.tag}, BodyReadTimeout: bodyTimeout,
	}
	if who != nil {
		op.Security = []map[string][]string{{securityScheme: {}}}
		op.Middlewares = huma.Middlewares{func(ctx huma.Context, next func(huma.Context)) {
			if err := who(ctx); err != nil {
				abort(humagin.Unwrap(ctx), g.log, err)
				return
			}
			next(ctx)
		}}
	}
	return op
}

func created(op huma.Operation) huma.Operation {
	op.DefaultStatus = http.StatusCreated
	return op
}

// yields documents an answer that is not JSON.
func yields(mediaType string, op huma.Operation) huma.Operation {
	op.Responses = map[string]*huma.Response{"200": {Content: map[string]*huma.MediaType{mediaType: {}}}}
	return op
}

// register adds an operation whose handler builds the whole answer.
func register[I, O any](g group, op huma.Operation, handle func(context.Context, *I) (*O, error)) {
	huma.Register(g.api, op, func(ctx context.Context, in *I) (*O, error) {
		out, err := handle(ctx, in)
		if err != nil {
			problem, headers := problemOf(ctx, g.log, err)
			return nil, huma.ErrorWithHeaders(problem, headers)
		}
		return out, nil
	})
}

// answer adds an operation that answers with JSON.
func answer[I, O any](g group, op huma.Operation, handle func(context.Context, *I) (O, error)) {
	register(g, op, func(ctx context.Context, in *I) (*body[O], error) {
		out, err := handle(ctx, in)
		return &body[O]{out}, err
	})
}

// act adds an operation that answers with no content.
func act[I any](g group, op huma.Operation, handle func(context.Context, *I) error) {
	register(g, op, func(ctx context.Context, in *I) (*none, error) { return nil, handle(ctx, in) })
}

// send adds an operation that answers with a file. One with a name is a download.
func send[I any](g group, mediaType string, op huma.Operation, handle func(context.Context, *I) (service.File, error)) {
	type output struct {
		ContentType string `header:"Content-Type"`
		Disposition string `header:"Content-Disposition"`
		Body        []byte
	}
	register(g, yields(mediaType, op), func(ctx context.Context, in *I) (*output, error) {
		file, err := handle(ctx, in)
		out := &output{ContentType: mediaType, Body: file.Data}
		if file.Name != "" {
			out.Disposition = attachment(file.Name)
		}
		return out, err
	})
}

// sendLarge adds an operation that answers with a download, as it is made.
func sendLarge[I any](g group, mediaType string, op huma.Operation, handle func(context.Context, *I) (service.LargeFile, error)) {
	register(g, yields(mediaType, op), func(ctx context.Context, in *I) (*huma.StreamResponse, error) {
		file, err := handle(ctx, in)
		return &huma.StreamResponse{Body: func(answer huma.Context) {
			answer.SetHeader("Content-Type", mediaType)
			answer.SetHeader("Content-Disposition", attachment(file.Name))
			if err := file.Write(answer.BodyWriter()); err != nil {
				g.log.Warn("a download broke off", "file", file.Name, "error", err)
				// The connection must fail too, or the part that was sent would pass for the whole.
				_ = http.NewResponseController(humagin.Unwrap(answer).Writer).SetWriteDeadline(time.Now())
			}
		}}, err
	})
}

func attachment(name string) string {
	return mime.FormatMediaType("attachment", map[string]string{"filename": name})
}

// The inputs that many operations share.
type (
	none        struct{}
	body[T any] struct{ Body T }
	idPath      struct {
		ID int64 `path:"id"`
	}
	namePath struct {
		Name string `path:"name"`
	}
)

// The adapters below turn a method of the service into a handler.

func plain[O any](method func(context.Context) (O, error)) func(context.Context, *none) (O, error) {
	return func(ctx context.Context, _ *none) (O, error) { return method(ctx) }
}

func byID[O any](method func(context.Context, int64) (O, error)) func(context.Context, *idPath) (O, error) {
	return func(ctx context.Context, in *idPath) (O, error) { return method(ctx, in.ID) }
}

func byName[O any](method func(context.Context, string) (O, error)) func(context.Context, *namePath) (O, error) {
	return func(ctx context.Context, in *namePath) (O, error) { return method(ctx, in.Name) }
}

func byQuery[Q, O any](method func(context.Context, Q) (O, error)) func(context.Context, *Q) (O, error) {
	return func(ctx context.Context, in *Q) (O, error) { return method(ctx, *in) }
}

func byBody[B, O any](method func(context.Context, B) (O, error)) func(context.Context, *body[B]) (O, error) {
	return func(ctx context.Context, in *body[B]) (O, error) { return method(ctx, in.Body) }
}

// switching fixes the last argument of a method that turns something on or off.
func switching[O any](method func(context.Context, int64, bool) (O, error), on bool) func(context.Context, *idPath) (O, error) {
	return func(ctx context.Context, in *idPath) (O, error) { return method(ctx, in.ID, on) }
}

// whole presents a short slice as a list of one page.
func whole[I, O any](handle func(context.Context, *I) ([]O, error)) func(context.Context, *I) (wire.List[O], error) {
	return func(ctx context.Context, in *I) (wire.List[O], error) {
		items, err := handle(ctx, in)
		return wire.List[O]{Items: append([]O{}, items...)}, err
	}
}

// orZero reads a body that may be left out.
func orZero[T any](optional *T) T { return *cmp.Or(optional, new(T)) }
