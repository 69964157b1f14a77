package fortress

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// frame is the opening position, or a move, or the end.
type frame struct {
	Turn   int     `json:"turn"`
	Rules  *Rules  `json:"rules"`
	Pieces []Piece `json:"pieces"`
	Move
	End *Ending `json:"end"`
}

// keyFrame shows the whole field.
func keyFrame(turn int, field *Position, viewer int) []byte {
	rules := *field.Rules
	rules.MapFile = ""
	return append(appendJSON(appendJSON(appendInt(nil, `{"turn":`, turn), `,"rules":`, rules), `,"pieces":`, field.seenBy(viewer)), '}')
}

var errMisfit = errors.New("the move does not fit the position")

// eachFrame visits a replay's frames, each with the position after it.
func eachFrame(frames [][]byte, visit func(f *frame, field *Position) error) error {
	var field *Position
	for i, line := range frames {
		var f frame
		err := json.Unmarshal(line, &f)
		switch {
		case err != nil:
		case f.Rules != nil:
			field, err = NewPosition(f.Rules, f.Pieces)
		case field == nil || (f.End == nil && !field.Apply(f.Move)):
			err = errMisfit
		}
		if err != nil {
			return fmt.Errorf("frame %d is not of this game: %w", i, err)
		}
		if err := visit(&f, field); err != nil {
			return err
		}
	}
	return nil
}

func (f *frame) isMove() bool { return f.Rules == nil && f.End == nil }

// RankName is a rank's word in messages and files.
func (r *Rules) RankName(rank Rank) string {
	if !rank.valid() {
		return "Unknown"
	}
	return r.Of(rank).Name
}

// moverRank is the rank of a piece that has just moved, whether or not it survived.
func moverRank(m Move, field *Position) Rank {
	if piece := field.Piece(m.ID); piece != nil {
		return piece.Rank
	}
	return m.Rank
}

// describe puts a frame into one line.
func (f *frame) describe(field *Position) string {
	switch {
	case f.Rules != nil:
		return fmt.Sprintf("%s has %d pieces, %s has %d", field.Colours[0], len(field.armies[0]), field.Colours[1], len(field.armies[1]))
	case f.End != nil:
		verdict := "draw"
		for seat, score := range f.End.Scores {
			if score == 1 {
				verdict = field.Colours[seat] + " wins"
			}
		}
		return fmt.Sprintf("%s (%s), material %d to %d", verdict, f.End.Reason, f.End.Material[0], f.End.Material[1])
	}
	line := fmt.Sprintf("%s %s %v to %v", field.Colours[f.Seat], field.RankName(moverRank(f.Move, field)), f.From, f.To)
	if words := map[Outcome]string{Kills: " takes ", Dies: " falls to ", BothDie: " falls with "}[f.Result]; words != "" {
		line += words + field.RankName(f.Defender)
	}
	return line
}

// Text writes a line for each frame.
func (Game) Text(w io.Writer, frames [][]byte) error {
	out := bufio.NewWriter(w)
	err := eachFrame(frames, func(f *frame, field *Position) error {
		_, err := fmt.Fprintf(out, "%d. %s\n", f.Turn, f.describe(field))
		return err
	})
	if err != nil {
		return err
	}
	return out.Flush()
}

// SaveTurn is the position of a replay after a round, or at the start for 0.
func SaveTurn(frames [][]byte, round int) (*Save, error) {
	var save *Save
	last := 0
	err := eachFrame(frames, func(f *frame, field *Position) error {
		if last = f.Turn; f.Turn != round {
			return nil
		}
		if field.Width != fieldWidth || field.Height != fieldHeight {
			return errors.New("only a match of Fortress of Flags can be saved as a .sav")
		}
		save = &Save{Map: field.Map}
		for _, piece := range field.seenBy(allKnowing) {
			save.Armies[piece.Seat] = append(save.Armies[piece.Seat], Placement{piece.At, piece.Rank})
		}
		return nil
	})
	if err == nil && save == nil {
		err = fmt.Errorf("the match has turns 0 to %d, not %d", last, round)
	}
	return save, err
}
