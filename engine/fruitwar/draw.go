package fruitwar

import (
	"errors"
	"fmt"

	"github.com/ringside-judge/ringside/engine"
)

var errSeats = errors.New("a match of Fruit War has two seats")

// Draw puts the sides on the banks of a brook: each thrower's HP after the round, and its order before it.
func (Game) Draw(seats []string, frames [][]byte, show func(engine.Picture) error) error {
	if len(seats) != sides {
		return errSeats
	}
	ground := []string{"  ~  ", "  ~  ", "  ~  "}
	tints := map[byte]engine.Colour{'~': engine.Water}
	return eachRound(frames, func(round int, f *frame) error {
		picture := engine.Picture{Turn: round, Ground: ground, Tints: tints, CellWidth: 5}
		for seat, name := range seats {
			colour, total := engine.SeatColour(seat), 0
			for p, hp := range f.HP[seat] {
				total += max(hp, 0)
				picture.Marks = append(picture.Marks,
					engine.Mark{X: 4 * seat, Y: p, Text: fmt.Sprint(max(hp, 0)), Colour: colour, Key: true},
					engine.Mark{X: 1 + 2*seat, Y: p, Text: orderText(f.Orders[seat][p]), Colour: engine.Plain})
			}
			picture.Notes = append(picture.Notes, engine.Note{Text: fmt.Sprintf("%s: %d HP", name, total), Colour: colour})
		}
		return show(picture)
	})
}

// Rows gives a row for each thrower in each round, with the HP that the round left.
func (Game) Rows(seats []string, frames [][]byte, row func(...any) error) error {
	if len(seats) != sides {
		return errSeats
	}
	if err := row("turn", "seat", "robot", "position", "order", "hp"); err != nil {
		return err
	}
	return eachRound(frames, func(round int, f *frame) error {
		for seat, name := range seats {
			for p, hp := range f.HP[seat] {
				if err := row(round, seat, name, p, orderText(f.Orders[seat][p]), max(hp, 0)); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

func orderText(order byte) string {
	switch order {
	case hide:
		return "hide"
	case '_':
		return "out"
	}
	return "at " + string(order)
}
