package auth

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"

	"golang.org/x/crypto/argon2"
)

// hashesAtOnce bounds the memory and the cores that sign-ins take from matches.
const hashesAtOnce = 2

const costFormat = "m=%d,t=%d,p=%d"

type cost struct {
	memoryKiB, passes uint32
	lanes             uint8
}

var currentCost = cost{memoryKiB: 19 << 10, passes: 2, lanes: 1}

// Passwords hashes with argon2id, a few at a time. The others wait their turn.
type Passwords struct{ slots chan struct{} }

// NewPasswords makes a hasher.
func NewPasswords() *Passwords { return &Passwords{slots: make(chan struct{}, hashesAtOnce)} }

// Hash returns a PHC string, which names its own cost.
func (p *Passwords) Hash(ctx context.Context, password string) (string, error) {
	salt, c := rand.Text(), currentCost
	key, err := p.derive(ctx, password, []byte(salt), c)
	encodedSalt := base64.RawStdEncoding.EncodeToString([]byte(salt))
	return fmt.Sprintf("$argon2id$v=19$"+costFormat+"$%s$%s", c.memoryKiB, c.passes, c.lanes, encodedSalt, key), err
}

// Verify reports whether hash was made from password. An empty hash matches
// nothing but takes as long, so that timing does not tell which names exist.
func (p *Passwords) Verify(ctx context.Context, hash, password string) (bool, error) {
	if hash == "" {
		_, err := p.Hash(ctx, password)
		return false, err
	}
	var c cost
	var rest string
	if _, err := fmt.Sscanf(hash, "$argon2id$v=19$"+costFormat+"$%s", &c.memoryKiB, &c.passes, &c.lanes, &rest); err != nil {
		return false, fmt.Errorf("read password hash: %w", err)
	}
	encodedSalt, want, _ := strings.Cut(rest, "$")
	salt, err := base64.RawStdEncoding.DecodeString(encodedSalt)
	if err != nil {
		return false, fmt.Errorf("read password salt: %w", err)
	}
	got, err := p.derive(ctx, password, salt, c)
	return err == nil && subtle.ConstantTimeCompare([]byte(got), []byte(want)) == 1, err
}

func (p *Passwords) derive(ctx context.Context, password string, salt []byte, c cost) (string, error) {
	select {
	case p.slots <- struct{}{}:
		defer func() { <-p.slots }()
	case <-ctx.Done():
		return "", ctx.Err()
	}
	return base64.RawStdEncoding.EncodeToString(argon2.IDKey([]byte(password), salt, c.passes, c.memoryKiB, c.lanes, 32)), nil
}
