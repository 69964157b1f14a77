package web

import (
	"github.com/gin-gonic/gin"

	"github.com/ringside-judge/ringside/api/wire"
)

func (s *site) peopleRoutes(admins routes) {
	admins.get("/users", s.users)
	admins.post("/users", s.users, s.createUser)
	admins.get("/users/:id", s.user)
	admins.post("/users/:id/reset", s.user, s.resetLink)
	admins.post("/users/:id/role", s.user, func(c *gin.Context) error {
		_, err := s.svc.SetAdmin(c.Request.Context(), pathID(c), c.PostForm("admin") != "")
		return done(c, err, address("admin/users", pathID(c)), "The role is changed.")
	})

	admins.get("/invites", s.invites)
	admins.post("/invites", s.invites, s.createInvite)
	admins.post("/invites/:id/revoke", s.invites, func(c *gin.Context) error {
		return done(c, s.svc.RevokeInvite(c.Request.Context(), pathID(c)), "/admin/invites", "The link no longer works.")
	})
	admins.post("/site", s.invites, func(c *gin.Context) error {
		_, err := s.svc.SetSite(c.Request.Context(), wire.SiteSettings{SignUp: c.PostForm("sign_up")})
		return done(c, err, "/admin/invites", "Saved.")
	})
}

func (s *site) users(c *gin.Context) error {
	l := newLoader(c)
	filter := wire.UserFilter{Search: c.Query("search"), Page: listPage(c)}
	return s.show(c, l, "admin_users", gin.H{"List": load(l, s.svc.Users, filter), "Search": filter.Search})
}

func (s *site) createUser(c *gin.Context) error {
	user, err := s.svc.CreateUser(c.Request.Context(), wire.UserRequest{Name: c.PostForm("name"), Admin: c.PostForm("admin") != ""})
	return done(c, err, address("admin/users", user.ID), "The account is made. Give its owner a password link.")
}

func (s *site) user(c *gin.Context) error {
	l := newLoader(c)
	user := load(l, s.svc.User, pathID(c))
	robots := load(l, s.svc.Robots, wire.RobotFilter{Owner: user.ID, Page: listPage(c)})
	return s.show(c, l, "admin_user", gin.H{"User": user, "Robots": robots, "Secret": c.GetString(secretKey)})
}

func (s *site) resetLink(c *gin.Context) error {
	link, err := s.svc.ResetLink(c.Request.Context(), pathID(c))
	return showSecret(c, err, link.URL, s.user)
}

func (s *site) invites(c *gin.Context) error {
	l := newLoader(c)
	return s.show(c, l, "admin_invites", gin.H{
		"List": load(l, s.svc.Invites, listPage(c)), "Site": loadAll(l, s.svc.Site), "Arenas": loadAll(l, s.svc.Arenas), "Secret": c.GetString(secretKey),
	})
}

func (s *site) createInvite(c *gin.Context) error {
	l := newLoader(c)
	invite := load(l, s.svc.CreateInvite, wire.InviteRequest{
		Note: c.PostForm("note"), Arena: c.PostForm("arena"), Uses: formNumber(c, l, "uses"), Days: formNumber(c, l, "days"),
	})
	return showSecret(c, l.err, invite.URL, s.invites)
}
