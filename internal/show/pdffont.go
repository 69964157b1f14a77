package show

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode/utf16"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/encoding/charmap"
)

// wideFont has the Latin, Greek and Cyrillic letters that the fonts of every PDF reader lack.
var wideFont = sync.OnceValue(func() *sfnt.Font {
	parsed, _ := sfnt.Parse(gomedium.TTF) // it is part of the binary
	return parsed
})

// pdfFonts are a file's. It carries the wide font only if some text needs it.
type pdfFonts struct{ used map[sfnt.GlyphIndex]rune }

var pdfEscapes = strings.NewReplacer(`(`, `\(`, `)`, `\)`, `\`, `\\`)

// encode gives the font that can show a text, and the text as that font takes it.
func (p *pdfFonts) encode(wanted, text string) (name, encoded string) {
	if western, err := charmap.Windows1252.NewEncoder().String(text); err == nil {
		return wanted, "(" + pdfEscapes.Replace(western) + ")"
	}
	if p.used == nil {
		p.used = map[sfnt.GlyphIndex]rune{}
	}
	var glyphs []byte
	for _, r := range text {
		glyph, _ := wideFont().GlyphIndex(nil, r) // 0 draws a box
		if glyphs = fmt.Appendf(glyphs, "%04X", glyph); glyph != 0 {
			p.used[glyph] = r
		}
	}
	return "Wide", "<" + string(glyphs) + ">"
}

// describe is the dictionary of the fonts, once all text is written.
func (p *pdfFonts) describe(f *pdfFile) string {
	const standard = "<</Type/Font/Subtype/Type1/Encoding/WinAnsiEncoding/BaseFont/%s>>"
	fonts := fmt.Sprintf("/Text"+standard+"/Bold"+standard+"/Mono"+standard, "Helvetica", "Helvetica-Bold", "Courier-Bold")
	if p.used == nil {
		return "<<" + fonts + ">>"
	}
	var widths, letters []byte
	for _, glyph := range slices.Sorted(maps.Keys(p.used)) {
		width, _ := wideFont().GlyphAdvance(nil, glyph, fixed.I(1000), font.HintingNone) // the font gave the index
		widths = fmt.Appendf(widths, "%d[%d]", glyph, width.Round())
		letters = fmt.Appendf(letters, "1 beginbfchar<%04X><%s>endbfchar\n", glyph, utf16Hex(string(p.used[glyph])))
	}
	searchable := f.addStream("", fmt.Appendf(nil, "/CIDInit/ProcSet findresource begin 12 dict begin begincmap/CMapName/Wide def/CMapType 2 def\n"+
		"1 begincodespacerange<0000><FFFF>endcodespacerange\n%sendcmap CMapName currentdict/CMap defineresource pop end end", letters))
	descriptor := f.add(fmt.Sprintf("<</Type/FontDescriptor/FontName/GoMedium/Flags 4/FontBBox[-250 -300 1150 1150]/ItalicAngle 0/Ascent 945/Descent -211/CapHeight 723/StemV 100/FontFile2 %d 0 R>>",
		f.addStream(fmt.Sprint("/Length1 ", len(gomedium.TTF)), gomedium.TTF)))
	glyphs := f.add(fmt.Sprintf("<</Type/Font/Subtype/CIDFontType2/BaseFont/GoMedium/CIDToGIDMap/Identity/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/FontDescriptor %d 0 R/W[%s]>>",
		descriptor, widths))
	return fmt.Sprintf("<<%s/Wide<</Type/Font/Subtype/Type0/BaseFont/GoMedium/Encoding/Identity-H/DescendantFonts[%d 0 R]/ToUnicode %d 0 R>>>>", fonts, glyphs, searchable)
}

func utf16Hex(text string) string {
	var digits []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		digits = fmt.Appendf(digits, "%04X", unit)
	}
	return string(digits)
}
