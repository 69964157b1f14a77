package web

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/ringside-judge/ringside/engine"
)

// sentence dresses one of the service's messages for a page.
func sentence(message string) string {
	if message == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(message)
	if !strings.ContainsAny(message[len(message)-1:], ".?!") {
		message += "."
	}
	return string(unicode.ToUpper(first)) + message[size:]
}

// decimal shows a score or a rating: whole if it is whole or large, else to one or two places.
func decimal(value float64) string {
	scale := 100.0
	if size := math.Abs(value); size >= 1000 {
		scale = 1
	} else if size >= 10 {
		scale = 10
	}
	// Adding 0 turns a negative zero into zero.
	return strings.Replace(strconv.FormatFloat(math.Round(value*scale)/scale+0, 'f', -1, 64), "-", "−", 1)
}

func signed(value float64) string {
	if value > 0 {
		return "+" + decimal(value)
	}
	return decimal(value)
}

// count groups a whole number's digits in threes.
func count(n any) string {
	digits := fmt.Sprint(n)
	for at := len(digits) - 3; at > 0 && digits[at-1] != '-'; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

func plural(n any, one, many string) string {
	if count(n) == "1" {
		return "1 " + one
	}
	return count(n) + " " + many
}

func size(bytes int64) string {
	if bytes >= 1<<30 {
		return decimal(float64(bytes)/(1<<30)) + " GiB"
	}
	return decimal(float64(bytes)/(1<<20)) + " MiB"
}

// relative says how long ago, or how far ahead, a time is.
func relative(t, now time.Time) string {
	const day = 24 * time.Hour
	var span string
	switch gap := now.Sub(t).Abs(); {
	case gap < time.Minute:
		return "just now"
	case gap < time.Hour:
		span = fmt.Sprintf("%d min", gap/time.Minute)
	case gap < day:
		span = fmt.Sprintf("%d h", gap/time.Hour)
	case gap < 45*day:
		span = plural(int(gap.Round(day)/day), "day", "days")
	default:
		return t.UTC().Format("2 Jan 2006")
	}
	if t.After(now) {
		return "in " + span
	}
	return span + " ago"
}

func faultWords(kind engine.FaultKind) string {
	switch kind {
	case engine.Timeout:
		return "ran out of time"
	case engine.TotalTimeout:
		return "used up its time for the match"
	case engine.Crash:
		return "crashed"
	case engine.Memory:
		return "ran out of memory"
	case engine.Output:
		return "wrote too much"
	case engine.Illegal:
		return "gave an illegal reply"
	default:
		return "faulted"
	}
}
