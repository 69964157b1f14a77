package api

import (
	"context"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/api/web"
	"github.com/ringside-judge/ringside/api/wire"
)

type signedIn struct {
	Cookie http.Cookie `header:"Set-Cookie"`
	Body   wire.Session
}

// startsSession turns a method that signs in into a handler that sets the cookie.
func startsSession[B any](svc *service.Service, method func(context.Context, B) (wire.Session, error)) func(context.Context, *body[B]) (*signedIn, error) {
	return func(ctx context.Context, in *body[B]) (*signedIn, error) {
		session, err := method(ctx, in.Body)
		return &signedIn{Cookie: *svc.SessionCookie(session), Body: session}, err
	}
}

func accountRoutes(g group, svc *service.Service) {
	answer(g, g.op("GET /site", anyone, "Learn how one may sign up and sign in"), plain(svc.Site))
	register(g, created(g.op("POST /signup", anyone, "Make an account and sign in")), startsSession(svc, svc.SignUp))
	register(g, created(g.op("POST /session", anyone, "Sign in, and get a cookie")), startsSession(svc, svc.SignIn))
	register(g, g.op("POST /reset", anyone, "Set a password with a reset link's token, and sign in"), startsSession(svc, svc.ResetPassword))
	act(g, g.op("DELETE /session", users, "Sign out"), func(ctx context.Context, _ *none) error { return svc.SignOut(ctx) })

	answer(g, g.op("GET /me", users, "Get your account"), plain(svc.Me))
	act(g, g.op("PUT /me/password", users, "Change your password, and end your other sessions"),
		func(ctx context.Context, in *body[wire.PasswordChange]) error {
			return svc.ChangePassword(ctx, in.Body)
		})
	answer(g, g.op("POST /join", users, "Join the private arena of an invite"), byBody(svc.Join))

	answer(g, g.op("GET /tokens", users, "List your API tokens"), whole(plain(svc.Tokens)))
	answer(g, created(g.op("POST /tokens", users, "Make an API token")), byBody(svc.CreateToken))
	act(g, g.op("DELETE /tokens/{id}", users, "Revoke an API token"),
		func(ctx context.Context, in *idPath) error { return svc.RevokeToken(ctx, in.ID) })
}

// singleSignOn is for browsers only, so it is not in the reference.
func singleSignOn(router *gin.Engine, g group, svc *service.Service) {
	redirect := func(step func(http.ResponseWriter, *http.Request) (string, error)) gin.HandlerFunc {
		return func(c *gin.Context) {
			switch next, err := step(c.Writer, c.Request); {
			case err == nil:
				c.Redirect(http.StatusSeeOther, next)
			case strings.Contains(c.GetHeader("Accept"), gin.MIMEHTML):
				problem, _ := problemOf(c.Request.Context(), g.log, err)
				web.TurnBack(c, problem.Detail)
			default:
				abort(c, g.log, err)
			}
		}
	}
	router.GET(prefix+"/oidc/start", redirect(svc.StartSingleSignOn))
	router.GET(service.CallbackPath, redirect(svc.FinishSingleSignOn))
}
