package tanks

import "math"

// The parts that turn, each carrying the next.
const (
	body = iota
	gun
	radar
	parts
)

// traits are what a robot says of itself at the start.
type traits struct {
	Name   string `json:"name"`
	Droid  bool   `json:"droid,omitempty"`
	Sentry bool   `json:"sentry,omitempty"`
	// Basic tanks take no damage from walls, and get help with their aim.
	Basic bool `json:"basic,omitempty"`
}

// course is the orders that last from turn to turn.
type course struct {
	distance             float64
	turn                 [parts]float64
	maxVelocity, maxTurn float64
	adjust               int
}

// The flags that keep a part from turning with the one that carries it.
const (
	gunForBody = 1 << iota
	radarForBody
	radarForGun
)

// tank is what lasts through a battle.
type tank struct {
	traits
	number  int
	side    *side
	leader  bool
	colours [5]string
	box     box
	// overshooting carries over to the next round, as in Robocode.
	overshooting bool
	lastBullet   int
	score        score
	life
}

// life is what starts afresh in each round.
type life struct {
	point
	course
	heading                [parts]float64
	velocity, energy, heat float64
	alive, rammed          bool
	// broken means that the program has given up for the round, so no hit revives the tank.
	broken bool
	// forfeited means that it scores nothing in this round.
	forfeited bool
	scanning  bool
	// sweepFrom is where the radar pointed before this turn, and aligned whether the gun did too.
	sweepFrom float64
	aligned   bool
	sightings []sighting
	outbox    []letter
	events    []event
	bullets   []*bullet
	// dealt is the damage done to each tank, from which kill bonuses come.
	dealt []float64
}

func (t *tank) startingEnergy() float64 {
	energy := 100.0
	if t.leader {
		energy += 100
	}
	if t.Droid {
		energy += 20
	}
	if t.Sentry {
		energy += 400
	}
	return energy
}

func (t *tank) bearing(direction float64) float64 { return relative(direction - t.heading[body]) }

// setEnergy disables a tank that has next to none.
func (t *tank) setEnergy(energy float64) {
	if t.energy = energy; energy < 0.01 {
		t.energy, t.distance, t.turn[body] = 0, 0, 0
	}
}

const (
	maxVelocity = 8
	// These are degrees a turn.
	bodyRate, gunRate, radarRate = 10, 20, 45
)

// rotate turns a part as far as it may, and with it those that it carries.
func (t *tank) rotate(part int, limit float64) float64 {
	by := clamp(t.turn[part], -limit, limit)
	t.turn[part] -= by
	for carried := part; carried < parts; carried++ {
		t.heading[carried] += by
	}
	t.heading[part] = absolute(t.heading[part])
	return by
}

func (t *tank) steer() {
	if !t.rammed && t.turn[body] != 0 {
		by := t.rotate(body, min(t.maxTurn, (0.4+float64(0.6*(1-math.Abs(t.velocity)/maxVelocity)))*radians(bodyRate)))
		if t.adjust&gunForBody != 0 {
			t.turn[gun] -= by
		}
		if t.adjust&radarForBody != 0 {
			t.turn[radar] -= by
		}
		if t.turn[body] == 0 {
			t.heading[body] = snapped(t.heading[body])
		}
	}
	if by := t.rotate(gun, radians(gunRate)); t.adjust&radarForGun != 0 {
		t.turn[radar] -= by
	}
	t.rotate(radar, radians(radarRate))
}

func (t *tank) drive() {
	t.velocity = nextVelocity(t.velocity, t.distance, t.maxVelocity)
	if t.overshooting && math.Abs(t.velocity) < nearby {
		t.distance, t.overshooting = 0, false
	}
	if backwards := t.distance*t.velocity < 0; !backwards {
		t.overshooting = stoppingDistance(t.velocity) > math.Abs(t.distance)
	}
	t.distance -= t.velocity
	if t.velocity != 0 {
		t.point = t.step(t.heading[body], t.velocity)
		t.box = boxAround(t.point)
	}
}

// nextVelocity speeds up by 1 or brakes by 2, so as to stop when the distance is covered.
func nextVelocity(v, distance, limit float64) float64 {
	if distance < 0 {
		return -nextVelocity(-v, -distance, limit)
	}
	goal := limit
	if distance < 1e6 {
		turns := max(1, math.Ceil((math.Sqrt(4*distance+1)-1)/2))
		goal = min(limit, 2*(turns-1)+(distance-turns*(turns-1))/turns)
	}
	if v >= 0 {
		return max(v-2, min(goal, v+1))
	}
	braking := min(1, -v/2) // the share of the turn that it takes to stop
	return max(v-1, min(goal, v+(2*braking+(1-braking))))
}

func stoppingDistance(v float64) (distance float64) {
	for v = math.Abs(v) - 2; v > 0; v -= 2 {
		distance += v
	}
	return distance
}
