package custom

import (
	"encoding/json"
	"errors"
	"testing"
)

// FuzzStep has a referee say any line, and robots answer with any other.
func FuzzStep(f *testing.F) {
	f.Add(false, `{"turn":1,"frame":{},"live":true,"requests":[{"seat":0,"message":{},"limit_ms":5}]}`, `{"a":[1,2.5,"b"]}`)
	f.Add(true, `{"requests":[{"seat":1,"message":"go","lines":1}],"faults":[{"seat":2,"message":"no"}]}`, "north")
	f.Add(false, `{"frame":"x","result":{"scores":[1,2,3],"places":[3,2,1]}}`, "{}")
	f.Fuzz(func(t *testing.T, text bool, line, reply string) {
		protocol := JSON
		if text {
			protocol = Text
		}
		result, heard, err := play(t, protocol, reply, line, `{"result":{"scores":[0,0,0]}}`)
		if err != nil {
			if _, _, again := play(t, protocol, "{}", line, `{"result":{"scores":[0,0,0]}}`); again == nil || !errors.As(err, new(*Failure)) {
				t.Fatalf("a failure that is not the referee's own: %v", err)
			}
			return
		}
		if _, err := json.Marshal(result); err != nil || len(result.Seats) != 3 || !json.Valid([]byte(heard)) {
			t.Fatalf("the result is %+v (%v), and the referee heard %q", result, err, heard)
		}
	})
}
