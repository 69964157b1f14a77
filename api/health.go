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

// mountHealth adds the check that the server takes submissions.
func mountHealth(router *gin.Engine, database *store.Store, log *slog.Logger) {
	router.Match([]string{http.MethodGet, http.MethodHead}, "/healthz", func(c *gin.Context) {
		ctx, cancel := context.WithTimeout(c.Request.Context(), healthTimeout)
		defer cancel()
		if err := database.Ping(ctx); err != nil {
			log.Warn("health check failed", "error", err)
			abort(c, log, &service.Error{Status: http.StatusServiceUnavailable, Message: "the database does not answer"})
		}
	}, func(c *gin.Context) { c.String(http.StatusOK, "ok\n") })
}

func mountMetrics(router *gin.Engine, metrics http.Handler, log *slog.Logger) {
	router.GET("/metrics", func(c *gin.Context) {
		if err := service.NeedAdmin(c.Request.Context()); err != nil {
			abort(c, log, err)
		}
	}, gin.WrapH(metrics))
}
