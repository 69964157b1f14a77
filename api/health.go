package api

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/ringside-judge/ringside/api/service"
)

const healthTimeout = 5 * time.Second

// mountHealth adds three checks: that the process answers, that it takes submissions, and that it can have them judged.
func mountHealth(router *gin.Engine, config Config, log *slog.Logger) {
	type check = func(context.Context) error
	for path, checks := range map[string][]check{
		"/livez":   nil,
		"/healthz": {config.Store.Ping},
		"/readyz":  {config.Store.Ping, config.Ready},
	} {
		router.Match([]string{http.MethodGet, http.MethodHead}, path, func(c *gin.Context) {
			ctx, cancel := context.WithTimeout(c.Request.Context(), healthTimeout)
			defer cancel()
			for _, check := range checks {
				if check == nil {
					continue
				}
				if err := check(ctx); err != nil {
					log.Warn("health check failed", "path", path, "error", err)
					abort(c, log, &service.Error{Status: http.StatusServiceUnavailable, Message: "the server is not ready; its log says why"})
					return
				}
			}
			c.String(http.StatusOK, "ok\n")
		})
	}
}
