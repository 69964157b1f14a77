package server

import (
	"cmp"
	"net"

	"github.com/ringside-judge/ringside/api"
	"github.com/ringside-judge/ringside/api/auth"
	"github.com/ringside-judge/ringside/api/service"
)

// Access says how people reach the API and sign in.
type Access struct {
	// PublicURL defaults to the address that the node listens on.
	PublicURL      string
	AdminToken     string
	TrustedProxies []string
	OIDC           *auth.OIDC
}

func (s *Server) startAPI() error {
	if s.onlyWorker() {
		return nil
	}
	c := &s.config
	listener, err := s.listen(c.Addr)
	if err != nil {
		return err
	}
	host, port, _ := net.SplitHostPort(listener.Addr().String())
	if net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	s.URL = "http://" + net.JoinHostPort(host, port)
	settings := service.Config{
		Store: s.Store, Languages: s.languages, PublicURL: cmp.Or(c.PublicURL, s.URL), OIDC: c.OIDC, Budget: c.Budget, Log: c.Log,
	}
	site, err := api.New(s.ctx, api.Config{
		Config: settings, Version: c.Version, AdminToken: c.AdminToken, TrustedProxies: c.TrustedProxies, Metrics: s.Metrics.Handler(),
	})
	if err != nil {
		return err
	}
	s.SignIn = site.FirstSignIn
	if err := s.seed(); err != nil {
		return err
	}
	s.serve(listener, s.withProbes(site))
	s.parts.Go(s.dispatch)
	s.parts.Go(s.finishRerating)
	return nil
}
