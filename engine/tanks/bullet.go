package tanks

import (
	"math"
	"slices"
)

const (
	minPower, maxPower = 0.1, 3.0
	bulletRadius       = 3
	// What is spent stays in the list for so many turns, and so takes part in the shuffles.
	burstTurns, wreckTurns = 17, 71
	nobody                 = -1
)

type bullet struct {
	point
	owner *tank
	// id is the owner's name for it; number counts the round's shots.
	id, number     int
	heading, power float64
	stride         point
	// Its owner sees it as it was after its own part of the turn.
	seen          point
	seenSpent     bool
	path          segment
	flying, moved bool
	victim        int
	linger        int
}

func bulletSpeed(power float64) float64 { return 20 - float64(3*max(power, minPower)) }

func bulletDamage(power float64) float64 { return 4*power + 2*max(power-1, 0) }

// fire shoots if the gun is cool. An id of 0 takes the owner's next.
func (w *world) fire(t *tank, power float64, id, target int) {
	if t.heat > 0 || t.energy == 0 {
		return
	}
	power = min(t.energy, clamp(power, minPower, maxPower))
	w.drain(t, power)
	t.heat += 1 + power/5
	if t.lastBullet++; id != 0 {
		t.lastBullet = id
	}
	b := &bullet{point: t.point, owner: t, id: t.lastBullet, number: w.shots, heading: t.aim(target), power: power, flying: true, victim: nobody}
	b.stride = point{}.step(b.heading, bulletSpeed(power))
	w.shots++
	w.bullets, t.bullets, w.news.fired = append(w.bullets, b), append(t.bullets, b), append(w.news.fired, b)
}

func (w *world) moveBullets() {
	w.bulletOrder = append(w.bulletOrder[:0], w.bullets...)
	shuffle(&w.dice, w.bulletOrder)
	for _, b := range w.bulletOrder {
		if b.flying {
			w.fly(b)
			w.show(b)
			continue
		}
		if !b.seenSpent {
			w.show(b)
		}
		w.dice.arrange(len(w.tanks), nil)
		w.dice.arrange(len(w.bullets), nil)
		if b.linger--; b.linger == 0 {
			i := slices.Index(w.bullets, b)
			w.bullets = slices.Delete(w.bullets, i, i+1)
		}
	}
}

func (w *world) show(b *bullet) {
	b.seen, b.seenSpent = b.point, !b.flying
	if b.victim != nobody && w.tanks[b.victim].box.nearest(b.path.from) == b.path.from {
		b.seen = b.path.from
	}
}

func (w *world) fly(b *bullet) {
	b.path.from = b.point
	b.x, b.y = b.x+b.stride.x, b.y+b.stride.y
	b.path.to, b.moved = b.point, true

	victims := w.pick(func(t *tank) bool { return t != b.owner && b.path.meets(t.box) })
	crossed := w.crossed[:0]
	for i, other := range w.bullets {
		if other.flying && other.moved && other.owner != b.owner && b.path.crosses(other.path) {
			crossed = append(crossed, i)
		}
	}
	w.crossed = crossed
	w.dice.arrange(len(w.bullets), crossed)

	switch {
	case b.x <= bulletRadius || b.y <= bulletRadius || b.x >= float64(w.Width-bulletRadius) || b.y >= float64(w.Height-bulletRadius):
		w.spend(b, bulletMissed)
		w.tell(b.owner, event{kind: bulletMissed, bullet: b})
	case len(victims) > 0:
		w.strike(b, w.tanks[victims[0]])
	case len(crossed) > 0:
		other := w.bullets[crossed[0]]
		for _, pair := range [][2]*bullet{{b, other}, {other, b}} {
			pair[0].point = pair[0].path.from
			w.spend(pair[0], bulletHitBullet)
			w.tell(pair[0].owner, event{kind: bulletHitBullet, bullet: pair[0], other: pair[1]})
		}
	}
}

func (w *world) spend(b *bullet, how eventKind) {
	b.flying, b.linger = false, burstTurns
	w.news.spent = append(w.news.spent, [3]int{b.number, int(how - bulletHit), b.victim})
}

func (w *world) strike(b *bullet, victim *tank) {
	b.victim = victim.number
	w.spend(b, bulletHit)
	damage := bulletDamage(b.power)
	if b.owner.Sentry && w.isSafe(victim.point) {
		damage = 0
	}
	w.scoreDamage(b.owner, victim, min(damage, victim.energy), bulletPoints, 1)
	if w.drain(victim, damage); victim.energy == 0 {
		w.kill(victim)
		w.scoreKill(b.owner, victim, bulletBonus, 0.2)
	}
	if stopped := w.halted() && w.turn > w.decided+haltAfter; !victim.Sentry && !stopped {
		w.drain(b.owner, -3*b.power)
	}
	w.tell(victim, event{kind: hitByBullet, bearing: victim.bearing(b.heading + math.Pi), bullet: b})
	w.tell(b.owner, event{kind: bulletHit, tank: victim.number, energy: victim.energy, bullet: b})
}

// isSafe says whether a tank is wholly inside the band that sentries guard.
func (w *world) isSafe(p point) bool {
	return min(p.x, p.y, float64(w.Width)-p.x, float64(w.Height)-p.y) > float64(w.Border+halfTank)
}
