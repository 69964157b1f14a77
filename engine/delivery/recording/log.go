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

// MaxLog bounds a log, in bytes.
const MaxLog = 256 << 20

type logLine struct {
	number int
	text   string
}

// clientLog keeps the two directions apart, since a client may send commands ahead of their turns.
type clientLog struct {
	name     string
	commands []string
	server   []logLine
	// at is the number of the last line that was taken from the server's.
	at int
}

// ReadLog reads what a proxy recorded of one client. A log that is cut short gives the turns that it has.
func ReadLog(text string) (*Recording, error) {
	log, err := splitLog(text)
	if err != nil {
		return nil, err
	}
	r, err := log.recording()
	if err != nil {
		return nil, fmt.Errorf("line %d: %w", log.at, err)
	}
	return r, nil
}

func splitLog(text string) (*clientLog, error) {
	log := &clientLog{}
	number := 0
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		number++
		whole := strings.HasSuffix(line, "\n")
		switch line = strings.TrimRight(line, " \r\n"); {
		case strings.HasPrefix(line, NamePrefix):
			log.name = line[len(NamePrefix):]
		case line == "" || line[0] == '#':
		case line[0] == FromClient[0]:
			log.commands = append(log.commands, line[1:])
		case line[0] == FromServer[0] && (whole || strings.Contains(line, "*")):
			log.server = append(log.server, logLine{number, line[1:]})
		case line[0] != FromServer[0]:
			return nil, fmt.Errorf("line %d: not a log of `ringside proxy`: want a line that begins with >, < or #, found %s", number, engine.Quote([]byte(line)))
		}
	}
	if len(log.server) == 0 {
		return nil, errors.New("the log holds nothing from the server")
	}
	return log, nil
}

func (l *clientLog) next() (string, error) {
	if len(l.server) == 0 {
		return "", io.EOF
	}
	line := l.server[0]
	l.at, l.server = line.number, l.server[1:]
	return line.text, nil
}

func (l *clientLog) recording() (*Recording, error) {
	server := wire.NewReader(l.next)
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
	if len(l.server) > 0 {
		_, _ = l.next()
		return nil, errors.New("the log goes on after the robot has left the game; import each log by itself")
	}
	return r, nil
}

// readTurns reads until it cannot, and returns the last turn that was begun.
func (l *clientLog) readTurns(r *Recording, server *wire.Reader, o *wire.Opening) (int, error) {
	for turn := 1; ; turn++ {
		here, err := server.Packages()
		if err != nil {
			return turn - 1, err
		}
		for _, p := range here {
			r.stock[p.ID] = delivery.Stock{Package: p, From: server.Position(o.ID)}
		}
		if turn < len(l.commands) { // the first is the handshake
			if command, err := delivery.ParseCommand(l.commands[turn]); err == nil {
				r.commands[robotTurn{o.ID, turn}] = command
			}
		}
		reply, err := server.Reply()
		if err != nil {
			return turn, err
		}
		r.replies = append(r.replies, reply)
	}
}
