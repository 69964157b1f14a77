// Package fruitwar is the Fruit War SDK for Go. Whatever a robot that imports it prints goes to its log.
package fruitwar

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math/rand"
	"os"
	"runtime/debug"
)

// Positions is the number of throwers on a side.
const Positions = 3

var replies = takeStdout()

func takeStdout() *os.File {
	// With Go's own limit, endless recursion would run out of memory before it got a trace.
	debug.SetMaxStack(64 << 20)
	stdout := os.Stdout
	os.Stdout = os.Stderr
	return stdout
}

// Thrower is one of yours. It hides unless it gets an order in this round.
type Thrower struct {
	Position int `json:"position"`
	HP       int `json:"hp"`
	// Hidden counts the hides in a row so far.
	Hidden int `json:"hidden"`
	target *int
}

// ThrowAt throws at an enemy position, from 0 to 2.
func (t *Thrower) ThrowAt(target int) { t.target = &target }

// Hide takes back an order to throw.
func (t *Thrower) Hide() { t.target = nil }

// Enemy is what the last round showed of an enemy.
type Enemy struct {
	// Target is where it threw, or -1 if it hid once too often.
	Target int `json:"target"`
	// HP is 0 or less if it is out.
	HP int `json:"hp"`
}

// Game is a match.
type Game struct {
	Seat  int   `json:"seat"`
	Seed  int64 `json:"seed"`
	Rules struct {
		Rounds      int `json:"rounds"`
		CowardLimit int `json:"coward_limit"`
	} `json:"rules"`
	// Random gives the same numbers for the same seed.
	Random *rand.Rand `json:"-"`

	Round int `json:"turn"`
	// Throwers are those in play.
	Throwers []*Thrower `json:"throwers"`
	// Enemies go by position. One that hid, or was out already, is nil.
	Enemies [Positions]*Enemy `json:"enemies"`

	messages *json.Decoder
}

// Start reads the start message. What you do between it and the first round counts as start-up.
func Start() *Game {
	game := &Game{Round: -1, messages: json.NewDecoder(bufio.NewReader(os.Stdin))}
	game.receive()
	game.Random = rand.New(rand.NewSource(game.Seed))
	return game
}

// NextRound sends your orders and waits for the next round. It is false when the match is over.
func (g *Game) NextRound() bool {
	var reply struct {
		Throws []*int `json:"throws,omitempty"`
	}
	if g.Round >= 0 {
		reply.Throws = make([]*int, Positions)
	}
	for _, thrower := range g.Throwers {
		reply.Throws[thrower.Position] = thrower.target
	}
	if json.NewEncoder(replies).Encode(reply) != nil {
		return false
	}
	g.Throwers, g.Enemies = nil, [Positions]*Enemy{}
	g.receive()
	return g.Throwers != nil
}

func (g *Game) receive() {
	if err := g.messages.Decode(g); err != nil {
		fmt.Fprintln(os.Stderr, "no message from the judge:", err)
		os.Exit(1)
	}
}
