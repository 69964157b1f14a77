package fruitwar

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/ringside-judge/ringside/engine"
)

func readOrders(reply engine.Reply, round int, own *side) (orders, *engine.Fault) {
	if reply.Failure == nil {
		if given, ok := readPlain(reply.Lines[0]); ok {
			return given, nil
		}
	}
	return readAny(reply, round, own)
}

// readPlain reads the form that nearly every reply has, without allocating.
func readPlain(line []byte) (given orders, ok bool) {
	c := cursor(line)
	if !c.take("{") || !c.take(`"throws"`) || !c.take(":") {
		return given, false
	}
	for p, before := range [positions]string{"[", ",", ","} {
		switch {
		case !c.take(before):
			return given, false
		case c.take("null"):
			given[p] = hide
		case len(c) > 0 && c[0] >= '0' && c[0] < '0'+positions:
			given[p], c = c[0], c[1:]
		default:
			return given, false
		}
	}
	return given, c.take("]") && c.take("}") && c.take("") && len(c) == 0
}

type cursor []byte

// take skips white space, then the token if it comes next.
func (c *cursor) take(token string) (found bool) {
	rest := *c
	for len(rest) > 0 && (rest[0] == ' ' || rest[0] == '\t' || rest[0] == '\r') {
		rest = rest[1:]
	}
	*c, found = bytes.CutPrefix(rest, []byte(token))
	return found
}

// readAny reads any legal reply, and says what is wrong with any other.
func readAny(reply engine.Reply, round int, own *side) (orders, *engine.Fault) {
	given := orders{hide, hide, hide}
	var fields map[string]json.RawMessage // a struct would take "Throws" too
	if fault := reply.Decode(round, &fields); fault != nil {
		return given, fault
	}
	var throws [positions + 1]json.RawMessage
	if json.Unmarshal(fields["throws"], &throws) != nil || throws[positions-1] == nil || throws[positions] != nil {
		return given, engine.IllegalReply(round, reply.Lines[0],
			`needs "throws": a list of 3 entries, one for each position, such as {"throws":[0,null,2]}`)
	}
	for p, t := range own {
		if !t.inPlay() || string(throws[p]) == "null" {
			continue
		}
		target, err := strconv.ParseFloat(string(throws[p]), 64)
		if err != nil || (target != 0 && target != 1 && target != 2) {
			return given, engine.IllegalReply(round, reply.Lines[0],
				fmt.Sprintf("gives thrower %d an illegal order: want the target 0, 1 or 2, or null to hide", p))
		}
		given[p] = '0' + byte(target)
	}
	return given, nil
}
