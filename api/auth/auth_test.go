package auth

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestPasswords(t *testing.T) {
	p := NewPasswords()
	hash, err := p.Hash(t.Context(), "pass word é")
	if err != nil || !strings.HasPrefix(hash, "$argon2id$v=19$m=19456,t=2,p=1$") {
		t.Fatalf("got %q, %v", hash, err)
	}
	if again, _ := p.Hash(t.Context(), "pass word é"); again == hash {
		t.Error("two hashes share a salt")
	}
	for _, c := range []struct {
		name, hash, password string
		want                 bool
	}{
		{"the password", hash, "pass word é", true},
		{"another password", hash, "pass word e", false},
		{"no password set", "", "", false},
	} {
		if got, err := p.Verify(t.Context(), c.hash, c.password); got != c.want || err != nil {
			t.Errorf("%s: got %v, %v", c.name, got, err)
		}
	}
}

func TestHashKeepsItsOwnCost(t *testing.T) {
	p := NewPasswords()
	key, _ := p.derive(t.Context(), "password", []byte("somesalt"), cost{memoryKiB: 64, passes: 3, lanes: 2})
	if ok, err := p.Verify(t.Context(), "$argon2id$v=19$m=64,t=3,p=2$c29tZXNhbHQ$"+key, "password"); !ok || err != nil {
		t.Errorf("got %v, %v", ok, err)
	}
}

func TestHashWaitsForASlot(t *testing.T) {
	p := NewPasswords()
	for range hashesAtOnce {
		p.slots <- struct{}{}
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	if _, err := p.Hash(ctx, "password"); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v with every slot taken", err)
	}
}

func TestLimiter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := NewLimiter(3, 3*time.Minute)
		take := func(key string, want time.Duration) {
			t.Helper()
			if got := l.Take(key); got != want {
				t.Fatalf("%s waits %v, want %v", key, got, want)
			}
		}
		for range 3 {
			take("a", 0)
		}
		take("a", time.Minute)
		take("b", 0)
		time.Sleep(time.Minute)
		take("a", 0)
		l.Refund("a")
		take("a", 0)
		take("a", time.Minute)
		time.Sleep(time.Hour)
		take("c", 0)
		if len(l.full) != 1 {
			t.Errorf("%d keys are kept, want only the last", len(l.full))
		}
	})
}
