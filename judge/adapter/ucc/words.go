package ucc

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ringside-judge/ringside/engine/fortress"
)

const size = 10

var (
	directions = []string{"UP", "DOWN", "LEFT", "RIGHT"}
	steps      = []fortress.Square{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}
)

func (a *agent) colour(seat int) string { return strings.ToUpper(a.rules.Colours[seat]) }

// name is a seat's name as one short word.
func (a *agent) name(seat int) string {
	word := strings.Map(func(r rune) rune {
		if r <= ' ' || r > '~' {
			return '_'
		}
		return r
	}, a.rules.Names[seat])
	return fmt.Sprintf("%.60s", cmp.Or(word, "robot"))
}

func (a *agent) readRow(line string, y int) (row []fortress.Placement, ok bool) {
	for x, symbol := range line {
		i := slices.IndexFunc(a.rules.Ranks, func(rank fortress.RankRules) bool { return rank.Symbol == string(symbol) })
		if i < 0 {
			return nil, false
		}
		row = append(row, fortress.Placement{At: fortress.Square{x, y}, Rank: a.rules.Ranks[i].Rank})
	}
	return row, len(row) == size
}

func readMove(line string, view *fortress.Position) fortress.Order {
	if line == "SURRENDER" {
		return fortress.Order{Surrender: true}
	}
	unreadable := fortress.Order{Unreadable: fmt.Sprintf("%.100s", cmp.Or(line, "an empty line"))}
	words := strings.Fields(line)
	counted := len(words) == 4
	if len(words) == 3 {
		words = append(words, "1")
	} else if !counted {
		return unreadable
	}
	var numbers [3]int
	for i, word := range []string{words[0], words[1], words[3]} {
		n, err := strconv.ParseUint(word, 10, 8)
		if err != nil {
			return unreadable
		}
		numbers[i] = int(n)
	}
	piece, direction := view.On(fortress.Square{numbers[0], numbers[1]}), slices.Index(directions, words[2])
	if piece == nil || direction < 0 || numbers[2] == 0 {
		return unreadable
	}
	to := piece.At.Plus(steps[direction], numbers[2])
	return fortress.Order{ID: piece.ID, To: to[:], Counted: counted}
}

// reports tells of moves as their makers spelt them.
func (a *agent) reports(moves []fortress.Move) (lines []string) {
	for _, move := range moves {
		line := a.said
		if step, distance := move.Heading(); move.Seat != a.seat {
			line = fmt.Sprintf("%d %d %s", move.From[0], move.From[1], directions[slices.Index(steps, step)])
			if move.Counted || distance > 1 {
				line += " " + strconv.Itoa(distance)
			}
		}
		if move.Result == fortress.Moved {
			line += " OK"
		} else {
			result := strings.ToUpper(strings.ReplaceAll(string(move.Result), "_", ""))
			line += fmt.Sprintf(" %s %s %s", result, a.rules.Of(move.Rank).Symbol, a.rules.Of(move.Defender).Symbol)
		}
		lines = append(lines, line)
	}
	return lines
}

func (a *agent) board() (rows []string) {
	for y := range size {
		var row strings.Builder
		for x := range size {
			square := fortress.Square{x, y}
			switch piece := a.view.On(square); {
			case a.rules.At(square) != fortress.Grass:
				row.WriteByte('+')
			case piece == nil:
				row.WriteByte('.')
			case piece.Seat != a.seat:
				row.WriteByte('#')
			default:
				row.WriteString(a.rules.Of(piece.Rank).Symbol)
			}
		}
		rows = append(rows, row.String())
	}
	return rows
}

// farewell is the last reports and QUIT, which names the side whose turn it was.
func (a *agent) farewell(end *fortress.Message) []string {
	moves, turn := end.Moves, end.Turn
	loser := slices.Index(end.Scores[:], 0)
	named, outcome := loser, "ILLEGAL"
	switch end.Reason {
	case fortress.KingTaken, fortress.NoFlags:
		mover := moves[len(moves)-1].Seat
		if outcome = "VICTORY"; loser < 0 {
			outcome = "DRAW"
		}
		if mover == loser { // it lost its own last piece, and the turn passed
			named, turn = 1-mover, turn+mover
		} else {
			named, moves = mover, moves[:len(moves)-1]
		}
	case fortress.Limit:
		named, outcome, turn = 1, "DRAW_DEFAULT", turn+1
	case fortress.Surrender:
		outcome = "SURRENDER"
	case fortress.BadSetup:
		outcome = "BAD_SETUP"
	default:
	}
	who := "neither BOTH"
	if named >= 0 {
		who = a.name(named) + " " + a.colour(named)
	}
	return append(a.reports(moves), fmt.Sprintf("QUIT %s %s %d %d %d", who, outcome, turn, end.Material[0], end.Material[1]))
}
