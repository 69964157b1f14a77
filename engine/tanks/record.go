package tanks

import (
	"math"
	"slices"
)

// recorder writes frames. It holds what a reader of them knows.
type recorder struct {
	tanks []recorded
	text  []byte
}

type recorded struct {
	track
	dead    bool
	colours [5]string
	score   float64
}

// frame is valid until the next call.
func (r *recorder) frame(w *world) []byte {
	var f frame
	if w.turn == 0 {
		f.Key = w.keyframe()
		r.tanks = make([]recorded, len(w.tanks))
	}
	r.text = r.text[:0]
	motion := r.appendMotion(r.text, w)
	if r.gatherNews(&f, w) {
		f.Motion = string(motion)
		r.text = appendJSON(motion[:0], f)
	} else {
		r.text = append(slices.Insert(motion, 0, []byte(`{"d":"`)...), `"}`...)
	}
	return r.text
}

func (w *world) keyframe() *keyframe {
	key := &keyframe{Round: w.round, Rounds: w.Rounds, Width: w.Width, Height: w.Height, Border: w.Border, Digits: w.digits}
	for _, t := range w.tanks {
		key.Tanks = append(key.Tanks, entrant{traits: t.traits, Seat: t.side.seat, Leader: t.leader})
	}
	return key
}

func (r *recorder) appendMotion(b []byte, w *world) []byte {
	scale := math.Pow10(w.digits)
	circle := int64(360 * scale)
	for i, t := range w.tanks {
		known := &r.tanks[i]
		if known.dead {
			continue
		}
		values := [trackSize]float64{t.x, t.y, degrees(t.heading[body]), degrees(t.heading[gun]), degrees(t.heading[radar]), t.heat, t.velocity, t.energy}
		for quantity, value := range values {
			surprise := known.surprise(quantity, int64(math.Round(value*scale)), circle)
			known.advance(quantity, surprise, circle, w.turn == 0)
			b = appendPacked(b, surprise)
		}
	}
	return b
}

// gatherNews fills in all of a frame but its motion, and reports whether there is any.
func (r *recorder) gatherNews(f *frame, w *world) bool {
	for _, b := range w.news.fired {
		f.Fired = append(f.Fired, [3]float64{float64(b.owner.number), rounded(degrees(b.heading), w.digits+1), rounded(b.power, w.digits+2)})
	}
	f.Spent, f.Bumped = w.news.spent, w.news.bumped
	for i, t := range w.tanks {
		known := &r.tanks[i]
		if !t.alive && !known.dead {
			known.dead, f.Died = true, append(f.Died, i)
		}
		if t.colours != known.colours {
			if f.Colours == nil {
				f.Colours = map[int][5]string{}
			}
			known.colours, f.Colours[i] = t.colours, t.colours
		}
		if score := t.score.points.total(); score != known.score {
			known.score, f.Scores = score, append(f.Scores, [2]float64{float64(i), rounded(score, w.digits)})
		}
	}
	if w.turn == w.decided {
		f.Table = w.standings()
		for i := range f.Table {
			row := &f.Table[i]
			row.Score = rounded(row.Score, w.digits)
			for part, amount := range row.Parts {
				row.Parts[part] = rounded(amount, w.digits)
			}
		}
	}
	return len(f.Fired)+len(f.Spent)+len(f.Bumped)+len(f.Died)+len(f.Colours)+len(f.Scores)+len(f.Table) > 0
}
