package tanks

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
)

// scene is a turn, as a replay tells it.
type scene struct {
	keyframe
	frame   frame
	turn    int
	tanks   []recorded
	bullets []shot
	shots   int
	table   []standing
}

// shot is a bullet in a replay. Its heading is in degrees.
type shot struct {
	point
	number, owner  int
	heading, power float64
	stride         point
	// ending is what it hit in this turn, or "".
	ending string
	victim int
}

func (s *scene) value(tank, quantity int) float64 {
	return float64(s.tanks[tank].value[quantity]) / math.Pow10(s.Digits)
}

func (s *scene) position(tank int) point { return point{s.value(tank, trackX), s.value(tank, trackY)} }

func eachScene(frames [][]byte, visit func(*scene) error) error {
	var s scene
	for i, line := range frames {
		if s.frame = (frame{}); json.Unmarshal(line, &s.frame) != nil || !s.begin() || !s.moveBullets() || !s.moveTanks() {
			return fmt.Errorf("frame %d is not a turn of Tanks", i)
		}
		if err := visit(&s); err != nil {
			return err
		}
	}
	return nil
}

func (s *scene) begin() bool {
	s.turn++
	if key := s.frame.Key; key != nil {
		*s = scene{keyframe: *key, frame: s.frame, tanks: make([]recorded, len(key.Tanks))}
	}
	if s.frame.Table != nil {
		s.table = s.frame.Table
	}
	return s.Digits >= 1 && s.Digits <= maxDigits && min(s.Width, s.Height) >= 400 && max(s.Width, s.Height) <= 5000 && len(s.tanks) <= maxTanks
}

func (s *scene) has(tank int) bool { return tank >= 0 && tank < len(s.tanks) }

func (s *scene) moveBullets() bool {
	const mostInFlight = 25_000
	s.bullets = slices.DeleteFunc(s.bullets, func(b shot) bool { return b.ending != "" })
	for _, fired := range s.frame.Fired {
		owner := int(fired[0])
		if !s.has(owner) || len(s.bullets) > mostInFlight {
			return false
		}
		b := shot{point: s.position(owner), number: s.shots, owner: owner, heading: fired[1], power: fired[2], victim: nobody}
		b.stride = point{}.step(radians(b.heading), bulletSpeed(b.power))
		s.bullets = append(s.bullets, b)
		s.shots++
	}
	for i := range s.bullets {
		b := &s.bullets[i]
		b.x, b.y = b.x+b.stride.x, b.y+b.stride.y
	}
	endings := [...]string{"hit_tank", "hit_bullet", "hit_wall"}
	for _, spent := range s.frame.Spent {
		i, found := slices.BinarySearchFunc(s.bullets, spent[0], func(b shot, number int) int { return b.number - number })
		if !found || uint(spent[1]) >= uint(len(endings)) {
			return false
		}
		s.bullets[i].ending, s.bullets[i].victim = endings[spent[1]], spent[2]
	}
	return true
}

func (s *scene) moveTanks() bool {
	motion, circle := s.frame.Motion, int64(360*math.Pow10(s.Digits))
	for i := range s.tanks {
		for quantity := 0; quantity < trackSize && !s.tanks[i].dead; quantity++ {
			surprise, rest, ok := cutPacked(motion)
			if !ok {
				return false
			}
			s.tanks[i].advance(quantity, surprise, circle, s.frame.Key != nil)
			motion = rest
		}
	}
	for _, tank := range s.frame.Died {
		if !s.has(tank) {
			return false
		}
		s.tanks[tank].dead = true
	}
	for _, score := range s.frame.Scores {
		if !s.has(int(score[0])) {
			return false
		}
		s.tanks[int(score[0])].score = score[1]
	}
	return motion == ""
}
