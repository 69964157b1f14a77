package delivery

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ringside-judge/ringside/engine"
)

// MaxSide is the most tiles along one side of a board.
const MaxSide = 1000

// The tiles.
const (
	Plain = '.'
	Base  = '@'
	Wall  = '#'
	Water = '~'
)

// Point is a tile's position. (1,1) is the south-west corner.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

func (p Point) String() string { return fmt.Sprintf("(%d,%d)", p.X, p.Y) }

// directions are what a robot can move in.
const directions = "NESW"

func isDirection(word string) bool { return len(word) == 1 && strings.Contains(directions, word) }

// Next is the neighbour in the direction N, E, S or W. Any other letter leaves the point as it is.
func (p Point) Next(direction byte) Point {
	switch direction {
	case 'N':
		p.Y++
	case 'E':
		p.X++
	case 'S':
		p.Y--
	case 'W':
		p.X--
	}
	return p
}

// Board is rows of equal length, the southern one first.
type Board []string

// Width is the number of tiles from west to east.
func (b Board) Width() int { return len(b[0]) }

// Holds says whether the point is on the board.
func (b Board) Holds(p Point) bool { return p.X >= 1 && p.Y >= 1 && p.X <= b.Width() && p.Y <= len(b) }

// Tile is the tile at a point. All beyond the board is wall.
func (b Board) Tile(p Point) byte {
	if !b.Holds(p) {
		return Wall
	}
	return b[p.Y-1][p.X-1]
}

// Flipped turns the order of the rows round, from the wire's to a map file's and back.
func (b Board) Flipped() Board {
	rows := slices.Clone(b)
	slices.Reverse(rows)
	return rows
}

func isDry(tile byte) bool { return tile == Plain || tile == Base }

// Check says what is wrong with a board that came from outside.
func (b Board) Check() error {
	if len(b) == 0 || len(b) > MaxSide {
		return fmt.Errorf("the board has %d rows, want 1 to %d", len(b), MaxSide)
	}
	for i, row := range b {
		if err := checkRow(row, b.Width()); err != nil {
			return fmt.Errorf("the board's row %d%w", i+1, err)
		}
	}
	return nil
}

// checkRow's error goes on from the row's number.
func checkRow(row string, width int) error {
	if at := len(row) - len(strings.TrimLeft(row, ".@#~")); at < len(row) {
		found, _ := utf8.DecodeRuneInString(row[at:])
		what := fmt.Sprintf("%q", found)
		if found == ' ' {
			what = "a space"
		}
		return fmt.Errorf(", column %d: %s is not a tile; a map holds only . @ # and ~", at+1, what)
	}
	switch {
	case len(row) == 0 || len(row) > MaxSide:
		return fmt.Errorf(": the row has %d tiles, want 1 to %d", len(row), MaxSide)
	case len(row) != width:
		return fmt.Errorf(": the row has %d tiles, but the first has %d", len(row), width)
	}
	return nil
}

// ParseBoard reads a map file: rows of tiles, the northern one first.
func ParseBoard(text string) (Board, error) {
	var rows Board
	number := 0
	for line := range strings.Lines(engine.PlainText(text)) {
		number++
		row := strings.TrimRight(line, " \t\n")
		if row == "" {
			continue
		}
		if rows = append(rows, row); len(rows) > MaxSide {
			return nil, fmt.Errorf("line %d: a map has at most %d rows", number, MaxSide)
		}
		if err := checkRow(row, rows.Width()); err != nil {
			return nil, fmt.Errorf("line %d%w", number, err)
		}
	}
	if len(rows) == 0 {
		return nil, errors.New("line 1: there are no rows of tiles")
	}
	return rows.Flipped(), nil
}

// region is the dry tiles that a robot can walk to.
type region struct {
	width   int
	reached []bool
	tiles   []Point
}

func newRegion(width, height int) *region {
	return &region{width: width, reached: make([]bool, width*height)}
}

func (r *region) holds(p Point) bool { return r.reached[(p.Y-1)*r.width+p.X-1] }

// spread adds all that can be reached from a point.
func (r *region) spread(from Point, tile func(Point) byte) {
	visit := func(p Point) {
		if isDry(tile(p)) && !r.holds(p) {
			r.reached[(p.Y-1)*r.width+p.X-1] = true
			r.tiles = append(r.tiles, p)
		}
	}
	next := len(r.tiles)
	for visit(from); next < len(r.tiles); next++ {
		for i := range len(directions) {
			visit(r.tiles[next].Next(directions[i]))
		}
	}
}

func (b Board) regionOf(starts ...Point) *region {
	r := newRegion(b.Width(), len(b))
	for _, start := range starts {
		r.spread(start, b.Tile)
	}
	return r
}
