// Package fof lets a Fortress of Flags harness, which plays through files in a folder, take a seat.
package fof

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"github.com/ringside-judge/ringside/engine/fortress"
	"github.com/ringside-judge/ringside/judge/procfs"
	"github.com/ringside-judge/ringside/judge/source"
)

// settle is how long a harness gets to finish what it is doing to a file.
const settle = 250 * time.Millisecond

// Run starts a harness in its folder, and plays on its behalf.
func Run(in io.Reader, out io.Writer, program *exec.Cmd) error {
	folder, err := OpenFolder(program.Dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	exited := make(chan error, 1)
	h := Harness{Folder: folder, OwnArmy: source.PlacesOwnArmy(os.DirFS(program.Dir)), Gone: exited, Log: program.Stderr}
	h.Start = func(rules *fortress.Rules) error {
		control := []byte(rules.Map + "\nNone\n0\n")
		err := errors.Join(folder.remove(armyFile), folder.write(rules.Map, []byte(rules.MapFile)),
			folder.write(controlFile, control), folder.write("control.ini", control))
		if err != nil {
			return err
		}
		program.Stdout, program.Env = program.Stderr, append(program.Environ(), "PYTHONUNBUFFERED=1")
		if err := program.Start(); err != nil {
			return err
		}
		go func() {
			_ = program.Wait() // its state says more
			exited <- fmt.Errorf("the harness ended before the match did (%v)", program.ProcessState)
			close(exited)
		}()
		awaitReady(program.Process.Pid)
		return nil
	}
	err = h.play(in, out)
	if program.Process != nil {
		if err == nil {
			select {
			case <-exited: //nolint:errcheck // the result stands however it exits
			case <-time.After(fortress.Farewell):
			}
		}
		_ = program.Process.Kill() // it may be gone
	}
	return err
}

// awaitReady waits until a harness has first gone to sleep, or has had time enough if it never does. The
// original's first input came only after a person had moved, so a harness may begin by deleting old files.
func awaitReady(pid int) {
	const enough = 500 * time.Millisecond
	for calm := 0; calm < 2; calm++ {
		time.Sleep(2 * time.Millisecond)
		family, cpu := procfs.Family(pid)
		if cpu < enough && procfs.Busiest(family) != procfs.Asleep {
			calm = -1
		}
	}
}

// Harness is a program that plays in a folder.
type Harness struct {
	Folder *Folder
	// OwnArmy means that it writes AIArmy.dat.
	OwnArmy bool
	// Start, if set, is called once the rules are known.
	Start func(*fortress.Rules) error
	// Gone, if set, delivers an error when there is no point in waiting for it.
	Gone <-chan error
	// Log is told why a command was refused.
	Log io.Writer

	input  *inputWriter
	view   *fortress.Position
	events []fortress.Move
	// keepsInput is set once it has been seen to leave AIDataInput.xml where it is.
	keepsInput bool
}

// play answers the judge's messages until the match ends.
func (h *Harness) play(in io.Reader, out io.Writer) error {
	for messages := bufio.NewReader(in); ; {
		line, err := messages.ReadBytes('\n')
		if err != nil {
			return fmt.Errorf("read the judge's message: %w", err)
		}
		reply, err := h.answer(line)
		if reply == nil {
			return err
		}
		if _, err := out.Write(append(reply, '\n')); err != nil {
			return err
		}
	}
}

// answer gives no reply at the end of the match, or with an error.
func (h *Harness) answer(line []byte) ([]byte, error) {
	var message fortress.Message
	var reply any
	err := json.Unmarshal(line, &message)
	if message.Refused != "" {
		fmt.Fprintln(h.Log, "refused:", message.Refused)
	}
	switch {
	case err != nil:
	case message.Type == "start":
		reply, err = h.start(&message)
	case message.Type == "end":
		return nil, h.Folder.write(gameOverFile, h.input.gameOver(message.Ending))
	default:
		reply, err = h.turn(&message)
	}
	if err != nil {
		return nil, err
	}
	return json.Marshal(reply)
}

func (h *Harness) start(message *fortress.Message) (setup fortress.Setup, err error) {
	rules := message.Rules
	if rules == nil || rules.MapFile == "" {
		return setup, errors.New(`protocol = "fof" is for the game fortress only`)
	}
	h.input = newInputWriter(lens{rules, message.Seat})
	if h.Start != nil {
		if err := h.Start(rules); err != nil {
			return setup, fmt.Errorf("start the harness: %w", err)
		}
	}
	if !h.OwnArmy || !rules.Place[message.Seat] {
		return setup, nil
	}
	var wrong error
	var file []byte
	read := func() bool {
		file, wrong = h.Folder.read(armyFile, fortress.MaxFile)
		return len(file) > 0
	}
	if err := h.Folder.await(armyFile, h.Gone, nil, read); err != nil {
		return setup, err
	}
	// A file that is written in place is wrong until it is whole.
	_ = h.Folder.await(armyFile, nil, time.After(settle), func() bool {
		if read() {
			setup.Army, wrong = fortress.ReadArmy(string(file), rules, message.Seat)
		}
		return setup.Army != nil && wrong == nil
	})
	if setup.Army == nil || wrong != nil {
		return fortress.Setup{Unreadable: fmt.Sprintf("%s: %v", armyFile, wrong)}, nil
	}
	return setup, nil
}

func (h *Harness) turn(message *fortress.Message) (order fortress.Order, err error) {
	if h.view, err = message.Follow(h.input.rules, h.view); err != nil {
		return order, err
	}
	if message.Refused == "" {
		h.events = message.Moves
	}
	if err := h.Folder.remove(commandFile); err != nil {
		return order, err
	}
	if err := h.Folder.write(inputFile, h.input.write(h.view, message.Refused == "", message.Turn, h.events)); err != nil {
		return order, err
	}
	var file []byte
	err = h.Folder.await(commandFile, h.Gone, nil, func() bool {
		file, _ = h.Folder.read(commandFile, maxCommand) // not there yet
		return finished(file)
	})
	if err != nil {
		return order, err
	}
	// One that deletes its input after it has answered would otherwise delete the next turn's.
	if !h.keepsInput {
		h.keepsInput = nil != h.Folder.await(inputFile, nil, time.After(settle), func() bool {
			_, found := h.Folder.find(inputFile)
			return !found
		})
	}
	order = h.input.order(file, h.view)
	order.Adapted = true
	return order, h.Folder.remove(commandFile)
}
