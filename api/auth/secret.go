// Package auth holds the means of telling who is calling: secrets, password
// hashes, limits on attempts, and OpenID Connect. It stores nothing.
package auth

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
)

// NewSecret draws a token. Its prefix lets people and secret scanners recognise it.
func NewSecret() string { return "rs_" + rand.Text() }

// Digest is the form in which a secret is stored. Secrets are too long to guess,
// so a fast hash is enough.
func Digest(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}
