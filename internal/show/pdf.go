package show

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"slices"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/internal/terminal"
)

// Lengths on a page are in points.
const (
	margin     = 30
	headHeight = 34
	noteHeight = 12
	maxNotes   = 12
	maxCell    = 64
	// A board whose cells are smaller than minCell gets close-ups, and its actors larger marks.
	minCell     = 7
	closeUpCell = 9
	maxCloseUps = 8
)

// box is a part of a page. Its corner is the top left one, and y runs up.
type box struct{ left, top, width, height float64 }

// sheet is a page's content in the making.
type sheet struct {
	bytes.Buffer
	engine.Picture
	fonts *pdfFonts
}

// PDF writes a page for each turn.
func (f Film) PDF(w io.Writer) error {
	file := newPDFFile(w, f.title())
	s := sheet{fonts: &file.fonts}
	var ground int
	err := f.draw(func(p engine.Picture) error {
		changed := ground == 0 || !slices.Equal(s.Ground, p.Ground)
		if s.Picture = p; changed {
			s.Reset()
			s.fillGround(whole(p))
			ground = file.addStream(fmt.Sprintf("/Type/XObject/Subtype/Form/BBox[0 0 %d %d]", whole(p).Dx(), whole(p).Dy()), s.Bytes())
		}
		s.Reset()
		s.layOut(f.title())
		return file.addPage(s.Bytes(), ground)
	})
	if err != nil {
		return err
	}
	return file.close()
}

func (s *sheet) printf(format string, args ...any) { _, _ = fmt.Fprintf(s, format+"\n", args...) }

func (s *sheet) write(font string, size float64, ink string, x, y float64, text string) {
	font, text = s.fonts.encode(font, text)
	s.printf("%s rg BT/%s %.2f Tf %.2f %.2f Td%sTj ET", ink, font, size, x, y, text)
}

func (s *sheet) layOut(title string) {
	const top = pageHeight - margin
	black := palette[engine.Plain].ink
	s.write("Bold", 14, black, margin, top-12, fmt.Sprintf("%.85s", title))
	s.write("Bold", 14, black, pageWidth-margin-85, top-12, fmt.Sprint("Turn ", s.Turn))
	notes := s.Notes[:min(len(s.Notes), maxNotes)]
	for i, note := range notes {
		s.write("Text", 9.5, palette[known(note.Colour)].ink, margin, float64(margin+(len(notes)-1-i)*noteHeight), fmt.Sprintf("%.170s", terminal.Line(note.Text)))
	}
	room := box{margin, top - headHeight, pageWidth - 2*margin, float64(top - headHeight - margin - (len(notes)+1)*noteHeight)}
	board := whole(s.Picture)
	if board.Empty() {
		return
	}
	actors := keyMarks(s.Picture)
	if fit(board, room) >= minCell || len(actors) == 0 {
		s.drawBoard(board, room)
		return
	}
	const gap = 10
	overview := box{room.left, room.top, room.height, room.height}
	s.drawBoard(board, overview)
	actors = actors[:min(len(actors), maxCloseUps)]
	columns := min((len(actors)+1)/2, 2)
	rows := (len(actors) + columns - 1) / columns
	width, height := (room.width-overview.width)/float64(columns), (room.height+gap)/float64(rows)
	for i, actor := range actors {
		place := box{room.left + overview.width + gap + float64(i%columns)*width, room.top - float64(i/columns)*height, width - gap, height - gap}
		s.drawBoard(around(board, image.Pt(actor.X, actor.Y), image.Pt(int(place.width/closeUpCell), int(place.height/closeUpCell))), place)
	}
}

// fit is the size of a cell.
func fit(part image.Rectangle, room box) float64 {
	return min(room.width/float64(part.Dx()), room.height/float64(part.Dy()), maxCell)
}

func (s *sheet) drawBoard(part image.Rectangle, room box) {
	cell := fit(part, room)
	left, top := room.left-float64(part.Min.X)*cell, room.top+float64(part.Min.Y)*cell
	s.printf("q %.4f 0 0 %.4f %.2f %.2f cm", cell, -cell, left, top)
	if part == whole(s.Picture) {
		s.printf("/Ground Do")
	} else {
		s.fillGround(part)
	}
	if cell >= minCell {
		s.ruleGrid(part, cell)
	}
	s.printf(".3 G %.4f w %d %d %d %d re S Q", .6/cell, part.Min.X, part.Min.Y, part.Dx(), part.Dy())
	for _, mark := range s.Marks {
		if image.Pt(mark.X, mark.Y).In(part) {
			s.drawMark(mark, left+(float64(mark.X)+.5)*cell, top-(float64(mark.Y)+.5)*cell, cell)
		}
	}
}

// fillGround draws in cells, with y running down. A run of equal cells is one rectangle.
func (s *sheet) fillGround(part image.Rectangle) {
	var tiles []byte
	for tile := range s.Tints {
		tiles = append(tiles, tile)
	}
	slices.Sort(tiles)
	for _, tile := range tiles {
		s.printf("%s rg", palette[known(s.Tints[tile])].fill)
		for y := part.Min.Y; y < part.Max.Y; y++ {
			row := s.Ground[y][:min(part.Max.X, len(s.Ground[y]))]
			for x := part.Min.X; x < len(row); x++ {
				start := x
				for x < len(row) && row[x] == tile {
					x++
				}
				if x > start {
					s.printf("%d %d %d 1 re f", start, y, x-start)
				}
			}
		}
	}
}

func (s *sheet) ruleGrid(part image.Rectangle, cell float64) {
	s.printf(".82 G %.4f w", .25/cell)
	for x := part.Min.X + 1; x < part.Max.X; x++ {
		s.printf("%d %d m %[1]d %[3]d l S", x, part.Min.Y, part.Max.Y)
	}
	for y := part.Min.Y + 1; y < part.Max.Y; y++ {
		s.printf("%d %d m %d %[2]d l S", part.Min.X, y, part.Max.X)
	}
}

// drawMark draws an actor as a badge that stays legible however small its cell is.
func (s *sheet) drawMark(mark engine.Mark, x, y, cell float64) {
	const letterWidth, letterMiddle = .6, .3 // of Courier, in its size
	ink, text := palette[known(mark.Colour)].ink, label(s.Picture, mark)
	if mark.Key {
		cell = max(cell*.92, minCell+3)
	}
	if mark.Key || cell < minCell {
		side := max(cell, 2)
		s.printf("%s rg %.2f %.2f %.2f %.2[4]f re f", ink, x-side/2, y-side/2, side)
		ink = "1 1 1"
	}
	if cell >= minCell {
		size := min(cell, .9*cell/letterWidth/float64(max(len(text), 1)), 22)
		s.write("Mono", size, ink, x-size*letterWidth*float64(len(text))/2, y-size*letterMiddle, text)
	}
}
