// Package icfp joins Delivery to the TCP protocol of the 2002 ICFP contest: an adapter for
// uploaded clients, a server for remote ones, a client for other servers, and a recording proxy.
package icfp

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"time"

	json "github.com/goccy/go-json"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/delivery"
	"github.com/ringside-judge/ringside/engine/delivery/wire"
)

// farewell is how long a client has to read its epilogue and hang up.
const farewell = 300 * time.Millisecond

// message is any of the judge's.
type message struct {
	Type         string
	Seat         int
	Rules        delivery.Rules
	Reason       string
	Score, Money int64
	Packages     []delivery.Package
	Robots       []struct {
		ID     int64
		Events []struct {
			Type, Direction string
			Package         int64
		}
	}
}

func (m *message) reports() []delivery.Report {
	reports := make([]delivery.Report, len(m.Robots))
	for i, robot := range m.Robots {
		reports[i].ID = robot.ID
		for _, e := range robot.Events {
			event := delivery.Event{Kind: delivery.Picked, Package: e.Package}
			if e.Type == "drop" {
				event.Kind = delivery.Dropped
			} else if e.Direction != "" {
				event.Kind = e.Direction[0]
			}
			reports[i].Events = append(reports[i].Events, event)
		}
	}
	return reports
}

// malformed is a line from a client that the protocol does not allow.
type malformed string

func (m malformed) Error() string { return string(m) }

// link is the server's end of a connection to a client.
type link struct {
	net.Conn
	lines *lineReader
	id    int64
	turn  int
	ended bool
	text  []byte
}

func newLink(conn net.Conn) *link { return &link{Conn: conn, lines: newLineReader(conn)} }

func (l *link) handshake() error {
	const longest = 1 << 10
	line, err := l.lines.read(longest)
	if err != nil {
		return err
	}
	words := strings.FieldsFunc(line, func(r rune) bool { return r == ' ' })
	switch {
	case strings.HasSuffix(line, "\r"):
		return malformed("the client ends its lines with CRLF, and the protocol wants LF; `ringside proxy` converts them")
	case len(words) == 1 && words[0] == wire.Handshake, len(words) == 3 && words[0] == "Login":
		return nil
	}
	return malformed(fmt.Sprintf("the client's first line is %s, want %q", engine.Quote([]byte(line)), wire.Handshake))
}

// relay passes one of the judge's messages on, and returns the client's answer as the judge wants it. The end has none.
func (l *link) relay(line []byte) ([]byte, error) {
	var m message
	if err := json.Unmarshal(line, &m); err != nil {
		return nil, fmt.Errorf("read the judge's message: %w", err)
	}
	if m.Type == "start" {
		if m.Seat >= len(m.Rules.Robots) || len(m.Rules.Board) == 0 {
			return nil, fmt.Errorf("the icfp protocol is for %s only", delivery.Name)
		}
		l.id = m.Rules.Robots[m.Seat].ID
		opening := wire.Opening{Board: m.Rules.Board, ID: l.id, Capacity: m.Rules.Capacity, Money: m.Rules.Money, Robots: m.Rules.Robots}
		_, err := l.Write(opening.Append(nil))
		return []byte("{}"), err
	}
	if l.text = l.text[:0]; l.turn > 0 {
		l.text = wire.AppendReply(l.text, m.reports())
	}
	if m.Type == "end" {
		l.ended = true
		l.bidFarewell(&wire.Epilogue{ID: l.id, Reason: m.Reason, Score: m.Score, Money: m.Money})
		return nil, nil
	}
	l.turn++
	l.text = wire.AppendPackages(l.text, m.Packages)
	if _, err := l.Write(l.text); err != nil {
		return nil, err
	}
	return l.command()
}

func (l *link) command() ([]byte, error) {
	line, err := l.lines.read(delivery.MaxLine)
	if err != nil {
		return nil, err
	}
	command, err := delivery.ParseCommand(line)
	if err != nil {
		return nil, malformed(fmt.Sprintf("the command %s %v", engine.Quote([]byte(line)), err))
	}
	return json.Marshal(command)
}

// bidFarewell reads on for a moment, because closing with unread input could cost the client its epilogue.
func (l *link) bidFarewell(epilogue *wire.Epilogue) {
	_ = l.SetDeadline(time.Now().Add(farewell))
	_, _ = l.Write(epilogue.Append(l.text))
	closeWrite(l.Conn)
	_, _ = io.Copy(io.Discard, l.Conn)
}

func closeWrite(conn net.Conn) {
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.CloseWrite()
	}
}

type lineReader struct {
	*bufio.Reader
	line []byte
}

func newLineReader(r io.Reader) *lineReader { return &lineReader{Reader: bufio.NewReader(r)} }

// read returns the next line without its LF. With an error it returns what it has read of one.
func (r *lineReader) read(longest int) (string, error) {
	for r.line = r.line[:0]; ; {
		piece, err := r.ReadSlice('\n')
		r.line = append(r.line, piece...)
		if len(r.line) > longest+1 {
			return string(r.line), malformed(fmt.Sprintf("a line is longer than %d bytes", longest))
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return string(bytes.TrimSuffix(r.line, []byte{'\n'})), err
		}
	}
}
