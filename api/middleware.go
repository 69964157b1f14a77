package api

import (
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"strings"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/ringside-judge/ringside/api/service"
)

const (
	bodyTimeout = 2 * time.Minute
	maxForm     = 1 << 20

	contentPolicy = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

func isAPI(r *http.Request) bool { return strings.HasPrefix(r.URL.Path+"/", "/api/") }

// logRequests logs routes, not addresses, since those of links hold secrets.
func logRequests(log *slog.Logger) gin.HandlerFunc {
	return func(c *gin.Context) {
		start := time.Now()
		c.Next()
		log.Debug("request", "method", c.Request.Method, "route", c.FullPath(), "status", c.Writer.Status(), "took", time.Since(start))
	}
}

func recoverPanics(log *slog.Logger) gin.HandlerFunc {
	return gin.CustomRecoveryWithWriter(nil, func(c *gin.Context, cause any) {
		abort(c, log, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
	})
}

func secureHeaders(https bool) gin.HandlerFunc {
	return func(c *gin.Context) {
		c.Header("Content-Security-Policy", contentPolicy)
		c.Header("X-Content-Type-Options", "nosniff")
		c.Header("Referrer-Policy", "same-origin")
		c.Header("Cache-Control", "no-store")
		if https {
			c.Header("Strict-Transport-Security", "max-age=31536000")
		}
	}
}

// sameOrigin refuses what another site's page makes a browser send.
func sameOrigin(protection *http.CrossOriginProtection, log *slog.Logger) gin.HandlerFunc {
	return func(c *gin.Context) {
		if protection.Check(c.Request) != nil {
			abort(c, log, &service.Error{Status: http.StatusForbidden, Message: "the request came from another site's page; behind a proxy, start the server with --public-url"})
		}
	}
}

func identify(svc *service.Service) gin.HandlerFunc {
	return func(c *gin.Context) {
		ctx, err := svc.Identify(c.Request, c.ClientIP())
		if err != nil {
			abort(c, svc.Logger, err)
			return
		}
		c.Request = c.Request.WithContext(ctx)
	}
}

// limitBodies bounds every body in size and time. Only a user may send a large one.
func limitBodies(svc *service.Service) gin.HandlerFunc {
	return func(c *gin.Context) {
		ctx, length, limit := c.Request.Context(), c.Request.ContentLength, int64(maxForm)
		if length == 0 {
			return
		}
		if service.CallerOf(ctx).ID != 0 && (length > limit || length < 0) {
			if err := svc.AdmitLargeBody(ctx); err != nil {
				abort(c, svc.Logger, err)
				return
			}
			limit += service.MaxUpload
		}
		c.Request.Body = http.MaxBytesReader(c.Writer, c.Request.Body, limit)
		_ = http.NewResponseController(c.Writer).SetReadDeadline(time.Now().Add(bodyTimeout)) // a recorder has no deadlines
		// This is what curl -d calls JSON.
		if isAPI(c.Request) && c.ContentType() == gin.MIMEPOSTForm {
			c.Request.Header.Set("Content-Type", gin.MIMEJSON)
		}
		c.Next()
		// The server removes the temporary files of its own request only, and this is a copy.
		if form := c.Request.MultipartForm; form != nil {
			_ = form.RemoveAll()
		}
	}
}

// unknownRoutes answers for the API. Other paths go on to the pages' own handler.
func unknownRoutes(log *slog.Logger) gin.HandlerFunc {
	return func(c *gin.Context) {
		path := c.Request.URL.Path
		switch {
		case c.FullPath() != "":
		case c.Writer.Status() == http.StatusMethodNotAllowed:
			abort(c, log, &service.Error{Status: http.StatusMethodNotAllowed, Message: fmt.Sprintf("%.200s takes %s", path, c.Writer.Header().Get("Allow"))})
		case isAPI(c.Request):
			abort(c, log, &service.Error{Status: http.StatusNotFound, Message: fmt.Sprintf("there is no route %.200s; %s lists them all", path, docsPath)})
		}
	}
}
