package service

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/ringside-judge/ringside/store"
)

// Error is a refusal whose message the caller may see.
type Error struct {
	Status  int
	Message string
	// RetryAfter, if set, is when the same request may succeed.
	RetryAfter time.Duration
}

func (e *Error) Error() string { return e.Message }

var refusalStatus = map[store.Cause]int{
	store.Invalid:   http.StatusUnprocessableEntity,
	store.Conflict:  http.StatusConflict,
	store.Forbidden: http.StatusForbidden,
	store.OverQuota: http.StatusTooManyRequests,
}

// Explain gives the status and the message for any error of this package. The
// text of an error that is ours stays out of the message: log it.
func Explain(err error) (status int, message string) {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Status, refusal.Message
	}
	if refusal, ok := errors.AsType[*store.Refusal](err); ok {
		return refusalStatus[refusal.Cause], refusal.Message
	}
	if store.IsFull(err) {
		return http.StatusInsufficientStorage, "the server's disk is full: tell an admin"
	}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return http.StatusRequestEntityTooLarge, fmt.Sprintf("the request is too large: the limit is %d KiB", tooLarge.Limit>>10)
	}
	return http.StatusInternalServerError, "the server could not do that; its log says why"
}

func refuse(status int, format string, args ...any) error {
	return &Error{Status: status, Message: fmt.Sprintf(format, args...)}
}

func invalid(format string, args ...any) error {
	return refuse(http.StatusUnprocessableEntity, format, args...)
}

func conflict(format string, args ...any) error { return refuse(http.StatusConflict, format, args...) }

func notFound(kind string, id any) error {
	return refuse(http.StatusNotFound, "there is no %s %.80s", kind, fmt.Sprint(id))
}

func tooMany(what string, wait time.Duration) error {
	wait = wait.Truncate(time.Second) + time.Second
	return &Error{Status: http.StatusTooManyRequests, Message: fmt.Sprintf("too many %s: try again in %s", what, wait), RetryAfter: wait}
}

func forbidden(format string, args ...any) error {
	return refuse(http.StatusForbidden, format, args...)
}

// missing names what the store did not find.
func missing(err error, kind string, id any) error {
	if errors.Is(err, store.ErrNotFound) {
		return notFound(kind, id)
	}
	return err
}

func absent(cause error) error { return refuse(http.StatusNotFound, "%s", cause) }
