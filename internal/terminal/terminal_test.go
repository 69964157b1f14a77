package terminal

import "testing"

func TestRobotsTextStaysText(t *testing.T) {
	if got, want := Quoted("é\x1b[2J\r\n::error::\r\u009b\u202e\xff\n"), "  | é\\x1b[2J\n  | ::error::\\r\\u009b\\u202e\ufffd\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := Line("a\nb\tc"); got != `a\nb\tc` {
		t.Errorf("got %q", got)
	}
}
