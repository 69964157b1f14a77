package delivery

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
)

// canvas is a board in the making.
type canvas struct {
	width, height int
	tiles         []byte
	*rand.Rand
}

func (c *canvas) holds(p Point) bool {
	return p.X >= 1 && p.Y >= 1 && p.X <= c.width && p.Y <= c.height
}

func (c *canvas) tile(p Point) byte {
	if !c.holds(p) {
		return Wall
	}
	return c.tiles[(p.Y-1)*c.width+p.X-1]
}

func (c *canvas) set(p Point, tile byte) {
	if c.holds(p) {
		c.tiles[(p.Y-1)*c.width+p.X-1] = tile
	}
}

func (c *canvas) between(least, most int) int { return least + c.IntN(most-least+1) }
func (c *canvas) anywhere() Point             { return Point{c.between(1, c.width), c.between(1, c.height)} }

// generateBoard lays out land of a random character, in which every start and base can be reached.
func (s *scenario) generateBoard(size string, random *rand.Rand) error {
	c := &canvas{Rand: random}
	c.width, c.height = c.between(28, 60), c.between(18, 36)
	chosen, err := parsePoints("size", size, "a width and a height such as 80x50", 1)
	if err != nil {
		return err
	}
	for _, start := range s.starts {
		c.width, c.height = max(c.width, start.X), max(c.height, start.Y)
		if len(chosen) > 0 && (start.X > chosen[0].X || start.Y > chosen[0].Y) {
			return fmt.Errorf("setting start: %v is off a board of size %s", start, size)
		}
	}
	if len(chosen) > 0 {
		c.width, c.height = chosen[0].X, chosen[0].Y
	}
	area := c.width * c.height
	c.tiles = bytes.Repeat([]byte{Plain}, area)
	for range area * c.between(0, 12) / 1000 {
		c.building()
	}
	for range area * c.between(2, 8) / 1000 {
		c.lake()
	}
	for range c.between(0, 2) {
		c.river()
	}
	land := newRegion(c.width, c.height)
	for _, start := range s.starts {
		c.connect(start, s.starts[0], land)
	}
	for range c.between(3, 7) + area/10_000 {
		base := c.anywhere()
		c.connect(base, s.starts[0], land)
		c.set(base, Base)
	}
	for y := range c.height {
		s.board = append(s.board, string(c.tiles[y*c.width:][:c.width]))
	}
	return nil
}

// building is four walls with doors in them.
func (c *canvas) building() {
	p, sides := c.anywhere(), [2]int{c.between(3, 8), c.between(4, 12)}
	for side := range len(directions) {
		length := sides[side%2]
		door := c.between(1, length+2)
		for i := range length {
			if i == door {
				c.set(p, Plain)
			} else {
				c.set(p, Wall)
			}
			p = p.Next(directions[side])
		}
	}
}

func (c *canvas) lake() {
	p := c.anywhere()
	for range c.between(8, 40) {
		for i := range len(directions) {
			c.set(p.Next(directions[i]), Water)
		}
		p = p.Next(directions[c.IntN(4)])
	}
}

// river winds from south to north, with a bridge now and then.
func (c *canvas) river() {
	x, bridge := c.between(1, c.width), c.between(2, 9)
	for y := 1; y <= c.height; y++ {
		tile := byte(Water)
		if y == bridge {
			tile, bridge = Plain, y+c.between(5, 14)
		} else if y != bridge+1 {
			x += c.between(-1, 1)
		}
		c.set(Point{x, y}, tile)
		c.set(Point{x + 1, y}, tile)
	}
}

// connect clears a road from a point towards home, until it meets the land.
func (c *canvas) connect(from, home Point, land *region) {
	for p := from; !land.holds(p); {
		if !isDry(c.tile(p)) {
			c.set(p, Plain)
		}
		if p == home {
			break
		}
		dx, dy := home.X-p.X, home.Y-p.Y
		if across := max(dx, -dx); c.IntN(across+max(dy, -dy)) < across {
			p.X += dx / across
		} else {
			p.Y += dy / max(dy, -dy)
		}
	}
	land.spread(from, c.tile)
}

// generateStock puts packages on the bases that the first robot can reach. They
// share a few destinations and vary in weight, so that choosing a load matters.
func (s *scenario) generateStock(count int, random *rand.Rand) error {
	land := s.board.regionOf(s.starts[0]).tiles
	var bases []Point
	for _, p := range land {
		if s.board.Tile(p) == Base {
			bases = append(bases, p)
		}
	}
	if len(bases) == 0 {
		return errors.New("the map has no base (@) that can be reached from the start")
	}
	if count == 0 {
		count = 50 + random.IntN(51)
	}
	towns := make([]Point, 4+count/8)
	for i := range towns {
		towns[i] = land[random.IntN(len(land))]
	}
	for id := range count {
		p := Package{ID: int64(id), Point: towns[random.IntN(len(towns))], Weight: 1 + random.Int64N(max(s.capacity/2, 1))}
		s.stock = append(s.stock, Stock{p, bases[random.IntN(len(bases))]})
	}
	return nil
}
