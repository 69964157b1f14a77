// Package fortress is the Go SDK of Fortress of Flags and Stratego. Whatever a robot that imports it prints goes to its log.
package fortress

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand"
	"os"
	"runtime/debug"
	"slices"
	"strings"
)

// The ranks that have rules of their own. Stratego's Marshal, Miner, Scout, Bomb, Spy and Flag have the same numbers.
const Unknown, Dragon, Locksmith, Serpent, Trap, Assassin, King = 0, 1, 8, 9, 10, 11, 12

var replies = takeStdout()

func takeStdout() *json.Encoder {
	// With Go's own limit, endless recursion would run out of memory before it got a trace.
	debug.SetMaxStack(64 << 20)
	stdout := os.Stdout
	os.Stdout = os.Stderr
	return json.NewEncoder(stdout)
}

// Square is x and y, from 0 at the top left.
type Square [2]int

// Piece is a piece on the field. An enemy's Rank is Unknown until it shows it.
type Piece struct {
	ID, Seat, Rank  int
	At              Square
	Revealed, Moved bool
}

// Move is a piece and the square that it goes to.
type Move struct {
	Piece *Piece
	To    Square
}

// Combat is 1 if the attacker's rank wins, -1 if the defender's does, and 0 if both die.
func Combat(attacker, defender int) int {
	switch {
	case defender == Trap && attacker == Locksmith, defender == Dragon && attacker == Assassin:
		return 1
	case defender == Trap:
		return -1
	}
	return cmp.Compare(defender, attacker)
}

// Game is a match.
type Game struct {
	Seat  int
	Seed  int64
	Rules struct {
		Width, Height int
		// Terrain is the rows from the top: . grass, ^ rock, ~ water, # stone.
		Terrain []string
		// Ranks begins with rank 1.
		Ranks []struct {
			Name, Enters string
			Count, Value int
		}
		// Homes go by seat, edges included. If there are Thrones, the King starts on one.
		Homes [2]struct {
			Left, Top, Right, Bottom int
			Thrones                  []Square
		}
	}
	// Random gives the same numbers for the same seed.
	Random *rand.Rand
	// Turn is the round, from 1.
	Turn                  int
	Mine, Enemies, Fallen []*Piece

	messages *json.Decoder
	board    []*Piece
	reply    reply
	barred   order
	moves    []Move
}

type order struct {
	ID int    `json:"id"`
	To Square `json:"to"`
}

type reply struct {
	*order
	Army      []map[string]any `json:"army,omitempty"`
	Surrender bool             `json:"surrender,omitempty"`
}

type played struct {
	From, To       Square
	Result         string
	Rank, Defender int
}

// Start reads the start message. What you do between this and the first turn counts as start-up.
func Start() *Game {
	g := &Game{messages: json.NewDecoder(os.Stdin)}
	g.receive(g)
	g.Random, g.board = rand.New(rand.NewSource(g.Seed)), make([]*Piece, g.Rules.Width*g.Rules.Height)
	return g
}

// Place places one piece, before the first turn. Place all of them, or none and the judge will.
func (g *Game) Place(at Square, rank int) {
	g.reply.Army = append(g.reply.Army, map[string]any{"at": at, "rank": rank})
}

// Play chooses this turn's move. Without one you give up.
func (g *Game) Play(move Move) { g.reply = reply{order: &order{move.Piece.ID, move.To}} }

// On is the piece on a square of the field, or nil.
func (g *Game) On(at Square) *Piece { return *g.cell(at) }

// MayEnter says whether a rank may stand on a square.
func (g *Game) MayEnter(rank int, at Square) bool {
	x, y, rules := at[0], at[1], &g.Rules
	return x >= 0 && y >= 0 && x < rules.Width && y < rules.Height && strings.IndexByte(rules.Ranks[rank-1].Enters, rules.Terrain[y][x]) >= 0
}

// Moves lists the legal moves of some of your pieces.
func (g *Game) Moves(pieces ...*Piece) []Move {
	g.moves = g.moves[:0]
	for _, piece := range pieces {
		if piece.Rank == Trap || piece.Rank == King {
			continue
		}
		for _, step := range [...]Square{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
			for to := (Square{piece.At[0] + step[0], piece.At[1] + step[1]}); g.MayEnter(piece.Rank, to); to = (Square{to[0] + step[0], to[1] + step[1]}) {
				other := g.On(to)
				if (other == nil || other.Seat != g.Seat) && g.barred != (order{piece.ID, to}) {
					g.moves = append(g.moves, Move{piece, to})
				}
				if other != nil || piece.Rank != Serpent {
					break
				}
			}
		}
	}
	return slices.Clone(g.moves)
}

// NextTurn sends your move and waits for your next turn. It is false when the match is over.
func (g *Game) NextTurn() bool {
	_ = replies.Encode(g.reply) // if the judge is gone, the read ends the robot
	var message struct {
		Type, Refused string
		Turn          int
		Pieces        []*Piece
		Moves         []played
		Barred        order
	}
	g.receive(&message)
	g.Turn, g.barred, g.reply = message.Turn, message.Barred, reply{Surrender: true}
	for _, piece := range message.Pieces {
		*g.cell(piece.At), *g.side(piece) = piece, append(*g.side(piece), piece)
	}
	if message.Pieces == nil {
		for _, move := range message.Moves {
			g.apply(move)
		}
	}
	if message.Refused != "" {
		fmt.Println("refused:", message.Refused)
	}
	return message.Type == "turn"
}

func (g *Game) receive(message any) {
	if g.messages.Decode(message) != nil {
		os.Exit(0)
	}
}

func (g *Game) cell(at Square) **Piece { return &g.board[at[1]*g.Rules.Width+at[0]] }

func (g *Game) side(piece *Piece) *[]*Piece {
	if piece.Seat == g.Seat {
		return &g.Mine
	}
	return &g.Enemies
}

func (g *Game) apply(move played) {
	mover, defender := g.On(move.From), g.On(move.To)
	if mover.Moved = true; move.Rank != Unknown {
		mover.Rank, mover.Revealed = move.Rank, true
	}
	if defender != nil {
		if defender.Rank, defender.Revealed = move.Defender, true; move.Result != "dies" {
			g.remove(defender)
		}
	}
	if move.Result == "dies" || move.Result == "both_die" {
		g.remove(mover)
	} else {
		*g.cell(move.From), *g.cell(move.To), mover.At = nil, mover, move.To
	}
}

func (g *Game) remove(piece *Piece) {
	*g.cell(piece.At), g.Fallen = nil, append(g.Fallen, piece)
	*g.side(piece) = slices.DeleteFunc(*g.side(piece), func(other *Piece) bool { return other == piece })
}
