package practice

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/match"
)

// Rerun is how a robot's answers compare with those of a recorded seat.
type Rerun struct {
	// Answers counts the robot's, and Different those that are not as recorded.
	Answers   int         `json:"answers"`
	Different int         `json:"different"`
	First     *Difference `json:"first_difference"`
	// Fault is the robot's now, and RecordedFault the seat's then.
	Fault         *engine.Fault `json:"fault"`
	RecordedFault *engine.Fault `json:"recorded_fault"`
}

// Difference is one message that was answered in another way.
type Difference struct {
	Turn     int    `json:"turn"`
	Message  string `json:"message"`
	Recorded string `json:"recorded"`
	Answer   string `json:"answer"`
}

// Rerun feeds a robot all that a seat was sent, whatever it answers, under the usual clocks.
func (r *Ring) Rerun(ctx context.Context, robot *Robot, transcript *match.Transcript, recordedFault *engine.Fault) (Rerun, error) {
	game := &recording{Game: r.Game}
	players := game.read(transcript)
	if len(game.exchanges) == 0 {
		return Rerun{}, errors.New("this seat's messages were not kept")
	}
	if robot.Program.Players() != players {
		return Rerun{}, fmt.Errorf("the seat had %d players, and %s has %d", players, robot.Ref, robot.Program.Players())
	}
	_, err := r.play(ctx, match.Spec{Game: game, Seats: []match.Seat{robot.Seat()}})
	game.found.RecordedFault = recordedFault
	return game.found, err
}

type exchange struct {
	match.Entry
	player int
	// answer is empty if none was due, or if the recorded robot failed to give one.
	answer [][]byte
}

// recording is a game of one seat that sends what a transcript says.
type recording struct {
	engine.Game
	exchanges []exchange
	limits    engine.Limits
	next      int
	greeted   map[int]bool
	found     Rerun
}

// read pairs each message with its answer. It numbers the seat's players from 0, and returns their count.
func (g *recording) read(transcript *match.Transcript) (players int) {
	numbers, latest := map[int]int{}, map[int]int{}
	for _, e := range transcript.Messages() {
		if _, seen := numbers[e.Player]; !seen {
			numbers[e.Player] = len(numbers)
		}
		if e.Kind != match.Answered {
			latest[e.Player] = len(g.exchanges)
			g.exchanges = append(g.exchanges, exchange{Entry: e, player: numbers[e.Player]})
		} else if at, asked := latest[e.Player]; asked {
			g.exchanges[at].answer = append(g.exchanges[at].answer, e.Text)
		}
	}
	return len(numbers)
}

func (g *recording) New(setup engine.Setup) (engine.Match, error) {
	*g = recording{Game: g.Game, exchanges: g.exchanges, limits: setup.Limits, greeted: map[int]bool{}}
	return g, nil
}

func (g *recording) Step(replies []engine.Reply) (engine.Step, error) {
	for _, reply := range replies {
		g.compare(g.exchanges[g.next-1], reply)
	}
	var step engine.Step
	if g.found.Fault == nil && g.next < len(g.exchanges) {
		e := g.exchanges[g.next]
		g.next++
		request := engine.Request{Player: e.player, Message: e.Text, Limit: g.limits.Turn()}
		if !g.greeted[e.player] {
			request.Limit, request.Startup, g.greeted[e.player] = g.limits.Start()+g.limits.Turn(), true, e.Kind == match.Asked
		}
		if e.Kind == match.Asked {
			request.Lines = max(len(e.answer), 1)
		}
		step = engine.Step{Turn: e.Turn, Requests: []engine.Request{request}}
		if request.Lines > 0 || g.next < len(g.exchanges) {
			return step, nil
		}
	}
	step.Result = engine.Ranked(g.exchanges[g.next-1].Turn, []float64{0}, []*engine.Fault{g.found.Fault})
	return step, nil
}

func (g *recording) compare(e exchange, reply engine.Reply) {
	if g.found.Fault = reply.Failure; reply.Failure != nil || e.Kind != match.Asked {
		return
	}
	g.found.Answers++
	if slices.EqualFunc(e.answer, reply.Lines, sameAnswer) {
		return
	}
	if g.found.Different++; g.found.First == nil {
		join := func(lines [][]byte) string { return string(bytes.Join(lines, []byte("\n"))) }
		g.found.First = &Difference{Turn: e.Turn, Message: string(e.Text), Recorded: join(e.answer), Answer: join(reply.Lines)}
	}
}

// sameAnswer overlooks spacing and the order of keys, so that a port to another language can be checked.
func sameAnswer(a, b []byte) bool {
	var x, y any
	return bytes.Equal(a, b) || json.Unmarshal(a, &x) == nil && json.Unmarshal(b, &y) == nil && reflect.DeepEqual(x, y)
}
