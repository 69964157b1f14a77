package fortress

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// Piece is one piece as somebody sees it: its Rank is Unknown to those who may not know.
type Piece struct {
	ID       int    `json:"id"`
	Seat     int    `json:"seat"`
	At       Square `json:"at"`
	Rank     Rank   `json:"rank"`
	Revealed bool   `json:"revealed"`
	Moved    bool   `json:"moved"`
}

// Outcome is what became of a piece that moved.
type Outcome string

// The outcomes of a move.
const (
	Moved   Outcome = "moved"
	Kills   Outcome = "kills"
	Dies    Outcome = "dies"
	BothDie Outcome = "both_die"
)

// Move is a move that was made. It holds only what everybody saw.
type Move struct {
	Seat   int     `json:"seat"`
	ID     int     `json:"id"`
	From   Square  `json:"from"`
	To     Square  `json:"to"`
	Result Outcome `json:"result"`
	// Rank is the mover's, and Defender its victim's, if the move showed them.
	Rank     Rank `json:"rank"`
	Defender Rank `json:"defender"`
	// Counted passes on Order.Counted.
	Counted bool `json:"counted"`
}

// Heading gives the move's direction, as a step of one square, and its length.
func (m Move) Heading() (step Square, distance int) {
	dx, dy := m.To[0]-m.From[0], m.To[1]-m.From[1]
	return Square{max(-1, min(1, dx)), max(-1, min(1, dy))}, max(dx, -dx) + max(dy, -dy)
}

// Plus is the square that lies n steps away.
func (s Square) Plus(step Square, n int) Square { return Square{s[0] + n*step[0], s[1] + n*step[1]} }

func (s Square) String() string { return fmt.Sprintf("(%d,%d)", s[0], s[1]) }

var steps = [...]Square{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

// Position is the field as the judge, a seat or a spectator knows it.
type Position struct {
	*Rules
	grid   []*Piece
	byID   map[int]*Piece
	armies [sides][]*Piece
}

// NewPosition puts pieces on the field. It refuses those that no match could have.
func NewPosition(rules *Rules, pieces []Piece) (*Position, error) {
	if len(rules.Ranks) != int(King) || rules.Height < 1 || rules.Width < 1 || len(rules.Terrain) != rules.Height ||
		slices.ContainsFunc(rules.Terrain, func(row string) bool { return len(row) != rules.Width }) {
		return nil, errors.New("the field is malformed")
	}
	p := &Position{Rules: rules, grid: make([]*Piece, rules.Width*rules.Height), byID: make(map[int]*Piece, len(pieces))}
	for _, piece := range pieces {
		if rules.At(piece.At) == Stone || p.On(piece.At) != nil || p.byID[piece.ID] != nil ||
			piece.Seat < 0 || piece.Seat >= sides || (piece.Rank != Unknown && !piece.Rank.valid()) {
			return nil, fmt.Errorf("piece %d cannot be on %v", piece.ID, piece.At)
		}
		*p.cell(piece.At), p.byID[piece.ID] = &piece, &piece
		p.armies[piece.Seat] = append(p.armies[piece.Seat], &piece)
	}
	return p, nil
}

func (p *Position) cell(s Square) **Piece { return &p.grid[s[1]*p.Width+s[0]] }

// On is the piece on a square, or nil.
func (p *Position) On(s Square) *Piece {
	if p.At(s) == Stone {
		return nil
	}
	return *p.cell(s)
}

// Piece is the piece with an ID, or nil.
func (p *Position) Piece(id int) *Piece { return p.byID[id] }

// Those who are not a seat.
const (
	spectator  = -1
	allKnowing = -2
)

// seenBy lists the pieces by square, an order that tells nothing of their ranks.
func (p *Position) seenBy(viewer int) []Piece {
	pieces := make([]Piece, 0, len(p.byID))
	for _, piece := range p.grid {
		if piece == nil {
			continue
		}
		seen := *piece
		if viewer != allKnowing && viewer != piece.Seat && !piece.Revealed {
			seen.Rank = Unknown
		}
		pieces = append(pieces, seen)
	}
	return pieces
}

// Apply carries out a move that was made. It reports false if the move does not fit the position.
func (p *Position) Apply(m Move) bool {
	mover, defender := p.byID[m.ID], p.On(m.To)
	if mover == nil || mover.At != m.From || mover.Seat != m.Seat || mover == defender || p.At(m.To) == Stone ||
		(defender == nil) != (m.Result == Moved) || (defender != nil && (!m.Rank.valid() || !m.Defender.valid())) {
		return false
	}
	mover.Moved = true
	if m.Rank.valid() {
		mover.Rank, mover.Revealed = m.Rank, true
	}
	if defender != nil {
		defender.Rank, defender.Revealed = m.Defender, true
	}
	if m.Result == Kills || m.Result == BothDie {
		p.remove(defender)
	}
	if m.Result == Dies || m.Result == BothDie {
		p.remove(mover)
	} else {
		*p.cell(m.From), *p.cell(m.To), mover.At = nil, mover, m.To
	}
	return true
}

func (p *Position) remove(piece *Piece) {
	*p.cell(piece.At) = nil
	delete(p.byID, piece.ID)
	p.armies[piece.Seat] = slices.DeleteFunc(p.armies[piece.Seat], func(other *Piece) bool { return other == piece })
}

// reach yields the squares that a piece can move to, the rule on repetition aside.
func (p *Position) reach(piece *Piece) iter.Seq[Square] {
	return func(yield func(Square) bool) {
		if !piece.Rank.Movable() {
			return
		}
		for _, step := range steps {
			for to := piece.At.Plus(step, 1); p.admits(piece.Rank, to); to = to.Plus(step, 1) {
				other := p.On(to)
				if (other == nil || other.Seat != piece.Seat) && !yield(to) {
					return
				}
				if other != nil || piece.Rank != Serpent {
					break
				}
			}
		}
	}
}

// obstacle says why a piece cannot move to a square, or is empty if it can.
func (p *Position) obstacle(piece *Piece, to Square) string {
	name := p.Of(piece.Rank).Name
	step, distance := Move{From: piece.At, To: to}.Heading()
	switch {
	case !piece.Rank.Movable():
		return fmt.Sprintf("a %s never moves", name)
	case to[0] < 0 || to[0] >= p.Width || to[1] < 0 || to[1] >= p.Height:
		return fmt.Sprintf("%v is off the field", to)
	case distance == 0 || (step[0] != 0 && step[1] != 0):
		return fmt.Sprintf("%v is not in a straight line from %v", to, piece.At)
	case distance > 1 && piece.Rank != Serpent:
		return fmt.Sprintf("the %s on %v moves one square at a time", name, piece.At)
	}
	for n := 1; n <= distance; n++ {
		square := piece.At.Plus(step, n)
		if !p.admits(piece.Rank, square) {
			return fmt.Sprintf("the %s cannot enter the %s on %v", name, TerrainName(p.At(square)), square)
		}
		if other := p.On(square); other != nil && (n < distance || other.Seat == piece.Seat) {
			return fmt.Sprintf("the piece on %v is in the way", square)
		}
	}
	return ""
}

// resolve works out what a legal move does.
func (p *Position) resolve(piece *Piece, to Square) Move {
	move := Move{Seat: piece.Seat, ID: piece.ID, From: piece.At, To: to, Result: Moved}
	if defender := p.On(to); defender != nil {
		move.Rank, move.Defender, move.Result = piece.Rank, defender.Rank, combat(piece.Rank, defender.Rank)
	} else if _, distance := move.Heading(); distance > 1 {
		move.Rank = piece.Rank
	}
	return move
}

func combat(attacker, defender Rank) Outcome {
	switch {
	case defender == King, defender == DeathTrap && attacker == Locksmith:
		return Kills
	case defender == DeathTrap:
		return Dies
	case attacker == Assassin && defender == Dragon, attacker < defender:
		return Kills
	case attacker == defender:
		return BothDie
	}
	return Dies
}

// material is the value of each side's pieces, all of which must be known.
func (p *Position) material() (values [sides]int) {
	for seat, army := range p.armies {
		for _, piece := range army {
			values[seat] += p.Of(piece.Rank).Value
		}
	}
	return values
}

func (p *Position) hasMovable(seat int) bool {
	return slices.ContainsFunc(p.armies[seat], func(piece *Piece) bool { return piece.Rank.Movable() })
}
