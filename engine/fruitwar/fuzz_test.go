package fruitwar

import (
	"testing"

	"github.com/ringside-judge/ringside/engine"
)

func FuzzOrders(f *testing.F) {
	f.Add([]byte(`{"throws":[0,null,1]}`))
	f.Fuzz(func(t *testing.T, line []byte) {
		if _, fault := readOrders(engine.Reply{Lines: [][]byte{line}}, 1, new(side)); fault != nil && fault.Message == "" {
			t.Fatal("a fault with no cause")
		}
	})
}
