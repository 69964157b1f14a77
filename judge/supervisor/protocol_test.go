package supervisor

import (
	"encoding/json"
	"strings"
	"testing"
)

// FuzzReport checks that a report fits its packet, whatever a robot's file names put in it.
func FuzzReport(f *testing.F) {
	f.Add("plain", 1)
	f.Add("<\x01\xff\u2028", 5000)
	f.Fuzz(func(t *testing.T, text string, times int) {
		text = strings.Repeat(text, max(times%10_000, 0))
		packet, err := Report{Unfit: text, Error: text, Exit: "SIGSEGV, segmentation fault"}.packet()
		var read Report
		if err != nil || len(packet) > MaxReport || json.Unmarshal(packet, &read) != nil || (read.Error == "") != (text == "") {
			t.Fatalf("%d bytes, read as %+v (%v)", len(packet), read, err)
		}
	})
}
