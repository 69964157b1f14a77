package engine

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	mathrand "math/rand/v2"
)

// MaxSeed is the largest seed: every JSON reader holds it exactly.
const MaxSeed = 1<<53 - 1

// NewSeed draws a seed that nobody can guess. It is for those who start matches, not for games.
func NewSeed() int64 {
	var b [8]byte
	_, _ = rand.Read(b[:]) // never fails
	return toSeed(b[:])
}

// DeriveSeed is the nth seed for a purpose. It tells nothing of the seed that it came from.
func DeriveSeed(seed int64, purpose string, n int) int64 {
	return toSeed(keyedHash(seed, purpose, n))
}

// NewRand is the source of a game's hidden draws for one purpose.
func NewRand(seed int64, purpose string) *mathrand.Rand {
	return mathrand.New(mathrand.NewChaCha8([32]byte(keyedHash(seed, purpose, -1))))
}

func keyedHash(seed int64, purpose string, n int) []byte {
	mac := hmac.New(sha256.New, binary.BigEndian.AppendUint64(nil, uint64(seed)))
	mac.Write(binary.BigEndian.AppendUint64([]byte(purpose), uint64(n)))
	return mac.Sum(nil)
}

func toSeed(b []byte) int64 { return int64(binary.BigEndian.Uint64(b) & MaxSeed) }
