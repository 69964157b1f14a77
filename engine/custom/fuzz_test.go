package custom

import (
	"encoding/json"
	"testing"
)

func FuzzStep(f *testing.F) {
	f.Add([]byte(`{"turn":1,"frame":{},"requests":[{"seat":0,"message":{},"lines":1}]}`))
	f.Fuzz(func(t *testing.T, line []byte) {
		if step, err := readStep(line); err == nil && len(step.Frame) > 0 && !json.Valid(step.Frame) {
			t.Fatalf("accepted the frame %q, which would damage the replay", step.Frame)
		}
	})
}
