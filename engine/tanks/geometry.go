package tanks

import "math"

const (
	fullTurn = 2 * math.Pi
	halfTank = 18
	tankSize = 2 * halfTank
	nearby   = 1e-5
)

// radians rounds as Java does, which Go's exact constants would not.
func radians(degrees float64) float64 { return degrees * (math.Pi / 180) }

func degrees(radians float64) float64 { return radians * (180 / math.Pi) }

// absolute brings an angle into [0, 2π).
func absolute(angle float64) float64 {
	if angle = wrap(angle); angle < 0 {
		return angle + fullTurn
	}
	return angle
}

// relative brings an angle into [-π, π).
func relative(angle float64) float64 {
	switch angle = wrap(angle); {
	case angle >= math.Pi:
		return angle - fullTurn
	case angle < -math.Pi:
		return angle + fullTurn
	}
	return angle
}

func wrap(angle float64) float64 {
	if math.Abs(angle) < fullTurn {
		return angle // math.Mod is slow
	}
	return math.Mod(angle, fullTurn)
}

// snapped is an absolute angle, or the quarter turn that it is all but equal to.
func snapped(angle float64) float64 {
	quarters := math.Round(angle / (math.Pi / 2))
	if math.Abs(angle-quarters*(math.Pi/2)) < nearby {
		return absolute(quarters * (math.Pi / 2))
	}
	return angle
}

func clamp(v, least, most float64) float64 { return min(max(v, least), most) }

type point struct{ x, y float64 }

// step is the point at a distance along a heading: 0 is north, and angles grow clockwise.
func (p point) step(heading, distance float64) point {
	sin, cos := sincos(heading)
	return point{p.x + float64(distance*sin.high), p.y + float64(distance*cos.high)}
}

func (p point) direction(to point) float64 { return atan2(to.x-p.x, to.y-p.y) }

func (p point) rangeTo(to point) float64 { return hypot(to.x-p.x, to.y-p.y) }

// box is the lower left corner of a tank's square, which never rotates.
type box point

// boxAround keeps Robocode's single precision, which decides near misses.
func boxAround(centre point) box {
	return box{float64(float32(centre.x - halfTank)), float64(float32(centre.y - halfTank))}
}

func (b box) overlaps(other box) bool {
	return math.Abs(b.x-other.x) < tankSize && math.Abs(b.y-other.y) < tankSize
}

func (b box) nearest(p point) point {
	return point{clamp(p.x, b.x, b.x+tankSize), clamp(p.y, b.y, b.y+tankSize)}
}

type segment struct{ from, to point }

// side is positive for a point to the left of the segment's line.
func (s segment) side(p point) float64 {
	return float64((s.to.x-s.from.x)*(p.y-s.from.y)) - float64((s.to.y-s.from.y)*(p.x-s.from.x))
}

// meets counts the box's edges as part of it.
func (s segment) meets(b box) bool {
	right, top := b.x+tankSize, b.y+tankSize
	if s.from.x < b.x && s.to.x < b.x || s.from.x > right && s.to.x > right ||
		s.from.y < b.y && s.to.y < b.y || s.from.y > top && s.to.y > top {
		return false
	}
	p, q, r, t := s.side(point(b)), s.side(point{right, b.y}), s.side(point{b.x, top}), s.side(point{right, top})
	return min(p, q, r, t) <= 0 && max(p, q, r, t) >= 0
}

// crosses is false for parallel segments, whose quotients are not finite.
func (s segment) crosses(o segment) bool {
	sx, sy, ox, oy := s.to.x-s.from.x, s.to.y-s.from.y, o.to.x-o.from.x, o.to.y-o.from.y
	dx, dy := s.from.x-o.from.x, s.from.y-o.from.y
	area := float64(oy*sx) - float64(ox*sy)
	alongS := (float64(ox*dy) - float64(oy*dx)) / area
	alongO := (float64(sx*dy) - float64(sy*dx)) / area
	return alongS >= 0 && alongS <= 1 && alongO >= 0 && alongO <= 1
}
