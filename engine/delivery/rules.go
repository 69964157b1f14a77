package delivery

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/ringside-judge/ringside/engine"
)

// parcel is a package in play.
type parcel struct {
	Package
	// text is its part of a turn message, kept because a base can hold thousands.
	text []byte
}

// heap is packages by rising id.
type heap []*parcel

func (h heap) find(id int64) (int, bool) {
	return slices.BinarySearchFunc(h, id, func(p *parcel, id int64) int { return cmp.Compare(p.ID, id) })
}

func (h heap) with(p *parcel) heap {
	i, _ := h.find(p.ID)
	return slices.Insert(h, i, p)
}

type robot struct {
	Report
	money, score, load int64
	carried            heap
	// end is why it left the game, or empty while it plays.
	end   string
	fault *engine.Fault

	// These last for one turn, like the events. A command with no bid is none.
	command   Command
	pushed    bool
	delivered []int64
}

// world is a game's state. A turn touches only the robots and their tiles, so its cost does not grow with the map.
type world struct {
	board    Board
	capacity int64
	piles    map[Point]heap
	// left counts the packages on the ground and on living robots.
	left int
	// robots were alive when the turn began, by rising id.
	robots []*robot
	random *rand.Rand

	order, run []*robot
}

func newWorld(s *scenario, random *rand.Rand) *world {
	w := &world{board: s.board, capacity: s.capacity, piles: map[Point]heap{}, left: len(s.stock), random: random}
	parcels := make([]parcel, len(s.stock))
	for i, stock := range s.stock {
		parcels[i].Package = stock.Package
		w.piles[stock.From] = append(w.piles[stock.From], &parcels[i])
	}
	for seat, start := range s.starts {
		w.robots = append(w.robots, &robot{Report: Report{ID: int64(seat + 1), At: start}, money: s.money})
	}
	return w
}

// beginTurn forgets the last turn, and those who died in it.
func (w *world) beginTurn() {
	w.robots = slices.DeleteFunc(w.robots, func(r *robot) bool { return r.end != "" })
	for _, r := range w.robots {
		r.Events, r.delivered, r.command, r.pushed = r.Events[:0], r.delivered[:0], Command{}, false
	}
}

// resolve runs the living robots' commands.
func (w *world) resolve() {
	w.chargeBids()
	w.random.Shuffle(len(w.order), func(i, j int) { w.order[i], w.order[j] = w.order[j], w.order[i] })
	slices.SortStableFunc(w.order, func(a, b *robot) int { return cmp.Compare(b.command.Bid, a.command.Bid) })
	for _, r := range w.order {
		if r.end == "" && !r.pushed {
			w.act(r)
		}
	}
}

func (w *world) chargeBids() {
	w.order = w.order[:0]
	for _, r := range w.robots {
		switch {
		case r.end != "":
		case !r.command.Affordable(r.money):
			w.kill(r, OutOfMoney)
		default:
			r.money -= r.command.Cost()
			w.order = append(w.order, r)
		}
	}
}

func (w *world) act(r *robot) {
	if r.command.Move != "" {
		w.move(r, r.command.Move[0])
	}
	for _, id := range r.command.Pick {
		w.pick(r, id)
	}
	for _, id := range r.command.Drop {
		if i, carried := r.carried.find(id); carried {
			w.drop(r, i)
		}
	}
}

func (w *world) pick(r *robot, id int64) {
	pile := w.piles[r.At]
	i, here := pile.find(id)
	if !here || r.load+pile[i].Weight > w.capacity {
		return
	}
	r.carried, r.load = r.carried.with(pile[i]), r.load+pile[i].Weight
	w.piles[r.At] = slices.Delete(pile, i, i+1)
	r.Events = append(r.Events, Event{Kind: Picked, Package: id, At: r.At})
}

func (w *world) drop(r *robot, i int) {
	p := r.carried[i]
	r.carried, r.load = slices.Delete(r.carried, i, i+1), r.load-p.Weight
	r.Events = append(r.Events, Event{Kind: Dropped, Package: p.ID, At: r.At})
	if p.Point != r.At {
		w.piles[r.At] = w.piles[r.At].with(p)
		return
	}
	r.score += p.Weight
	r.delivered = append(r.delivered, p.ID)
	w.left--
}

func (w *world) move(mover *robot, direction byte) {
	end := w.gatherRun(mover.At, direction)
	for _, r := range w.run {
		if r.pushed = true; len(r.carried) > 0 {
			w.drop(r, w.random.IntN(len(r.carried)))
		}
	}
	if w.board.Tile(end) == Wall {
		return
	}
	w.run = append(w.run, mover)
	for _, r := range w.run {
		r.At = r.At.Next(direction)
		r.Events = append(r.Events, Event{Kind: direction, At: r.At})
		if w.board.Tile(r.At) == Water {
			w.kill(r, Drowned)
		}
	}
}

// gatherRun lists the robots on the unbroken run of tiles ahead, nearest first, and returns the tile after it.
func (w *world) gatherRun(tile Point, direction byte) Point {
	w.run = w.run[:0]
	for before := -1; len(w.run) > before; {
		before, tile = len(w.run), tile.Next(direction)
		for _, r := range w.robots {
			if r.At == tile && r.end == "" {
				w.run = append(w.run, r)
			}
		}
	}
	return tile
}

// kill takes a robot out of the game, with all that it carries.
func (w *world) kill(r *robot, reason string) {
	r.end = reason
	w.left -= len(r.carried)
}

func (w *world) over() bool {
	return w.left == 0 || !slices.ContainsFunc(w.robots, func(r *robot) bool { return r.end == "" })
}
