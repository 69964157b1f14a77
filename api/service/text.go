package service

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The limits of what people type, in characters.
const (
	maxName     = 64
	maxNote     = 1000
	minPassword = 8
	maxPassword = 256
)

func inName(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mn, unicode.Mc) || strings.ContainsRune(" _-.+'()", r)
}

// tidy makes names that look alike the same, however they were typed.
func tidy(name string) string { return norm.NFC.String(strings.Join(strings.Fields(name), " ")) }

// checkName tidies the name of a user or a robot.
func checkName(kind, name string) (string, error) {
	name = tidy(name)
	if name == "" || utf8.RuneCountInString(name) > maxName {
		return "", invalid("the %s name must have 1 to %d characters", kind, maxName)
	}
	for i, r := range name {
		if !inName(r) {
			return "", invalid("the %s name cannot hold %q: use letters, digits, spaces and _ - . + ' ( )", kind, r)
		}
		if i == 0 && !canStartName(r) {
			return "", invalid("the %s name must start with a letter or a digit", kind)
		}
	}
	return name, nil
}

func canStartName(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }

// makeName makes a valid name, with room for a number, of text that nobody chose as one.
func makeName(text, fallback string) string {
	kept := strings.Map(func(r rune) rune {
		if inName(r) {
			return r
		}
		return ' '
	}, tidy(text))
	runes := []rune(strings.TrimLeftFunc(kept, func(r rune) bool { return !canStartName(r) }))
	if len(runes) == 0 {
		return fallback
	}
	return tidy(string(runes[:min(len(runes), maxName-8)]))
}

// storable says whether both databases take the text. PostgreSQL refuses NUL and bad UTF-8.
func storable(text string) bool { return utf8.ValidString(text) && !strings.ContainsRune(text, 0) }

// checkNote trims free text, such as a reason.
func checkNote(kind, text string) (string, error) {
	text = strings.TrimSpace(text)
	if !storable(text) || utf8.RuneCountInString(text) > maxNote {
		return "", invalid("the %s must be text of at most %d characters", kind, maxNote)
	}
	return text, nil
}

// LocalPath is next if that is a path on this site, and else the home page.
func LocalPath(next string) string {
	if !strings.HasPrefix(next, "/") || strings.HasPrefix(next, "//") ||
		strings.ContainsFunc(next, func(r rune) bool { return r == '\\' || unicode.IsControl(r) }) {
		return "/"
	}
	return next
}
