package web

import (
	"cmp"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/api/wire"
)

func (s *site) accountRoutes(anyone, users routes) {
	for name, action := range map[string]handler{"signin": s.signIn, "signup": s.signUp, "reset": s.reset} {
		anyone.get("/"+name, s.door(name))
		anyone.post("/"+name, s.door(name), action)
	}
	users.post("/join", s.door("signup"), s.join)
	users.post("/signout", s.account, s.signOut)
	users.get("/my/account", s.account)
	users.post("/my/password", s.account, s.changePassword)
	users.post("/my/tokens", s.account, s.createToken)
	users.post("/my/tokens/:id/revoke", s.account, func(c *gin.Context) error {
		return done(c, s.svc.RevokeToken(c.Request.Context(), pathID(c)), "/my/account", "The token no longer works.")
	})
}

// door is a page that lets someone in.
func (s *site) door(page string) handler {
	return func(c *gin.Context) error {
		l := newLoader(c)
		data := gin.H{"Site": loadAll(l, s.svc.Site), "Next": next(c), "Invite": c.Query("invite")}
		if page == "reset" {
			data["Name"] = load(l, s.svc.ResetOwner, c.Query("token"))
		}
		return s.show(c, l, page, data)
	}
}

// TurnBack sends a browser whose single sign-on failed to the sign-in page, which says why.
func TurnBack(c *gin.Context, why string) {
	setFlash(c, mishapCookie, "Not signed in. "+sentence(why), flashLife)
	c.Redirect(http.StatusSeeOther, "/signin")
}

func next(c *gin.Context) string {
	to := service.LocalPath(cmp.Or(c.Query("next"), "/"))
	if under(to, "/signin", "/reset") {
		return "/"
	}
	return to
}

func credentials(c *gin.Context) wire.Credentials {
	return wire.Credentials{Name: c.PostForm("name"), Password: c.PostForm("password")}
}

func (s *site) enter(c *gin.Context, session wire.Session, err error, news string) error {
	if err == nil {
		s.svc.SetSession(c.Writer, session)
	}
	return done(c, err, next(c), news)
}

func (s *site) signIn(c *gin.Context) error {
	session, err := s.svc.SignIn(c.Request.Context(), credentials(c))
	return s.enter(c, session, err, "")
}

func (s *site) signUp(c *gin.Context) error {
	session, err := s.svc.SignUp(c.Request.Context(), wire.SignUp{Credentials: credentials(c), Invite: c.Query("invite")})
	return s.enter(c, session, err, "Welcome to Ringside, "+session.User.Name+". Your first robot is a minute away.")
}

func (s *site) reset(c *gin.Context) error {
	session, err := s.svc.ResetPassword(c.Request.Context(), wire.PasswordReset{Token: c.Query("token"), Password: c.PostForm("password")})
	news := "Your password is set."
	if session.User.Admin {
		news += " To let people in, make an invite link under Admin."
	}
	return s.enter(c, session, err, news)
}

func (s *site) join(c *gin.Context) error {
	arena, err := s.svc.Join(c.Request.Context(), wire.JoinRequest{Invite: c.Query("invite")})
	return done(c, err, "/arenas/"+arena.Name, "You are now a member of this arena.")
}

func (s *site) signOut(c *gin.Context) error {
	err := s.svc.SignOut(c.Request.Context())
	if err == nil {
		s.svc.ClearSession(c.Writer)
	}
	return done(c, err, "/", "")
}

const secretKey = "secret"

// showSecret ends an action that made a token or a link. Its page shows it at once, so that it never travels in a redirect.
func showSecret(c *gin.Context, err error, secret string, page handler) error {
	if err != nil {
		return err
	}
	c.Set(secretKey, secret)
	return page(c)
}

func (s *site) account(c *gin.Context) error {
	l := newLoader(c)
	return s.show(c, l, "account", gin.H{"Tokens": loadAll(l, s.svc.Tokens), "Arenas": loadAll(l, s.svc.Arenas), "Secret": c.GetString(secretKey)})
}

func (s *site) changePassword(c *gin.Context) error {
	err := s.svc.ChangePassword(c.Request.Context(), wire.PasswordChange{Current: c.PostForm("current"), Password: c.PostForm("password")})
	return done(c, err, "/my/account", "Your password is changed, and your other sessions have ended.")
}

func (s *site) createToken(c *gin.Context) error {
	request := wire.TokenRequest{Name: c.PostForm("name"), Arena: c.PostForm("arena"), Actions: append(c.PostFormArray("actions"), wire.ActionRead)}
	l := newLoader(c)
	if days := formNumber(c, l, "days"); days > 0 {
		request.ExpiresAt = new(time.Now().AddDate(0, 0, days))
	}
	token := load(l, s.svc.CreateToken, request)
	return showSecret(c, l.err, token.Token, s.account)
}
