package fruitwar

import (
	"fmt"
	"strconv"
)

func appendTurn(b []byte, round int, own, enemies *side) []byte {
	b = appendInt(b, `{"type":"turn","turn":`, round)
	b = append(b, `,"throwers":[`...)
	for p, t := range own {
		if t.inPlay() {
			b = appendInt(b, `{"position":`, p)
			b = appendInt(b, `,"hp":`, t.hp)
			b = appendInt(b, `,"hidden":`, t.hidden)
			b = append(b, "},"...)
		}
	}
	b[len(b)-1] = ']' // a side that is asked has a thrower, so this was a comma
	if round == 0 {
		enemies = nil
	}
	return closeWithEnemies(b, enemies)
}

func endMessage(scores []float64, enemies *side) []byte {
	return closeWithEnemies(fmt.Appendf(nil, `{"type":"end","scores":[%g,%g]`, scores[0], scores[1]), enemies)
}

// closeWithEnemies ends a message with what the last round showed of the other side.
func closeWithEnemies(b []byte, enemies *side) []byte {
	if enemies == nil {
		return append(b, `,"enemies":null}`...)
	}
	b = append(b, `,"enemies":[`...)
	for _, t := range enemies {
		switch {
		case t.threw():
			b = appendInt(b, `{"target":`, t.target())
			b = appendInt(b, `,"hp":`, t.hp)
			b = append(b, "},"...)
		case t.order == hide && !t.inPlay():
			b = append(b, `{"target":-1,"hp":0},`...)
		default:
			b = append(b, "null,"...)
		}
	}
	return append(b[:len(b)-1], "]}"...)
}

func appendInt(b []byte, before string, n int) []byte {
	return strconv.AppendInt(append(b, before...), int64(n), 10)
}
