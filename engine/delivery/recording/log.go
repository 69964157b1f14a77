package recording

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/delivery"
	"github.com/ringside-judge/ringside/engine/delivery/wire"
)

// How the lines of a log begin. Any other that begins with # is a remark.
const (
	LogTitle   = "# Ringside log of Delivery, version 1"
	NamePrefix = "# name: "
	FromClient = "> "
	FromServer = "< "
)

// side reads the lines that begin with one prefix. The two sides are kept apart, since a client may send commands ahead of their turns.
type side struct {
	prefix byte
	rest   string
	// line is the last that was taken, and at its number.
	line       string
	at, number int
}

// cut takes a line of any kind, and says whether it had its end.
func (s *side) cut() (line string, whole bool) {
	s.number++
	line, s.rest, whole = strings.Cut(s.rest, "\n")
	return strings.TrimRight(line, " \r"), whole
}

func (s *side) next() (string, error) {
	for s.rest != "" {
		line, whole := s.cut()
		// Of a line that was cut short, only an epilogue's can be trusted.
		if line != "" && line[0] == s.prefix && (whole || strings.Contains(line, "*")) {
			s.line, s.at = line[1:], s.number
			return s.line, nil
		}
	}
	return "", io.EOF
}

type clientLog struct {
	name           string
	client, server side
}

// ReadLog reads what a proxy recorded of one client. A log that is cut short gives the turns that it has.
func ReadLog(text string) (*Recording, error) {
	log, err := openLog(engine.DecodeText(text))
	if err != nil {
		return nil, err
	}
	r, err := log.recording()
	if err != nil && log.server.at > 0 {
		return nil, fmt.Errorf("line %d: %w", log.server.at, err)
	} else if err != nil {
		return nil, errors.New("the log holds nothing from the server")
	}
	return r, nil
}

func openLog(text string) (*clientLog, error) {
	log := &clientLog{client: side{prefix: FromClient[0], rest: text}, server: side{prefix: FromServer[0], rest: text}}
	for all := (side{rest: text}); all.rest != ""; {
		switch line, _ := all.cut(); {
		case len(line) > len(FromServer)+delivery.MaxLine:
			return nil, fmt.Errorf("line %d is longer than %d MiB", all.number, delivery.MaxLine>>20)
		case strings.HasPrefix(line, NamePrefix):
			log.name = line[len(NamePrefix):]
		case line != "" && line[0] != '#' && line[0] != FromClient[0] && line[0] != FromServer[0]:
			return nil, fmt.Errorf("line %d: not a log of `ringside proxy`: want a line that begins with >, < or #, found %s", all.number, engine.Quote([]byte(line)))
		}
	}
	return log, nil
}

func (l *clientLog) recording() (*Recording, error) {
	server := wire.NewReader(l.server.next)
	o, err := server.Opening()
	if errors.Is(err, io.EOF) {
		return nil, errors.New("the log ends before the game begins")
	} else if err != nil {
		return nil, err
	}
	r := newRecording(o.Board, o.Capacity, o.Money, o.Robots)
	if l.name != "" {
		r.names[o.ID] = l.name
	}
	turn, err := l.readTurns(r, server, o)
	if epilogue, ok := errors.AsType[*wire.Epilogue](err); ok {
		r.endings[o.ID] = ending{turn, epilogue.Reason}
		switch epilogue.Reason {
		case delivery.TimedOut, delivery.Disconnected, delivery.Malformed: // the server took no command
			delete(r.commands, robotTurn{o.ID, turn})
		}
	} else if !errors.Is(err, io.EOF) {
		return nil, err
	}
	if _, err := l.server.next(); err == nil {
		return nil, errors.New("the log goes on after the robot has left the game; import each log by itself")
	}
	return r, nil
}

// readTurns reads until it cannot, and returns the last turn that was begun.
func (l *clientLog) readTurns(r *Recording, server *wire.Reader, o *wire.Opening) (int, error) {
	_, _ = l.client.next() // the handshake
	for turn := 1; ; turn++ {
		here, err := server.Packages()
		if err != nil {
			return turn - 1, err
		}
		for _, p := range here {
			r.stock[p.ID] = delivery.Stock{Package: p, From: server.Position(o.ID)}
		}
		line, _ := l.client.next() // none is no command
		if command, err := delivery.ParseCommand(line); err == nil {
			r.commands[robotTurn{o.ID, turn}] = command
		}
		reply, err := server.Reply()
		if err != nil {
			return turn, err
		}
		r.replies = append(r.replies, reply)
		if err := r.keep(len(line) + len(l.server.line)); err != nil {
			return turn, err
		}
	}
}
