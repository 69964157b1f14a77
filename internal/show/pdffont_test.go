package show

import (
	"io"
	"strings"
	"testing"
)

func TestPDFTextTakesTheFontThatHasItsLetters(t *testing.T) {
	file := newPDFFile(io.Discard, "")
	if font, text := file.fonts.encode("Text", "Zoë (1)"); font != "Text" || text != "(Zo\xeb \\(1\\))" || strings.Contains(file.fonts.describe(file), "Wide") {
		t.Errorf("Western text is %q in %s", text, font)
	}
	font, text := file.fonts.encode("Text", "ŁЖΩ")
	if font != "Wide" || len(text) != len("<>")+3*4 || len(file.fonts.used) != 3 || !strings.Contains(file.fonts.describe(file), "/Wide<<") {
		t.Errorf("other text is %q in %s, with the glyphs %v", text, font, file.fonts.used)
	}
}
