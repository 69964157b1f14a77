package pipes

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"testing"
	"time"

	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/procfs"
)

func open(t *testing.T) (*Conn, Child) {
	t.Helper()
	conn, child, err := Open()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close(); child.Close() })
	return conn, child
}

func TestWaitingForTheJudgeIsNotSleep(t *testing.T) {
	large := make([]byte, 200_000)
	for name, c := range map[string]struct {
		act  func(*Conn, Child)
		want procfs.Activity
	}{
		"idle":                   {func(*Conn, Child) {}, procfs.Asleep},
		"log is unread":          {func(_ *Conn, child Child) { _, _ = child[2].WriteString("a") }, procfs.Running},
		"reply is unread":        {func(_ *Conn, child Child) { _, _ = child[1].WriteString("a") }, procfs.Running},
		"ignores its message":    {func(conn *Conn, _ Child) { _ = conn.Send(large) }, procfs.Asleep},
		"awaits a message's end": {func(conn *Conn, child Child) { _ = conn.Send(large); _, _ = child[0].Read(large) }, procfs.Running},
	} {
		conn, child := open(t)
		if c.act(conn, child); conn.Activity(procfs.Asleep) != c.want {
			t.Errorf("%s: want activity %d", name, c.want)
		}
	}
}

func TestAFloodOfLogWaitsInThePipe(t *testing.T) {
	conn, child := open(t)
	go func() { _, _ = child[2].Write(make([]byte, 4*mostLog)) }()
	for len(conn.log) < mostLog {
		_, _ = conn.Receive(time.Millisecond)
	}
	_, err := conn.Receive(100 * time.Millisecond)
	if size := len(conn.Log()); !errors.Is(err, match.ErrNoReply) || size > 2*mostLog {
		t.Errorf("took %d bytes (%v)", size, err)
	}
}

// FuzzLines checks that a robot's lines come out the same, however its output is cut up.
func FuzzLines(f *testing.F) {
	f.Add([]byte("{}\r\n\n{\"a\":1}\nrest"), uint8(3))
	f.Fuzz(func(t *testing.T, output []byte, piece uint8) {
		conn, child := open(t)
		var got, want []string
		drain := func() error {
			for {
				line, err := conn.Receive(0)
				if err != nil {
					return err
				}
				got = append(got, string(line))
			}
		}
		for part := range slices.Chunk(output, int(piece)+1) {
			_, _ = child[1].Write(part)
			_ = drain()
		}
		child.Close()
		for line := range bytes.Lines(output) {
			if line, whole := bytes.CutSuffix(line, []byte("\n")); whole {
				want = append(want, string(bytes.TrimSuffix(line, []byte("\r"))))
			}
		}
		if err := drain(); !errors.Is(err, io.EOF) || !slices.Equal(got, want) {
			t.Fatalf("got %q and %v, want %q", got, err, want)
		}
	})
}
