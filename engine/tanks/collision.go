package tanks

import "math"

const ramDamage = 0.6

// hitWall stops a tank that has left the field, and backs it up along its path.
func (w *world) hitWall(t *tank) {
	right, top := float64(w.Width-halfTank), float64(w.Height-halfTank)
	switch {
	case t.x < halfTank:
		w.bounce(t, 3*math.Pi/2, halfTank-t.x, 0)
	case t.x > right:
		w.bounce(t, math.Pi/2, right-t.x, 0)
	case t.y < halfTank:
		w.bounce(t, math.Pi, 0, halfTank-t.y)
	case t.y > top:
		w.bounce(t, 0, 0, top-t.y)
	}
}

// hitBorder keeps a sentry out of the middle of the field, by the nearest side.
func (w *world) hitBorder(t *tank) {
	edge := float64(w.Border - halfTank)
	left, right, bottom, top := t.x-edge, float64(w.Width)-edge-t.x, t.y-edge, float64(w.Height)-edge-t.y
	switch depth := min(left, right, bottom, top); {
	case depth <= 0:
	case depth == left:
		w.bounce(t, math.Pi/2, -left, 0)
	case depth == right:
		w.bounce(t, 3*math.Pi/2, right, 0)
	case depth == bottom:
		w.bounce(t, 0, 0, -bottom)
	default:
		w.bounce(t, math.Pi, 0, top)
	}
}

func (w *world) bounce(t *tank, wall, dx, dy float64) {
	w.tell(t, event{kind: hitWall, bearing: t.bearing(wall)})
	if heading := t.heading[body]; math.Mod(heading, math.Pi/2) != 0 {
		if dx != 0 {
			dy = dx / tan(heading)
		} else {
			dx = float64(dy * tan(heading))
		}
	}
	t.x = clamp(t.x+dx, halfTank, float64(w.Width-halfTank))
	t.y = clamp(t.y+dy, halfTank, float64(w.Height-halfTank))
	if !t.Basic {
		t.setEnergy(t.energy - max(math.Abs(t.velocity)/2-1, 0))
	}
	t.box, t.velocity, t.distance = boxAround(t.point), 0, 0
	w.news.bumped = append(w.news.bumped, t.number)
}

// ram undoes the step of a tank that has driven into another. Its box stays where it was, as in Robocode.
func (w *world) ram(t *tank) {
	t.rammed = false
	for _, i := range w.pick(func(other *tank) bool { return other != t && t.box.overlaps(other.box) }) {
		victim := w.tanks[i]
		direction := t.direction(victim.point)
		bearing := t.bearing(direction)
		if atFault := t.velocity > 0 && math.Abs(bearing) < math.Pi/2 || t.velocity < 0 && math.Abs(bearing) > math.Pi/2; !atFault {
			continue
		}
		t.point = t.step(t.heading[body], -t.velocity)
		t.rammed, t.velocity, t.distance = true, 0, 0
		w.scoreDamage(t, victim, ramDamage, ramPoints, 2)
		w.drain(t, ramDamage)
		if w.drain(victim, ramDamage); victim.energy == 0 {
			w.kill(victim)
			w.scoreKill(t, victim, ramBonus, 0.3)
		}
		w.tell(t, event{kind: hitTank, tank: victim.number, bearing: bearing, energy: victim.energy, myFault: true})
		w.tell(victim, event{kind: hitTank, tank: t.number, bearing: victim.bearing(math.Pi + direction), energy: t.energy})
		w.news.bumped = append(w.news.bumped, t.number)
	}
}
