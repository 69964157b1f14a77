package api

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/store"
)

const healthTimeout = 5 * time.Second

// mountHealth adds two checks: that the process answers, and that it takes submissions.
func mountHealth(router *gin.Engine, database *store.Store, log *slog.Logger) {
	methods := []string{http.MethodGet, http.MethodHead}
	ok := func(c *gin.Context) { c.String(http.StatusOK, "ok\n") }
	router.Match(methods, "/livez", ok)
	router.Match(methods, "/healthz", func(c *gin.Context) {
		ctx, cancel := context.WithTimeout(c.Request.Context(), healthTimeout)
		defer cancel()
		if err := database.Ping(ctx); err != nil {
			log.Warn("health check failed", "error", err)
			abort(c, log, &service.Error{Status: http.StatusServiceUnavailable, Message: "the database does not answer"})
		}
	}, ok)
}
