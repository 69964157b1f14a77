package web

import (
	"context"
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/ringside-judge/ringside/api/service"
	"github.com/ringside-judge/ringside/api/wire"
)

// loader reads the parts of a page one after another, and stops at the first error.
type loader struct {
	ctx context.Context
	err error
}

func newLoader(c *gin.Context) *loader { return &loader{ctx: c.Request.Context()} }

func load[A, T any](l *loader, method func(context.Context, A) (T, error), argument A) (value T) {
	if l.err == nil {
		value, l.err = method(l.ctx, argument)
	}
	return value
}

// loadIfAllowed is load for a part that may be gone, or not for this reader.
func loadIfAllowed[A, T any](l *loader, method func(context.Context, A) (T, error), argument A) (value T) {
	if l.err != nil {
		return value
	}
	found, err := method(l.ctx, argument)
	if err == nil {
		return found
	}
	if status, _ := service.Explain(err); status >= http.StatusInternalServerError {
		l.err = err
	}
	return value
}

// loadAll is load for a method that takes no argument.
func loadAll[T any](l *loader, method func(context.Context) (T, error)) (value T) {
	if l.err == nil {
		value, l.err = method(l.ctx)
	}
	return value
}

func (s *site) show(c *gin.Context, l *loader, page string, data gin.H) error {
	if l.err != nil {
		return l.err
	}
	return s.render(c, page, data)
}

// listOf is a page that shows one paged list.
func listOf[T any](s *site, page string, list func(context.Context, wire.Page) (wire.List[T], error)) handler {
	return func(c *gin.Context) error {
		l := newLoader(c)
		return s.show(c, l, page, gin.H{"List": load(l, list, listPage(c))})
	}
}
