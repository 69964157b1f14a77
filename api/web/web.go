// Package web serves the pages. They hold no rule of their own: each reads a form, calls the service and renders.
package web

import (
	"errors"
	"html/template"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/ringside-judge/ringside/api/service"
)

type site struct {
	svc    *service.Service
	assets *assets
	pages  map[string]func() (*template.Template, error)
}

// handler answers a request, or returns an error for the user to read.
type handler func(*gin.Context) error

// Mount adds the pages to a router whose middleware has identified the caller.
func Mount(router *gin.Engine, svc *service.Service) error {
	s := &site{svc: svc}
	var err error
	if s.assets, err = loadAssets(); err != nil {
		return err
	}
	if err = s.loadPages(); err != nil {
		return err
	}
	router.GET("/static/:version/*file", s.assets.serve)
	router.GET("/favicon.ico", func(c *gin.Context) { c.Redirect(http.StatusFound, s.assets.url("icon.svg")) })
	router.NoRoute(s.handle(func(*gin.Context) error { return errNoPage }))
	router.HEAD("/", s.handle(s.home))

	anyone := routes{s, router.Group("/")}
	users := routes{s, router.Group("/", needUser)}
	admins := routes{s, router.Group("/admin", needUser, s.handle(s.needAdmin))}
	s.arenaRoutes(anyone, users)
	s.robotRoutes(anyone, users)
	s.matchRoutes(anyone, users)
	s.tableRoutes(users)
	s.tournamentRoutes(anyone, users)
	s.classRoutes(anyone, users)
	s.accountRoutes(anyone, users)
	s.adminRoutes(admins)
	s.gameRoutes(anyone, admins)
	return nil
}

var (
	errNoPage     = &service.Error{Status: http.StatusNotFound, Message: "there is no page at this address"}
	errBrokenForm = &service.Error{Status: http.StatusBadRequest, Message: "the form did not arrive whole: send it again"}
)

type routes struct {
	site  *site
	group *gin.RouterGroup
}

func (r routes) get(path string, page handler) { r.group.GET(path, r.site.handle(page)) }

// post adds a form's action. If the service refuses it, the form's page is shown again with the reason and the input.
func (r routes) post(path string, page, action handler) {
	r.group.POST(path, r.site.handle(func(c *gin.Context) error {
		err := parseForm(c)
		if err == nil {
			err = action(c)
		}
		if err == nil {
			return nil
		}
		r.site.refuse(c, err)
		return page(c)
	}))
}

func parseForm(c *gin.Context) error {
	const inMemory = 1 << 20
	err := c.Request.ParseForm()
	if err == nil && c.ContentType() == gin.MIMEMultipartPOSTForm {
		err = c.Request.ParseMultipartForm(inMemory)
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); err == nil || tooLarge {
		return err
	}
	return errBrokenForm
}

func (s *site) handle(page handler) gin.HandlerFunc {
	return func(c *gin.Context) {
		err := page(c)
		if err == nil {
			return
		}
		c.Abort()
		refusal := s.refuse(c, err)
		if err := s.render(c, "error", gin.H{"Status": refusal.Status, "Heading": heading(refusal.Status)}); err != nil {
			s.svc.Logger.Error("render the error page", "error", err)
			c.String(refusal.Status, "%s", refusal.Message)
		}
	}
}

// refuse notes an error for the page that is rendered next.
func (s *site) refuse(c *gin.Context, err error) service.Error {
	var refusal service.Error
	refusal.Status, refusal.Message = service.Explain(err)
	if refusal.Status == http.StatusInternalServerError && c.Request.Context().Err() == nil {
		s.svc.Logger.Error("page failed", "route", c.FullPath(), "error", err)
	}
	c.Set(refusalKey, refusal)
	return refusal
}

func heading(status int) string {
	switch status {
	case http.StatusNotFound:
		return "Nothing in this corner"
	case http.StatusUnauthorized, http.StatusForbidden:
		return "Behind the ropes"
	case http.StatusInternalServerError:
		return "Down for the count"
	default:
		return "That did not work"
	}
}

// needUser sends a visitor to sign in, and back again afterwards.
func needUser(c *gin.Context) {
	if caller(c).ID != 0 {
		return
	}
	to := "/signin"
	if c.Request.Method == http.MethodGet {
		to += "?next=" + template.URLQueryEscaper(c.Request.URL.RequestURI())
	}
	c.Redirect(http.StatusSeeOther, to)
	c.Abort()
}

// needAdmin keeps others from the admins' empty forms. The service guards all that is behind them.
// An organiser may edit their arena and rule on its robots.
func (s *site) needAdmin(c *gin.Context) error {
	arena := c.Param("arena")
	if strings.HasPrefix(c.FullPath(), "/admin/robots/:id/") {
		arena = loadIfAllowed(newLoader(c), s.svc.Robot, pathID(c)).Arena
	}
	if !caller(c).Admin && !s.svc.Runs(c.Request.Context(), arena) {
		return &service.Error{Status: http.StatusForbidden, Message: "this page is for admins"}
	}
	return nil
}
