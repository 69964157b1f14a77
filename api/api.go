// Package api is the server's HTTP side: the REST API, its reference, the health
// checks, and all that every request passes through on its way to them or to a page.
package api

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/gin-gonic/gin"
	"github.com/klauspost/compress/gzhttp"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/api/web"
)

// Config is what a server works with. Only Store and PublicURL are required.
type Config struct {
	service.Config
	Version string
	// AdminToken, if set, is an API token of the first admin.
	AdminToken string
	// TrustedProxies are the addresses and networks whose X-Forwarded-For is believed. The default is loopback.
	TrustedProxies []string
	// Metrics, if set, answers admins at /metrics.
	Metrics http.Handler
}

// Server answers every request.
type Server struct {
	http.Handler
	// FirstSignIn is a link that sets the first admin's password. It is empty once an admin can sign in.
	FirstSignIn string

	router *gin.Engine
}

// New also makes the first admin. When ctx ends, so do all streams of events.
func New(ctx context.Context, config Config) (*Server, error) {
	configureLibraries()
	var err error
	if config.PublicURL, err = Origin(config.PublicURL); err != nil {
		return nil, err
	}
	svc := service.New(config.Config)
	router, err := newRouter(config, svc)
	if err != nil {
		return nil, err
	}
	mountHealth(router, config.Store, svc.Logger)
	router.Use(identify(svc), limitBodies(svc))
	if config.Metrics != nil {
		mountMetrics(router, config.Metrics, svc.Logger)
	}
	mountREST(ctx, router, config.Version, svc)
	if err := web.Mount(router, svc); err != nil {
		return nil, err
	}

	compress, err := gzhttp.NewWrapper(gzhttp.ContentTypes([]string{
		"text/html", "text/css", "text/javascript", "text/plain", "text/csv", "application/json", "image/svg+xml",
	}))
	if err != nil {
		return nil, err
	}
	link, err := svc.Bootstrap(ctx, config.AdminToken)
	return &Server{Handler: compress(router), FirstSignIn: link, router: router}, err
}

// Origin checks a public URL, and returns it as browsers write it.
func Origin(publicURL string) (string, error) {
	u, err := url.Parse(strings.ToLower(strings.TrimSpace(publicURL)))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || u.RequestURI() != "/" {
		return "", fmt.Errorf("the public URL is %q, want a scheme and a host with no path, such as https://robots.example.org", publicURL)
	}
	return u.Scheme + "://" + strings.TrimSuffix(u.Host, map[string]string{"http": ":80", "https": ":443"}[u.Scheme]), nil
}

func newRouter(config Config, svc *service.Service) (*gin.Engine, error) {
	router := gin.New()
	router.HandleMethodNotAllowed, router.MaxMultipartMemory = true, maxForm
	router.RemoteIPHeaders = []string{"X-Forwarded-For"}
	if config.TrustedProxies == nil {
		config.TrustedProxies = []string{"127.0.0.0/8", "::1"}
	}
	if err := router.SetTrustedProxies(config.TrustedProxies); err != nil {
		return nil, fmt.Errorf("read the trusted proxies: %w", err)
	}
	protection := http.NewCrossOriginProtection()
	router.Use(logRequests(svc.Logger), recoverPanics(svc.Logger), secureHeaders(svc.HTTPS()), sameOrigin(protection, svc.Logger), unknownRoutes(svc.Logger))
	return router, protection.AddTrustedOrigin(config.PublicURL)
}

func mountREST(ctx context.Context, router *gin.Engine, version string, svc *service.Service) {
	api := newAPI(router, version)
	topic := func(tag string) group { return group{api: api, log: svc.Logger, tag: tag} }
	robotRoutes(topic("Robots"), svc)
	matchRoutes(topic("Matches"), svc)
	seriesRoutes(topic("Series"), svc)
	arenaRoutes(topic("Arenas"), svc)
	eventRoutes(ctx, topic("Events"), svc)
	tableRoutes(ctx, topic("Playing yourself"), svc)
	tournamentRoutes(topic("Tournaments"), svc)
	classRoutes(topic("Classes and seasons"), svc)
	accountRoutes(topic("Accounts"), svc)
	singleSignOn(router, topic("Accounts"), svc)
	adminRoutes(topic("Admin"), svc)
	markNulls(api.OpenAPI().Components.Schemas)
	mountReference(router)
}
