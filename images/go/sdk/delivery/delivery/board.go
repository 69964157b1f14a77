package delivery

import "slices"

// Far is the distance to what cannot be reached.
const Far = 1 << 24

const rememberedTiles = 6_000_000

// Point is a tile. (1,1) is the south-west corner, and the zero Point is nowhere.
type Point struct{ X, Y int }

// Next is the neighbour in the direction "N", "E", "S" or "W".
func (p Point) Next(direction string) Point {
	switch direction {
	case "N":
		p.Y++
	case "E":
		p.X++
	case "S":
		p.Y--
	case "W":
		p.X--
	}
	return p
}

// Board is the tiles, and shortest paths over them. The latest 24 MB of paths are remembered.
type Board struct {
	Width, Height int
	Bases         []Point

	tiles  []byte
	queue  []int32
	fields []field // the latest first
}

type field struct {
	goals []int
	steps []int32
}

func newBoard(rows []string) *Board {
	b := &Board{Width: len(rows[0]), Height: len(rows)}
	b.tiles = slices.Repeat([]byte{'#'}, (b.Width+2)*(b.Height+2))
	for y, row := range rows {
		copy(b.tiles[b.index(Point{1, y + 1}):], row)
		for x, tile := range row {
			if tile == '@' {
				b.Bases = append(b.Bases, Point{x + 1, y + 1})
			}
		}
	}
	return b
}

// Tile is one of . @ # and ~. All beyond the board is wall.
func (b *Board) Tile(p Point) byte { return b.tiles[b.index(p)] }

// Distance is the steps from a tile to the nearest goal, or Far.
func (b *Board) Distance(from Point, goals ...Point) int { return int(b.steps(goals)[b.index(from)]) }

// Towards is the first step to the nearest goal. It is "" if the tile is one, or none can be reached.
func (b *Board) Towards(from Point, goals ...Point) string {
	steps := b.steps(goals)
	for _, direction := range []string{"N", "E", "S", "W"} {
		if steps[b.index(from.Next(direction))] < steps[b.index(from)] {
			return direction
		}
	}
	return ""
}

func (b *Board) index(p Point) int {
	if p.X < 1 || p.Y < 1 || p.X > b.Width || p.Y > b.Height {
		return 0
	}
	return p.Y*(b.Width+2) + p.X
}

func (b *Board) steps(goals []Point) []int32 {
	var f field
	for _, goal := range goals {
		f.goals = append(f.goals, b.index(goal))
	}
	slices.Sort(f.goals)
	f.goals = slices.Compact(f.goals)
	if i := slices.IndexFunc(b.fields, func(old field) bool { return slices.Equal(old.goals, f.goals) }); i >= 0 {
		f = b.fields[i]
		b.fields = slices.Delete(b.fields, i, i+1)
	} else {
		f.steps = b.search(f.goals)
	}
	b.fields = slices.Insert(b.fields[:min(len(b.fields), rememberedTiles/len(b.tiles)-1, 500)], 0, f)
	return f.steps
}

func (b *Board) search(goals []int) []int32 {
	steps, queue, stride := slices.Repeat([]int32{Far}, len(b.tiles)), b.queue[:0], int32(b.Width+2)
	visit := func(tile, count int32) {
		if steps[tile] == Far && (b.tiles[tile] == '.' || b.tiles[tile] == '@') {
			steps[tile], queue = count, append(queue, tile)
		}
	}
	for _, goal := range goals {
		visit(int32(goal), 0)
	}
	for done := 0; done < len(queue); done++ {
		for _, offset := range [...]int32{stride, 1, -stride, -1} {
			visit(queue[done]+offset, steps[queue[done]]+1)
		}
	}
	b.queue = queue
	return steps
}
