package api

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/gin-gonic/gin"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/api/wire"
)

const mostCauses = 5

func newProblem(status int, detail string) *wire.Problem {
	return &wire.Problem{Type: "about:blank", Title: http.StatusText(status), Status: status, Detail: detail}
}

// problemOf is the one place where an error becomes an answer.
func problemOf(ctx context.Context, log *slog.Logger, err error) (*wire.Problem, http.Header) {
	problem, headers := newProblem(service.Explain(err)), http.Header{}
	if refusal, ok := errors.AsType[*service.Error](err); ok && refusal.RetryAfter > 0 {
		headers.Set("Retry-After", strconv.Itoa(int(refusal.RetryAfter.Seconds())))
	}
	if problem.Status == http.StatusUnauthorized {
		headers.Set("WWW-Authenticate", "Bearer")
	}
	if problem.Status >= http.StatusInternalServerError && ctx.Err() == nil && !errors.As(err, new(*service.Error)) {
		log.ErrorContext(ctx, "request failed", "user_id", service.CallerOf(ctx).ID, "error", err)
	}
	return problem, headers
}

// abort answers with a problem from outside an operation.
func abort(c *gin.Context, log *slog.Logger, err error) {
	problem, headers := problemOf(c.Request.Context(), log, err)
	for name := range headers {
		c.Header(name, headers.Get(name))
	}
	c.Header("Content-Type", problem.ContentType(""))
	c.AbortWithStatusJSON(problem.Status, problem)
}

// inputProblem replaces huma's own errors, which would echo what was sent, passwords too.
func inputProblem(status int, message string, errs ...error) huma.StatusError {
	if status >= http.StatusInternalServerError {
		return newProblem(status, "the server could not do that")
	}
	var causes []string
	for _, err := range errs[:min(len(errs), mostCauses)] {
		if detail, ok := errors.AsType[*huma.ErrorDetail](err); ok {
			causes = append(causes, strings.TrimPrefix(detail.Location+": "+detail.Message, ": "))
		} else if err != nil {
			causes = append(causes, err.Error())
		}
	}
	if len(causes) > 0 {
		message = strings.Join(causes, "; ")
	}
	return newProblem(status, message)
}
