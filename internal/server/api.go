package server

import (
	"cmp"
	"net"
	"net/http"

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
	site, err := api.New(s.ctx, api.Config{Config: settings, Version: c.Version, AdminToken: c.AdminToken, TrustedProxies: c.TrustedProxies})
	if err != nil {
		return err
	}
	s.SignIn = site.FirstSignIn
	if err := s.seed(); err != nil {
		return err
	}
	metrics := forAdmins(service.New(settings), s.Metrics.Handler())
	s.serve(listener, s.withProbes(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/metrics" {
			metrics.ServeHTTP(w, r)
		} else {
			site.ServeHTTP(w, r)
		}
	})))
	s.parts.Go(s.dispatch)
	return nil
}

func forAdmins(svc *service.Service, handler http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		address, _, _ := net.SplitHostPort(r.RemoteAddr)
		ctx, err := svc.Identify(r, address)
		switch {
		case err != nil:
			status, message := service.Explain(err)
			http.Error(w, message, status)
		case service.CallerOf(ctx).ID == 0:
			w.Header().Set("WWW-Authenticate", "Bearer")
			http.Error(w, "metrics need an admin's token", http.StatusUnauthorized)
		case !service.CallerOf(ctx).Admin:
			http.Error(w, "metrics are for admins", http.StatusForbidden)
		default:
			handler.ServeHTTP(w, r)
		}
	})
}
