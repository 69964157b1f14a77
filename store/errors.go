package store

import (
	"errors"
	"fmt"
	"strings"
	"syscall"

	"gorm.io/gorm"
)

// The errors that callers branch on.
var (
	ErrNotFound  = gorm.ErrRecordNotFound
	ErrDuplicate = gorm.ErrDuplicatedKey
)

// Cause sorts refusals.
type Cause int

// The causes of a refusal.
const (
	// Invalid requests are wrong in themselves.
	Invalid Cause = iota
	// Conflict means that the present state does not allow it.
	Conflict
	// Forbidden means that a ban stands in the way.
	Forbidden
	// OverQuota means that the user has too much under way, and may try again later.
	OverQuota
)

// Refusal is a request that changed nothing. Its message is for the user.
type Refusal struct {
	Cause   Cause
	Message string
}

func (r *Refusal) Error() string { return r.Message }

func refuse(cause Cause, format string, args ...any) error {
	return &Refusal{Cause: cause, Message: fmt.Sprintf(format, args...)}
}

// IsFull says whether an error came of a full disk, the database's or our own.
func IsFull(err error) bool {
	const sqliteFull, postgresFull = 13, "53100"
	var lite interface{ Code() int }
	var postgres interface{ SQLState() string }
	return errors.Is(err, syscall.ENOSPC) ||
		errors.As(err, &lite) && lite.Code() == sqliteFull ||
		errors.As(err, &postgres) && postgres.SQLState() == postgresFull
}

// storable makes any bytes into text that PostgreSQL accepts.
func storable(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", "\uFFFD")
}
