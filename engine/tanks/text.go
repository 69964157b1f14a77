package tanks

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/ringside-judge/ringside/engine"
)

// Text writes who died when, and the scores after each round.
func (Game) Text(w io.Writer, frames [][]byte) error {
	out := bufio.NewWriter(w)
	err := eachScene(frames, func(s *scene) error {
		if s.turn == 0 {
			fmt.Fprintf(out, "=== Round %d of %d ===\n", s.Round+1, s.Rounds)
		}
		for _, tank := range s.frame.Died {
			fmt.Fprintf(out, "turn %d: %s is destroyed\n", s.turn, strings.Map(printable, s.Tanks[tank].Name))
		}
		for seat, row := range s.frame.Table {
			if first := slices.IndexFunc(s.Tanks, func(e entrant) bool { return e.Seat == seat }); first >= 0 && s.turn > 0 {
				fmt.Fprintf(out, "  %d. %s: %.0f points, %d won\n", row.Rank, strings.Map(printable, s.Tanks[first].Name), row.Score, row.Placings[0])
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return out.Flush()
}

// Draw shows the field from above, with an arrow for each tank's heading.
func (Game) Draw(_ []string, frames [][]byte, show func(engine.Picture) error) error {
	const columns, rows = 40, 30
	var ground []string
	var cell float64
	index := -1
	return eachScene(frames, func(s *scene) error {
		if index++; s.turn == 0 {
			cell = max(float64(s.Width)/columns, float64(s.Height)/rows)
			ground = slices.Repeat([]string{strings.Repeat(".", int(float64(s.Width)/cell))}, int(float64(s.Height)/cell))
		}
		picture := engine.Picture{Turn: index, Ground: ground, CellWidth: 2}
		picture.Notes = append(picture.Notes, engine.Note{Text: fmt.Sprintf("round %d of %d, turn %d", s.Round+1, s.Rounds, s.turn)})
		mark := func(p point, tank int, text string, key bool) {
			colour := engine.SeatColour(s.Tanks[tank].Seat)
			picture.Marks = append(picture.Marks, engine.Mark{X: int(p.x / cell), Y: int((float64(s.Height) - p.y) / cell), Text: text, Colour: colour, Key: key})
		}
		for _, b := range s.bullets {
			mark(b.point, b.owner, "*", false)
		}
		for i, t := range s.tanks {
			state := "destroyed"
			if !t.dead {
				state = fmt.Sprintf("energy %.1f", s.value(i, trackEnergy))
				arrow := "^>v<"[int(s.value(i, trackBody)+45)/90%4]
				mark(s.position(i), i, fmt.Sprintf("%d%c", i%10, arrow), true)
			}
			note := fmt.Sprintf("%d %s: %s, %.0f points", i, s.Tanks[i].Name, state, t.score)
			picture.Notes = append(picture.Notes, engine.Note{Text: note, Colour: engine.SeatColour(s.Tanks[i].Seat)})
		}
		return show(picture)
	})
}

// Rows gives every tank and every bullet in every turn. Angles are in degrees.
func (Game) Rows(_ []string, frames [][]byte, row func(...any) error) error {
	err := row("round", "turn", "kind", "seat", "tank", "robot", "state", "x", "y", "heading", "velocity",
		"gun_heading", "radar_heading", "energy", "gun_heat", "score", "bullet", "power", "victim")
	if err != nil {
		return err
	}
	return eachScene(frames, func(s *scene) error {
		for i, t := range s.tanks {
			state := "active"
			if t.dead {
				state = "dead"
			} else if slices.Contains(s.frame.Bumped, i) {
				state = "bumped"
			}
			v := func(quantity int) float64 { return s.value(i, quantity) }
			err := row(s.Round, s.turn, "tank", s.Tanks[i].Seat, i, s.Tanks[i].Name, state, v(trackX), v(trackY), v(trackBody), v(trackVelocity),
				v(trackGun), v(trackRadar), v(trackEnergy), v(trackHeat), t.score, "", "", "")
			if err != nil {
				return err
			}
		}
		for _, b := range s.bullets {
			state, victim := any("flying"), any("")
			if b.ending != "" {
				state = b.ending
			}
			if b.victim != nobody {
				victim = b.victim
			}
			owner := s.Tanks[b.owner]
			err := row(s.Round, s.turn, "bullet", owner.Seat, b.owner, owner.Name, state, rounded(b.x, s.Digits), rounded(b.y, s.Digits), b.heading,
				rounded(bulletSpeed(b.power), s.Digits), "", "", "", "", "", b.number, b.power, victim)
			if err != nil {
				return err
			}
		}
		return nil
	})
}
