package tanks

import (
	"math"
	"slices"

	"github.com/ringside-judge/ringside/engine"
)

// A round goes on for a while after it is decided, so that the winner can celebrate.
const haltAfter, endAfter = 121, 150

// longRound is far more turns than tanks have the energy for. Only a sentry, whose harmless hits feed it, could keep a round going for ever.
const longRound = 30_000

// world is a battle's physics. It knows nothing of messages or clocks.
type world struct {
	*rules
	dice  dice
	sides []*side
	tanks []*tank
	// starts are the settings' positions, with what they leave to chance drawn once.
	starts [][3]float64

	round, turn, totalTurns int
	// decided is the turn in which one side or none was left, or 0.
	decided int
	bullets []*bullet
	shots   int
	// Every 10 points of damage end a lull.
	damage float64
	lull   int
	news   news

	tankOrder       []*tank
	bulletOrder     []*bullet
	picked, crossed []int
}

// news is what happened in one turn, besides motion.
type news struct {
	fired  []*bullet
	spent  [][3]int
	bumped []int
	died   []*tank
}

func (n *news) clear() { *n = news{n.fired[:0], n.spent[:0], n.bumped[:0], n.died[:0]} }

func newWorld(r *rules, seats []engine.Seat, seed int64) *world {
	w := &world{rules: r, dice: newDice(seed), round: -1}
	for number, seat := range seats {
		s := &side{seat: number, name: seat.Name}
		for member := range max(seat.Players, 1) {
			t := &tank{number: len(w.tanks), side: s, leader: member == 0 && seat.Players > 1, lastBullet: 1, box: box{math.Inf(1), 0}}
			w.tanks, s.tanks = append(w.tanks, t), append(s.tanks, t)
		}
		w.sides = append(w.sides, s)
	}
	for _, position := range r.positions[:min(len(r.positions), len(w.tanks))] {
		start := w.drawPosition(tankSize)
		for i, value := range position {
			if !math.IsNaN(value) {
				start[i] = value
			}
		}
		w.starts = append(w.starts, start)
	}
	return w
}

func (w *world) drawPosition(margin float64) [3]float64 {
	x := margin + float64(w.dice.fraction()*(float64(w.Width)-2*margin))
	y := margin + float64(w.dice.fraction()*(float64(w.Height)-2*margin))
	return [3]float64{x, y, fullTurn * w.dice.fraction()}
}

func (w *world) beginRound() {
	w.round++
	w.turn, w.decided, w.shots, w.lull, w.bullets = 0, 0, 0, 0, nil
	w.news.clear()
	for _, t := range w.tanks {
		t.life = life{
			course: course{maxVelocity: maxVelocity, maxTurn: radians(bodyRate)},
			energy: t.startingEnergy(), heat: 3, alive: true, dealt: make([]float64, len(w.tanks)),
		}
		w.place(t)
		if t.side.fault != nil {
			t.alive, t.energy = false, 0
		}
		t.score.earlier = t.score.points
	}
	w.dice.arrange(len(w.tanks), nil)
}

// place avoids the other boxes, which for later tanks are still the last round's.
func (w *world) place(t *tank) {
	try := func(p [3]float64) bool {
		t.point, t.heading = point{p[0], p[1]}, [parts]float64{p[2], p[2], p[2]}
		t.box = boxAround(t.point)
		return !slices.ContainsFunc(w.tanks, func(other *tank) bool { return other != t && t.box.overlaps(other.box) })
	}
	if t.number < len(w.starts) && try(w.starts[t.number]) {
		return
	}
	margin := float64(tankSize)
	if slices.ContainsFunc(w.tanks, func(other *tank) bool { return other.Sentry }) {
		margin = float64(min(w.Border+halfTank, min(w.Width, w.Height)/2-tankSize))
	}
	for range 1000 {
		p := w.drawPosition(margin)
		if t.Sentry {
			p = w.drawPosition(halfTank)
			axis := w.dice.below(2)
			p[axis] = halfTank + float64(w.dice.fraction()*float64(min(w.Border, 200)-tankSize))
			if w.dice.below(2) == 1 {
				p[axis] = float64([]int{w.Width, w.Height}[axis]) - p[axis]
			}
		}
		if try(p) {
			return
		}
	}
}

// beginTurn comes before the turn's orders, and endTurn after them.
func (w *world) beginTurn() {
	w.turn++
	w.totalTurns++
	w.news.clear()
}

func (w *world) endTurn() {
	w.moveBullets()
	draining := w.lull > w.Inactivity || w.turn > longRound+w.Inactivity
	for _, t := range w.shuffledTanks() {
		w.move(t, draining)
	}
	for _, t := range w.shuffledTanks() {
		w.scan(t)
		w.post(t)
		t.scanning = false
	}
	w.mourn()
	if w.decided == 0 && w.settled() {
		w.decide()
	}
	w.lull++
	w.dice.arrange(len(w.tanks), nil)
}

func (w *world) shuffledTanks() []*tank {
	w.tankOrder = append(w.tankOrder[:0], w.tanks...)
	shuffle(&w.dice, w.tankOrder)
	return w.tankOrder
}

// pick lists the living tanks that pass a test, in a shuffled order. The list is valid until the next call.
func (w *world) pick(test func(*tank) bool) []int {
	w.picked = w.picked[:0]
	for i, t := range w.tanks {
		if t.alive && test(t) {
			w.picked = append(w.picked, i)
		}
	}
	w.dice.arrange(len(w.tanks), w.picked)
	return w.picked
}

func (w *world) move(t *tank, draining bool) {
	if !t.alive {
		w.dice.arrange(len(w.tanks), nil)
		return
	}
	was, faced := t.point, t.heading
	t.sweepFrom, t.aligned = faced[radar], faced[gun] == faced[radar]
	t.heat = max(0, t.heat-w.Cooling)
	t.steer()
	t.drive()
	if w.hitWall(t); t.Sentry {
		w.hitBorder(t)
	}
	w.ram(t)
	t.scanning = t.scanning || t.point != was || t.heading != faced
	switch {
	case !draining:
	case t.energy == 0:
		w.kill(t)
	case t.energy-0.1 < 0.1:
		t.setEnergy(0)
	default:
		t.energy -= 0.1
	}
}

// drain takes energy in a way that counts as activity. A negative amount gives some.
func (w *world) drain(t *tank, amount float64) {
	if t.broken {
		return
	}
	left := t.energy - amount
	w.stir(t.energy - left)
	t.setEnergy(left)
}

func (w *world) disable(t *tank) {
	w.drain(t, t.energy)
	t.broken = true
}

func (w *world) stir(damage float64) {
	for w.damage += max(damage, 0); w.damage >= 10; w.damage -= 10 {
		w.lull = 0
	}
}

func (w *world) kill(t *tank) {
	if !t.alive {
		return
	}
	w.stir(10)
	w.tell(t, event{kind: death})
	t.alive = false
	for _, mate := range t.side.tanks {
		if t.leader && mate.alive {
			w.drain(mate, 30)
			w.bullets = append(w.bullets, &bullet{seenSpent: true, linger: burstTurns})
		}
	}
	w.bullets = append(w.bullets, &bullet{seenSpent: true, linger: wreckTurns})
	w.news.died = append(w.news.died, t)
	w.drain(t, t.energy)
}

func (w *world) halted() bool { return w.decided > 0 && w.turn >= w.decided+haltAfter }

func (w *world) roundIsOver() bool { return w.decided > 0 && w.turn >= w.decided+endAfter }

func (w *world) isLastRound() bool { return w.round == w.Rounds-1 }
