package engine

import (
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// DecodeText reads a file as editors save it, with or without a byte order mark.
func DecodeText(file string) string {
	text, _, _ := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), file) // bad bytes become U+FFFD
	return text
}

// WithoutBOM reads a file by its byte order mark. One that has none stays as it is, bad bytes too.
func WithoutBOM(file []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), file) // after a mark, bad bytes become U+FFFD
	return text
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// PlainText is DecodeText with a line feed for every kind of line end.
func PlainText(file string) string { return lineEnds.Replace(DecodeText(file)) }
