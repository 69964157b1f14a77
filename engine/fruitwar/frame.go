package fruitwar

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"
)

// frame is one round: each seat's orders by position, and the HP that they left.
type frame struct {
	Orders [sides]string         `json:"orders"`
	HP     [sides][positions]int `json:"hp"`
}

func appendFrame(b []byte, round int, f *field) []byte {
	b = appendInt(b, `{"turn":`, round)
	b = append(b, `,"orders":["`...)
	b = append(b, f[0][0].order, f[0][1].order, f[0][2].order, '"', ',', '"', f[1][0].order, f[1][1].order, f[1][2].order)
	for s, before := range [sides]string{`"],"hp":[[`, "],["} {
		b = appendInt(b, before, f[s][0].hp)
		b = appendInt(b, ",", f[s][1].hp)
		b = appendInt(b, ",", f[s][2].hp)
	}
	return append(b, "]]}"...)
}

// Text writes the round log: five lines a round, with the HP that the round began with.
func (Game) Text(w io.Writer, frames [][]byte) error {
	out := bufio.NewWriter(w)
	hp := [sides][positions]int{{fullHP, fullHP, fullHP}, {fullHP, fullHP, fullHP}}
	err := eachRound(frames, func(round int, f *frame) error {
		_, err := fmt.Fprintf(out, "=== Round %d ===\n1(hp) - %s\n1(at) - %s\n2(at) - %s\n2(hp) - %s\n",
			round, hpText(hp[0]), ordersText(f.Orders[0]), ordersText(f.Orders[1]), hpText(hp[1]))
		hp = f.HP
		return err
	})
	if err != nil {
		return err
	}
	return out.Flush()
}

func eachRound(frames [][]byte, visit func(round int, f *frame) error) error {
	for round, line := range frames {
		var f frame
		if json.Unmarshal(line, &f) != nil || !wellFormed(f.Orders[0]) || !wellFormed(f.Orders[1]) {
			return fmt.Errorf("frame %d is not a round of Fruit War", round)
		}
		if err := visit(round, &f); err != nil {
			return err
		}
	}
	return nil
}

func wellFormed(given string) bool {
	return len(given) == positions && strings.Trim(given, "012H_") == ""
}

func hpText(hp [positions]int) string {
	return fmt.Sprintf("%d %d %d", max(hp[0], 0), max(hp[1], 0), max(hp[2], 0))
}

func ordersText(given string) string {
	return fmt.Sprintf("%c. %c. %c.", given[0], given[1], given[2])
}
