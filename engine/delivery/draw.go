package delivery

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/ringside-judge/ringside/engine"
)

// depot follows the packages through a replay.
type depot struct {
	targets map[int64]Point
	holders map[int64]int64
	lying   map[int64]Point
	piles   map[Point]int
}

func newDepot(stock []Stock) *depot {
	d := &depot{targets: map[int64]Point{}, holders: map[int64]int64{}, lying: map[int64]Point{}, piles: map[Point]int{}}
	for _, s := range stock {
		d.targets[s.ID] = s.Point
		d.put(s.ID, s.From)
	}
	return d
}

func (d *depot) put(id int64, at Point) {
	d.lying[id] = at
	d.piles[at]++
}

func (d *depot) follow(r State, events []Event) {
	for _, e := range events {
		switch {
		case e.Kind == Picked:
			if at, ok := d.lying[e.Package]; ok {
				if d.piles[at]--; d.piles[at] == 0 {
					delete(d.piles, at)
				}
			}
			delete(d.lying, e.Package)
			d.holders[e.Package] = r.ID
		// Robots come by id, not in the order that they acted: another may already hold what this one dropped.
		case e.Kind == Dropped && d.holders[e.Package] == r.ID:
			delete(d.holders, e.Package)
			if target, known := d.targets[e.Package]; known && target != e.At {
				d.put(e.Package, e.At)
			}
		}
	}
	if r.End != "" {
		maps.DeleteFunc(d.holders, func(_, holder int64) bool { return holder == r.ID })
	}
}

// Draw shows each robot by its seat's number, packages on the ground as * and the destinations of carried ones as +.
func (Game) Draw(seats []string, frames [][]byte, show func(engine.Picture) error) error {
	tints := map[byte]engine.Colour{Wall: engine.Grey, Water: engine.Water, Base: engine.Yellow}
	var d *depot
	notes := make([]engine.Note, len(seats))
	return ReadFrames(frames, func(first, f *Frame, reports []Report) error {
		if f == first {
			if err := f.CheckSeats(seats); err != nil {
				return err
			}
			d = newDepot(f.Stock())
		}
		for i, r := range f.Robots {
			d.follow(r, reports[i].Events)
		}
		picture := engine.Picture{Turn: f.Turn, Ground: first.Board, Tints: tints, Marks: d.marks(first)}
		for _, r := range f.Robots {
			seat := first.seatOf(r.ID)
			robot := first.mark(r.Point, strings.ToUpper(strconv.FormatInt(int64(seat%35+1), 36)), engine.SeatColour(seat))
			robot.Key = true
			picture.Marks = append(picture.Marks, robot)
			notes[seat] = engine.Note{Colour: robot.Colour, Text: fmt.Sprintf("%s %s: score %d, money %d, carries %d, at %v%s",
				robot.Text, seats[seat], r.Score, r.Money, r.Carried, r.Point, r.doings())}
		}
		picture.Notes = append(slices.Clone(notes), engine.Note{Text: fmt.Sprintf("* packages on the ground: %d   + where a load is bound", len(d.lying))})
		return show(picture)
	})
}

func (d *depot) marks(first *Frame) []engine.Mark {
	var marks []engine.Mark
	for id, holder := range d.holders {
		if target, known := d.targets[id]; known {
			marks = append(marks, first.mark(target, "+", engine.SeatColour(first.seatOf(holder))))
		}
	}
	for at := range d.piles {
		marks = append(marks, first.mark(at, "*", engine.Yellow))
	}
	slices.SortFunc(marks, func(a, b engine.Mark) int {
		return cmp.Or(cmp.Compare(a.Colour, b.Colour), cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X))
	})
	return slices.Compact(marks)
}

func (f *Frame) mark(at Point, text string, colour engine.Colour) engine.Mark {
	return engine.Mark{X: at.X - 1, Y: len(f.Board) - at.Y, Text: text, Colour: colour}
}

func (f *Frame) seatOf(id int64) int {
	seat, _ := slices.BinarySearch(f.Seats, id)
	return seat
}

// doings tells of the robot's turn, after a comma.
func (r State) doings() string {
	var text string
	if r.Bid != 0 {
		text += fmt.Sprintf(", bid %d: %.40s", r.Bid, r.Command)
	}
	if r.Pushed {
		text += ", pushed"
	}
	if len(r.Delivered) > 0 {
		text += fmt.Sprintf(", delivered %d", len(r.Delivered))
	}
	if r.End != "" {
		text += " | " + r.End
	}
	return text
}

// Text writes a line for each turn.
func (Game) Text(w io.Writer, frames [][]byte) error {
	out := bufio.NewWriter(w)
	err := ReadFrames(frames, func(_, f *Frame, _ []Report) error {
		_, _ = fmt.Fprint(out, f.Turn)
		for _, r := range f.Robots {
			_, _ = fmt.Fprintf(out, "  #%d (%d,%d)%s", r.ID, r.X, r.Y, r.doings())
		}
		return out.WriteByte('\n')
	})
	return cmp.Or(err, out.Flush())
}

// Dump writes the DumpGameAnalysis format of the 2002 contest's toolkit.
func (Game) Dump(w io.Writer, seats []string, frames [][]byte) error {
	out := bufio.NewWriter(w)
	err := ReadFrames(frames, func(first, f *Frame, _ []Report) error {
		if f == first {
			if err := f.CheckSeats(seats); err != nil {
				return err
			}
			_, _ = fmt.Fprintf(out, "%d %d\n%s\n%d\n", f.Board.Width(), len(f.Board), strings.Join(f.Board, "\n"), len(seats))
			for seat, id := range f.Seats {
				_, _ = fmt.Fprintf(out, "I %d %s\n", id, seats[seat])
			}
		}
		for _, r := range f.Robots {
			command := "?"
			if r.Bid != 0 {
				command = fmt.Sprintf("%d %s", r.Bid, r.Command)
			}
			if r.End != "" {
				command += fmt.Sprintf(" | Robot %d died. *** Reason: %s", r.ID, r.End)
			} else if f.Turn == len(frames)-1 {
				command += " | (Finished.)"
			}
			if _, err := fmt.Fprintf(out, "R %d %d %d %d %d %d %d %s\n", f.Turn, r.ID, r.X, r.Y, r.Score, r.Money, r.Carried, command); err != nil {
				return err
			}
		}
		return nil
	})
	return cmp.Or(err, out.Flush())
}
