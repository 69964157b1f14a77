package delivery

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/scanner"

	"github.com/ringside-judge/ringside/engine"
)

// The limits of a game's packages and robots.
const (
	MaxPackages = 10_000
	// MaxAmount bounds a weight, a capacity and a robot's money.
	MaxAmount = 1_000_000_000
	// maxID is the largest number that every JSON reader holds exactly.
	maxID = 1<<53 - 1
)

// Package is what a robot learns of a package on its tile.
type Package struct {
	ID int64 `json:"id"`
	// Point is the destination.
	Point
	Weight int64 `json:"weight"`
}

// Stock is a package and the tile where it starts.
type Stock struct {
	Package
	From Point
}

// packageReader reads a package file. It goes on after a fault of meaning, to
// report the first of each kind, and stops at one of syntax.
type packageReader struct {
	scanner.Scanner
	board    Board
	word     string
	lastLine int // of the word before
	stock    []Stock
	lines    map[int64]int
	syntax   error
	faults   []error
	reported map[string]bool
}

// ParsePackages reads a package file, and sorts it by id. Without a board, positions are not checked.
func ParsePackages(text string, board Board) ([]Stock, error) {
	r := &packageReader{board: board, lines: map[int64]int{}, reported: map[string]bool{}}
	r.Init(strings.NewReader(engine.PlainText(text)))
	r.Mode = scanner.ScanIdents
	r.IsIdentRune = func(c rune, _ int) bool { return c >= '0' && c <= '9' || c|' ' >= 'a' && c|' ' <= 'z' }
	r.Error = func(*scanner.Scanner, string) {} // a bad byte is an unexpected word like any other
	r.advance()
	r.list("group", r.group)
	if r.word != "" {
		r.unexpected("nothing after the closing \"]\"")
	}
	if r.syntax == nil && len(r.stock) == 0 {
		r.fault(r.lastLine, "there are no packages")
	}
	if err := errors.Join(r.syntax, errors.Join(r.faults...)); err != nil {
		return nil, err
	}
	slices.SortFunc(r.stock, func(a, b Stock) int { return cmp.Compare(a.ID, b.ID) })
	return r.stock, nil
}

func (r *packageReader) advance() {
	r.lastLine = r.Line
	r.Scan()
	r.word = r.TokenText()
}

func (r *packageReader) unexpected(want string) {
	if r.syntax != nil {
		return
	}
	if r.word == "" {
		r.syntax = fmt.Errorf("line %d: want %s, found the end of the file", max(r.lastLine, 1), want)
	} else {
		r.syntax = fmt.Errorf("line %d, column %d: want %s, found %s", r.Line, r.Column, want, engine.Quote([]byte(r.word)))
	}
}

func (r *packageReader) fault(line int, format string, args ...any) {
	if r.syntax == nil && !r.reported[format] {
		r.reported[format] = true
		r.faults = append(r.faults, fmt.Errorf("line %d: %s", line, fmt.Sprintf(format, args...)))
	}
}

func (r *packageReader) accept(word string) bool {
	found := r.syntax == nil && strings.EqualFold(r.word, word)
	if found {
		r.advance()
	}
	return found
}

func (r *packageReader) expect(words ...string) {
	for _, word := range words {
		if !r.accept(word) {
			r.unexpected(strconv.Quote(word))
		}
	}
}

func (r *packageReader) list(item string, read func()) {
	if r.expect("["); r.accept("]") {
		return
	}
	for read(); r.accept(","); {
		read()
	}
	if !r.accept("]") {
		r.unexpected(fmt.Sprintf(`a comma or "]" after the %s that ends on line %d`, item, r.lastLine))
	}
}

func (r *packageReader) number(most int64) int64 {
	n, err := strconv.ParseInt(r.word, 10, 64)
	if err != nil || n > most {
		r.unexpected(fmt.Sprintf("a number from 0 to %d", most))
	}
	r.accept(r.word)
	return n
}

func (r *packageReader) point() (p Point) {
	r.expect("(")
	p.X = int(r.number(MaxAmount))
	r.expect(",")
	p.Y = int(r.number(MaxAmount))
	r.expect(")")
	return p
}

func (r *packageReader) group() {
	r.expect("(")
	line, from := r.Line, r.point()
	if r.board != nil && r.board.Tile(from) != Base {
		hint := ""
		if swapped := (Point{from.Y, from.X}); r.board.Tile(swapped) == Base {
			hint = fmt.Sprintf("; %v is one, so x and y may be swapped", swapped)
		}
		r.fault(line, "the group at %v is not on a base%s", from, hint)
	}
	r.expect(",")
	r.list("package", func() { r.item(from) })
	r.expect(")")
}

func (r *packageReader) item(from Point) {
	line, s := r.Line, Stock{From: from}
	if len(r.stock) == MaxPackages {
		r.unexpected(fmt.Sprintf("at most %d packages", MaxPackages))
	}
	r.expect("Mk", "{", "uid", "=")
	s.ID = r.number(maxID)
	r.expect(",", "dest", "=")
	s.Point = r.point()
	r.expect(",", "weight", "=")
	s.Weight = r.number(MaxAmount)
	r.expect("}")
	if first, repeated := r.lines[s.ID]; repeated {
		r.fault(line, "uid %d is repeated from line %d", s.ID, first)
	}
	if s.Weight == 0 {
		r.fault(line, "package %d has weight 0, want 1 or more", s.ID)
	}
	if r.board != nil && !r.board.Holds(s.Point) {
		r.fault(line, "package %d has its destination %v off the %dx%d board", s.ID, s.Point, r.board.Width(), len(r.board))
	}
	r.lines[s.ID] = line
	r.stock = append(r.stock, s)
}
