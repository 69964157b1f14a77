// Package ucc lets a Stratego agent of the University Computer Club's 2012 contest take a seat.
package ucc

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"

	"github.com/ringside-judge/ringside/engine/fortress"
)

// parting is how long an agent gets to exit.
const parting = 400 * time.Millisecond

// Run starts an agent, and plays on its behalf.
func Run(in io.Reader, out io.Writer, program *exec.Cmd) error {
	input, err := program.StdinPipe()
	if err != nil {
		return err
	}
	output, err := program.StdoutPipe()
	if err != nil {
		return err
	}
	// Python agents ask for this in their first line, which a build does not heed.
	program.Env = append(program.Environ(), "PYTHONUNBUFFERED=1")
	if err := program.Start(); err != nil {
		return fmt.Errorf("start the agent: %w", err)
	}
	err = (&agent{input: input, output: bufio.NewScanner(output), log: program.Stderr}).play(in, out)

	// Many agents crash on QUIT, which changes nothing.
	_ = input.Close()
	kill := time.AfterFunc(parting, func() { _ = program.Process.Kill() })
	defer kill.Stop()
	_ = program.Wait()
	if errors.Is(err, errSilent) {
		return fmt.Errorf("%w (%v)", err, program.ProcessState)
	}
	return err
}

var errSilent = errors.New("the agent ended before the match did")

type agent struct {
	input  io.Writer
	output *bufio.Scanner
	log    io.Writer
	rules  *fortress.Rules
	seat   int
	view   *fortress.Position
	// said is its last move, in its own words.
	said string
}

func (a *agent) play(in io.Reader, out io.Writer) error {
	messages, replies := json.NewDecoder(in), json.NewEncoder(out)
	for {
		var message fortress.Message
		err := messages.Decode(&message)
		if err != nil {
			return fmt.Errorf("read the judge's message: %w", err)
		}
		var reply any
		switch message.Type {
		case "start":
			reply, err = a.start(&message)
		case "end":
			if message.Refused != "" {
				fmt.Fprintf(a.log, "ringside: turn %d: %.100q is illegal: %s\n", message.Turn, a.said, message.Refused)
			}
			a.tell(a.farewell(&message)...)
			return nil
		default:
			reply, err = a.turn(&message)
		}
		if err == nil {
			err = replies.Encode(reply)
		}
		if err != nil {
			return err
		}
	}
}

// tell ignores an agent that has gone: that shows when it is next heard.
func (a *agent) tell(lines ...string) { _, _ = io.WriteString(a.input, strings.Join(lines, "\n")+"\n") }

func (a *agent) hear() (string, error) {
	if !a.output.Scan() {
		return "", errors.Join(errSilent, a.output.Err())
	}
	return strings.TrimRight(a.output.Text(), " \r"), nil
}

func (a *agent) start(message *fortress.Message) (setup fortress.Setup, err error) {
	a.rules, a.seat = message.Rules, message.Seat
	if a.rules == nil || a.rules.Width != size || a.rules.Height != size {
		return setup, errors.New(`protocol = "ucc" is for the game stratego only`)
	}
	a.tell(fmt.Sprintf("%s %s %d %d", a.colour(a.seat), a.name(1-a.seat), size, size))
	home := a.rules.Homes[a.seat]
	for y := home.Top; y <= home.Bottom; y++ {
		line, err := a.hear()
		if err != nil {
			return setup, err
		}
		row, ok := a.readRow(line, y)
		if !ok {
			return fortress.Setup{Unreadable: fmt.Sprintf("'%.40s' is not a row of ten pieces", line)}, nil
		}
		setup.Army = append(setup.Army, row...)
	}
	return setup, nil
}

func (a *agent) turn(message *fortress.Message) (order fortress.Order, err error) {
	if a.view, err = message.Follow(a.rules, a.view); err != nil {
		return order, err
	}
	lines := a.reports(message.Moves)
	if len(lines) == 0 {
		lines = []string{"START"}
	}
	a.tell(append(lines, a.board()...)...)
	if a.said, err = a.hear(); err != nil {
		return order, err
	}
	order = readMove(a.said, a.view)
	order.Adapted = true
	return order, nil
}
