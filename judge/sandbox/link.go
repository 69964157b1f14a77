package sandbox

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/ringside-judge/ringside/judge/supervisor"
)

// patience is how many waits of a second a report may take. Counting waits, not
// elapsed time, keeps a judge that was itself stopped from giving up.
const patience = 60

var errGone = errors.New("the sandbox has gone away")

// link is the judge's connection to one supervisor.
type link struct {
	socket *socket
	buffer [supervisor.MaxReport]byte
}

// tell sends an order that gets no report.
func (l *link) tell(order supervisor.Order, files ...*os.File) error {
	text, err := json.Marshal(order)
	if err != nil {
		return err
	}
	if len(text) > supervisor.MaxOrder {
		return fmt.Errorf("the robot's command is longer than %d bytes", supervisor.MaxOrder)
	}
	if err := l.socket.send(text, files); err != nil {
		return fmt.Errorf("%w: %w", errGone, err)
	}
	return nil
}

func (l *link) ask(verb supervisor.Verb) (supervisor.Report, error) {
	if err := l.tell(supervisor.Order{Verb: verb}); err != nil {
		return supervisor.Report{}, err
	}
	return l.report()
}

func (l *link) report() (report supervisor.Report, err error) {
	for range patience {
		n, err := l.socket.receive(l.buffer[:])
		if errors.Is(err, os.ErrDeadlineExceeded) {
			continue
		} else if err != nil {
			return report, fmt.Errorf("%w: %w", errGone, err)
		}
		if err := json.Unmarshal(l.buffer[:n], &report); err != nil {
			return report, fmt.Errorf("read the supervisor's report: %w", err)
		}
		if report.Error != "" {
			return report, errors.New(report.Error)
		}
		return report, nil
	}
	l.socket.close() // a late report must not pass for the next one
	return report, errors.New("the sandbox does not answer")
}
