package similar

import (
	"bytes"
	"iter"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token is a byte: an operator is itself, and a keyword comes after ASCII.
const (
	// word is any name, number or string.
	word      = 'x'
	operators = "!%&()*+,-./:;<=>?[]^{|}~"
)

var keywords = strings.Fields("if else elif for while do switch match case return break continue def func fn function class struct new try in and or not range import")

// comment is how one opens and closes. A docstring counts as one.
type comment struct{ open, close []byte }

var (
	slashComments = []comment{{[]byte("//"), []byte("\n")}, {[]byte("/*"), []byte("*/")}}
	hashComments  = []comment{{[]byte("#"), []byte("\n")}, {[]byte(`"""`), []byte(`"""`)}, {[]byte("'''"), []byte("'''")}}
)

// tokensOf drops comments, and makes all names, numbers and strings alike. It reads each byte once, whatever is left open.
func tokensOf(name string, text []byte) iter.Seq[byte] {
	comments := slashComments
	if slices.Contains([]string{".py", ".sh", ".rb", ".toml"}, path.Ext(name)) {
		comments = hashComments
	}
	return func(yield func(byte) bool) {
		for rest := text; len(rest) > 0; {
			var token byte
			if token, rest = cutToken(rest, comments); token != 0 && !yield(token) {
				return
			}
		}
	}
}

// cutToken gives 0 for a comment or a space.
func cutToken(text []byte, comments []comment) (token byte, rest []byte) {
	first, size := utf8.DecodeRune(text)
	switch {
	case unicode.IsSpace(first):
		return 0, text[size:]
	case inWord(first):
		rest = bytes.TrimLeftFunc(text, inWord)
		if i := slices.Index(keywords, string(text[:len(text)-len(rest)])); i >= 0 {
			return byte(utf8.RuneSelf + i), rest
		}
		return word, rest
	}
	for _, c := range comments {
		if inside, ok := bytes.CutPrefix(text, c.open); ok {
			_, rest, _ = bytes.Cut(inside, c.close)
			return 0, rest
		}
	}
	switch {
	case strings.ContainsRune(operators, first):
		return text[0], text[1:]
	case strings.ContainsRune("\"'`", first):
		return word, afterString(text)
	}
	return word, text[size:]
}

func inWord(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// afterString ends a string at its line, unless it is in backquotes.
func afterString(text []byte) []byte {
	for i := 1; i < len(text); i++ {
		switch {
		case text[i] == text[0], text[i] == '\n' && text[0] != '`':
			return text[i+1:]
		case text[i] == '\\':
			i++
		}
	}
	return nil
}
