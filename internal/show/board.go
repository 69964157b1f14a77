package show

import (
	"image"
	"strings"

	"github.com/ringside-judge/ringside/engine"
)

// palette has each colour as a terminal's style, as ink, and as the paler fill of a cell.
var palette = [...]struct{ style, ink, fill string }{
	engine.Plain:   {"0", ".1 .11 .18", "1 1 1"},
	engine.Red:     {"0;1;31", ".8 .18 .15", ".98 .8 .78"},
	engine.Blue:    {"0;1;94", ".11 .36 .82", ".76 .84 .98"},
	engine.Green:   {"0;1;32", ".09 .5 .25", ".76 .91 .78"},
	engine.Magenta: {"0;1;35", ".78 .16 .6", ".96 .79 .91"},
	engine.Orange:  {"0;1;38;5;208", ".88 .42 0", "1 .86 .7"},
	engine.Cyan:    {"0;1;36", "0 .53 .58", ".74 .92 .93"},
	engine.Violet:  {"0;1;38;5;135", ".48 .25 .77", ".87 .8 .97"},
	engine.Lime:    {"0;1;38;5;112", ".42 .56 0", ".87 .94 .68"},
	engine.Grey:    {"0;90", ".4 .4 .45", ".45 .46 .52"},
	engine.Yellow:  {"0;33", ".62 .43 0", "1 .84 .3"},
	engine.Water:   {"0;34", ".2 .5 .8", ".62 .8 .95"},
}

func known(c engine.Colour) engine.Colour { return c % engine.Colour(len(palette)) }

func style(c engine.Colour) string { return "\x1b[" + palette[known(c)].style + "m" }

func paint(text string, c engine.Colour, colour bool) string {
	if !colour || c == engine.Plain {
		return text
	}
	return style(c) + text + style(engine.Plain)
}

// whole is all of a picture's cells.
func whole(p engine.Picture) image.Rectangle {
	width := 0
	for _, row := range p.Ground {
		width = max(width, len(row))
	}
	return image.Rect(0, 0, width, len(p.Ground))
}

// around is the part of the board of the given size that has a point nearest to its middle.
func around(board image.Rectangle, middle, size image.Point) image.Rectangle {
	corner := middle.Sub(size.Div(2))
	corner.X = max(min(corner.X, board.Dx()-size.X), 0)
	corner.Y = max(min(corner.Y, board.Dy()-size.Y), 0)
	return image.Rectangle{corner, corner.Add(size)}.Intersect(board)
}

func keyMarks(p engine.Picture) (marks []engine.Mark) {
	for _, mark := range p.Marks {
		if mark.Key {
			marks = append(marks, mark)
		}
	}
	return marks
}

func cellWidth(p engine.Picture) int { return max(p.CellWidth, 1) }

// label is a mark's text as it fits a cell.
func label(p engine.Picture, mark engine.Mark) string {
	text := strings.Map(printable, mark.Text)
	return text[:min(len(text), cellWidth(p))]
}

func printable(r rune) rune {
	if r < ' ' || r > '~' {
		return '?'
	}
	return r
}

// boardLines draws a part of the board in characters.
func boardLines(p engine.Picture, part image.Rectangle, colour bool) []string {
	return strings.Split(strings.TrimSuffix(string(appendBoard(nil, p, part, colour)), "\n"), "\n")
}

func appendBoard(b []byte, p engine.Picture, part image.Rectangle, colour bool) []byte {
	var tints [256]engine.Colour
	for tile, tint := range p.Tints {
		tints[tile] = tint
	}
	marks := make([][]*engine.Mark, part.Dy())
	for i, mark := range p.Marks {
		if image.Pt(mark.X, mark.Y).In(part) {
			marks[mark.Y-part.Min.Y] = append(marks[mark.Y-part.Min.Y], &p.Marks[i])
		}
	}
	width, onTop := cellWidth(p), make([]*engine.Mark, part.Max.X)
	for i, row := range p.Ground[part.Min.Y:part.Max.Y] {
		clear(onTop)
		for _, mark := range marks[i] {
			onTop[mark.X] = mark
		}
		current := engine.Plain
		for x := part.Min.X; x < min(part.Max.X, len(row)); x++ {
			mark, tint := onTop[x], tints[row[x]]
			if mark != nil {
				tint = mark.Colour
			}
			if colour && tint != current {
				b, current = append(b, style(tint)...), tint
			}
			switch tile := byte(printable(rune(row[x]))); {
			case mark != nil:
				b = appendCell(b, label(p, *mark), width)
			case width == 1:
				b = append(b, tile)
			default:
				b = appendGround(b, tile, width, tint != engine.Plain)
			}
		}
		if current != engine.Plain {
			b = append(b, style(engine.Plain)...)
		}
		b = append(b, '\n')
	}
	return b
}

// appendGround fills a wide cell with a tinted character, and centres any other.
func appendGround(line []byte, tile byte, width int, filled bool) []byte {
	for i := range width {
		if filled || i == (width-1)/2 {
			line = append(line, tile)
		} else {
			line = append(line, ' ')
		}
	}
	return line
}

func appendCell(line []byte, text string, width int) []byte {
	room := width - len(text)
	return append(line, strings.Repeat(" ", room/2)+text+strings.Repeat(" ", room-room/2)...)
}
