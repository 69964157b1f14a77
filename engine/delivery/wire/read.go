package wire

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/delivery"
)

// UnknownReason stands for the reason of an epilogue that gives none.
const UnknownReason = "Unknown"

var errCrowd = fmt.Errorf("the game has more than %d robots", delivery.MaxRecorded)

// Reader reads a server's lines as a client does: Opening, then Packages and Reply in turn.
// These two return an *Epilogue when the client's game is over.
type Reader struct {
	next      func() (string, error)
	id        int64
	positions map[int64]delivery.Point
}

// NewReader reads the lines that next gives, and passes its errors on.
func NewReader(next func() (string, error)) *Reader {
	return &Reader{next: next, positions: map[int64]delivery.Point{}}
}

// Opening reads all that comes before the first turn.
func (r *Reader) Opening() (*Opening, error) {
	size, err := r.numbers("the board's width and height", 2, delivery.MaxSide)
	if err != nil {
		return nil, err
	}
	o := &Opening{}
	for range size[1] {
		row, err := r.next()
		if err != nil {
			return nil, err
		}
		if row = strings.TrimSpace(row); len(row) != int(size[0]) {
			return nil, unexpected(row, fmt.Sprintf("a row of %d tiles", size[0]))
		}
		o.Board = append(o.Board, row)
	}
	if err := o.Board.Check(); err != nil {
		return nil, err
	}
	own, err := r.numbers("the robot's id, capacity and money", 3, 1<<53)
	if err != nil {
		return nil, err
	}
	r.id, o.ID, o.Capacity, o.Money = own[0], own[0], own[1], own[2]
	reports, err := r.Reply()
	if err != nil {
		return nil, err
	}
	for _, report := range reports {
		o.Robots = append(o.Robots, delivery.Place{ID: report.ID, Point: report.At})
	}
	if _, placed := r.positions[o.ID]; !placed {
		return nil, fmt.Errorf("the opening does not say where robot %d stands", o.ID)
	}
	return o, nil
}

func (r *Reader) numbers(want string, count int, most int64) ([]int64, error) {
	line, err := r.next()
	if err != nil {
		return nil, err
	}
	numbers, ok := parseNumbers(line)
	if !ok || len(numbers) != count || slices.Max(numbers) > most {
		return nil, unexpected(line, want)
	}
	return numbers, nil
}

// Packages reads the packages on the client's tile.
func (r *Reader) Packages() ([]delivery.Package, error) {
	line, err := r.turnLine()
	if err != nil {
		return nil, err
	}
	numbers, ok := parseNumbers(line)
	if !ok || len(numbers)%4 != 0 {
		return nil, unexpected(line, "four numbers for each package")
	}
	var packages []delivery.Package
	for n := range slices.Chunk(numbers, 4) {
		packages = append(packages, delivery.Package{ID: n[0], Point: delivery.Point{X: int(n[1]), Y: int(n[2])}, Weight: n[3]})
	}
	return packages, nil
}

// Reply reads what the robots did, by rising id.
func (r *Reader) Reply() ([]delivery.Report, error) {
	line, err := r.turnLine()
	if err != nil {
		return nil, err
	}
	parts := strings.SplitN(line, "#", delivery.MaxRecorded+2)
	if parts[0] != "" || len(parts) == 1 {
		return nil, unexpected(line, "#id and the events of each robot")
	}
	if len(parts)-1 > delivery.MaxRecorded {
		return nil, errCrowd
	}
	reports := make([]delivery.Report, len(parts)-1)
	for i, part := range parts[1:] {
		number, events, _ := strings.Cut(strings.TrimSpace(part), " ")
		id, err := strconv.ParseInt(number, 10, 64)
		if err != nil {
			return nil, unexpected("#"+part, "a robot's id after #")
		}
		if reports[i], err = delivery.ParseEvents(id, r.positions[id], events); err != nil {
			return nil, err
		}
		if r.positions[id] = reports[i].At; len(r.positions) > delivery.MaxRecorded {
			return nil, errCrowd
		}
	}
	slices.SortStableFunc(reports, func(a, b delivery.Report) int { return cmp.Compare(a.ID, b.ID) })
	return reports, nil
}

func (r *Reader) turnLine() (string, error) {
	line, err := r.next()
	if line = strings.TrimSpace(line); err != nil || !strings.HasPrefix(line, "Robot") && !strings.HasPrefix(line, "*") {
		return line, err
	}
	e := &Epilogue{ID: r.id, Reason: UnknownReason, Score: -1, Money: -1}
	for more := 3; err == nil; more-- {
		if e.read(line); more == 0 || e.Money >= 0 {
			break
		}
		line, err = r.next()
	}
	return "", e
}

func (e *Epilogue) read(line string) {
	key, value, _ := strings.Cut(strings.TrimLeft(line, "* "), ":")
	value = strings.TrimSpace(value)
	n, err := strconv.ParseInt(value, 10, 64)
	switch key = strings.TrimSpace(key); {
	case key == "Reason" && value != "":
		e.Reason = strings.Map(printable, fmt.Sprintf("%.100s", value))
	case key == "Score" && err == nil:
		e.Score = n
	case key == "Money" && err == nil:
		e.Money = n
	}
}

func printable(r rune) rune {
	if r < ' ' || r > '~' {
		return '?'
	}
	return r
}

func parseNumbers(line string) ([]int64, bool) {
	var numbers []int64
	for word := range strings.FieldsSeq(line) {
		n, err := strconv.ParseInt(word, 10, 64)
		if err != nil || n < 0 {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, true
}

func unexpected(line, want string) error {
	return fmt.Errorf("want %s, found %s", want, engine.Quote([]byte(line)))
}

// Position is where a robot stands after the lines that have been read.
func (r *Reader) Position(id int64) delivery.Point { return r.positions[id] }
