package source

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/ringside-judge/ringside/engine"
)

// Decode gives UTF-8 with plain line ends.
func Decode(data []byte) []byte { return plainLines(toUTF8(engine.WithoutBOM(data))) }

// toUTF8 reads what is not UTF-8 as Windows-1252. That leaves the code of any legacy encoding intact.
func toUTF8(data []byte) []byte {
	if utf8.Valid(data) {
		return data
	}
	text, _ := charmap.Windows1252.NewDecoder().Bytes(data) // every byte has a reading
	return text
}

func plainLines(text []byte) []byte {
	text = bytes.ReplaceAll(text, []byte("\r\r\n"), []byte("\n"))
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	return append(bytes.TrimRight(text, " \t\n\x1a"), '\n')
}

// plainSpaces replaces the no-break spaces of code copied from a web page, except after a quote on their line.
func plainSpaces(text []byte) []byte {
	noBreak := []byte("\u00a0")
	if !bytes.Contains(text, noBreak) {
		return text
	}
	plain := make([]byte, 0, len(text))
	for line := range bytes.Lines(text) {
		quote := bytes.IndexAny(line, "\"'`\n") + 1
		plain = append(append(plain, bytes.ReplaceAll(line[:quote], noBreak, []byte(" "))...), line[quote:]...)
	}
	return plain
}
