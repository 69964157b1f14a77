package fortress

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/ringside-judge/ringside/engine"
)

var errSeats = errors.New("a match of this game has two seats")

// Draw shows the field after each round, with every rank's symbol.
func (Game) Draw(seats []string, frames [][]byte, show func(engine.Picture) error) error {
	if len(seats) != sides {
		return errSeats
	}
	tints := map[byte]engine.Colour{Water: engine.Water, Rock: engine.Yellow, Stone: engine.Grey}
	var notes []engine.Note
	var movers [sides]int
	var last struct{ Turn int }
	left := len(frames)
	if left > 0 {
		_ = json.Unmarshal(frames[left-1], &last) // eachFrame reports it
	}
	return eachFrame(frames, func(f *frame, field *Position) error {
		colours := [sides]engine.Colour{engine.Blue, engine.Red}
		if field.Colours[0] == "Red" {
			colours = [sides]engine.Colour{engine.Red, engine.Blue}
		}
		note := engine.Note{Text: f.describe(field)}
		if f.isMove() {
			note.Colour, movers[f.Seat] = colours[f.Seat], f.ID
		}
		notes = append(notes, note)
		// A round's picture waits for its second move, and the last one for the end.
		if left--; left > 0 && (f.Turn == last.Turn || f.isMove() && f.Seat == 0) {
			return nil
		}
		picture := engine.Picture{Turn: f.Turn, Ground: field.Terrain, Tints: tints}
		if field.Width < fieldWidth {
			picture.CellWidth = 2
		}
		for seat, name := range seats {
			picture.Notes = append(picture.Notes, engine.Note{Text: field.Colours[seat] + ": " + name, Colour: colours[seat]})
		}
		picture.Notes, notes = append(picture.Notes, notes...), nil
		picture.Marks = make([]engine.Mark, 0, len(field.byID))
		for _, piece := range slices.Concat(field.armies[:]...) {
			mark := engine.Mark{X: piece.At[0], Y: piece.At[1], Text: "?", Colour: colours[piece.Seat], Key: piece.ID == movers[piece.Seat]}
			if piece.Rank != Unknown {
				mark.Text = field.Of(piece.Rank).Symbol
			}
			picture.Marks = append(picture.Marks, mark)
		}
		return show(picture)
	})
}

// Rows gives a row for each move.
func (Game) Rows(seats []string, frames [][]byte, row func(...any) error) error {
	if len(seats) != sides {
		return errSeats
	}
	if err := row("turn", "seat", "robot", "id", "rank", "from_x", "from_y", "to_x", "to_y", "result", "defender"); err != nil {
		return err
	}
	return eachFrame(frames, func(f *frame, field *Position) error {
		if !f.isMove() {
			return nil
		}
		defender := ""
		if f.Result != Moved {
			defender = field.RankName(f.Defender)
		}
		return row(f.Turn, f.Seat, seats[f.Seat], f.ID, field.RankName(moverRank(f.Move, field)),
			f.From[0], f.From[1], f.To[0], f.To[1], string(f.Result), defender)
	})
}
