package delivery

import (
	"bytes"
	"fmt"
	"strconv"
)

// Rules is what the start message tells of a match.
type Rules struct {
	Width    int   `json:"width"`
	Height   int   `json:"height"`
	Board    Board `json:"board"`
	Capacity int64 `json:"capacity"`
	Money    int64 `json:"money"`
	Turns    int   `json:"turns"`
	// Robots go by seat.
	Robots []Place `json:"robots"`
	Debug  string  `json:"debug"`
}

// Place is where a robot stands.
type Place struct {
	ID int64 `json:"id"`
	Point
}

// AppendNews adds one robot to the news of a turn, which every robot is sent.
func AppendNews(b []byte, r Report) []byte {
	b = appendPoint(appendInt(b, `{"id":`, r.ID), r.At)
	b = append(b, `,"events":[`...)
	for _, e := range r.Events {
		switch e.Kind {
		case Picked:
			b = appendPoint(appendInt(b, `{"type":"pick","package":`, e.Package), e.At)
		case Dropped:
			b = appendPoint(appendInt(b, `{"type":"drop","package":`, e.Package), e.At)
		case placed:
			continue
		default:
			b = append(append(b, `{"type":"move","direction":"`...), e.Kind, '"')
		}
		b = append(b, "},"...)
	}
	return append(dropComma(b), "]},"...)
}

// TurnMessage asks a robot for its command.
func TurnMessage(turn int, score, money int64, news []byte, here []Package) []byte {
	b := beginTurnMessage(nil, turn, score, money, news)
	for _, p := range here {
		b = appendPackage(b, p)
	}
	return endTurnMessage(b)
}

func beginTurnMessage(b []byte, turn int, score, money int64, news []byte) []byte {
	return append(appendStanding(appendInt(b, `{"type":"turn","turn":`, turn), score, money, news), `,"packages":[`...)
}

func appendPackage(b []byte, p Package) []byte {
	return append(appendInt(appendPoint(appendInt(b, `{"id":`, p.ID), p.Point), `,"weight":`, p.Weight), "},"...)
}

func endTurnMessage(b []byte) []byte { return append(dropComma(b), "]}"...) }

// EndMessage tells a robot that it has left the game. The reason is plain ASCII.
func EndMessage(scores []float64, reason string, score, money int64, news []byte) []byte {
	b := []byte(`{"type":"end","scores":[`)
	for _, s := range scores {
		b = append(strconv.AppendFloat(b, s, 'f', 0, 64), ',')
	}
	b = fmt.Appendf(dropComma(b), `],"reason":%q`, reason)
	return append(appendStanding(b, score, money, news), '}')
}

func appendStanding(b []byte, score, money int64, news []byte) []byte {
	b = appendInt(appendInt(b, `,"score":`, score), `,"money":`, money)
	return append(append(append(b, `,"robots":[`...), dropComma(news)...), ']')
}

func appendPoint(b []byte, p Point) []byte {
	return appendInt(appendInt(b, `,"x":`, p.X), `,"y":`, p.Y)
}

func dropComma(b []byte) []byte { return bytes.TrimSuffix(b, []byte{','}) }
