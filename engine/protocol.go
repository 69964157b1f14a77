package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// StartRequests greets every player with its seat, its own seed, the rules and the limits.
func StartRequests(game string, setup Setup, rules any) ([]Request, error) {
	var requests []Request
	for seat, s := range setup.Seats {
		var saved []json.RawMessage
		if len(s.Data) > 0 {
			if err := json.Unmarshal(s.Data, &saved); err != nil {
				return nil, fmt.Errorf("read the saved data of seat %d: %w", seat, err)
			}
		}
		for member := range max(s.Players, 1) {
			var data json.RawMessage
			if member < len(saved) {
				data = saved[member]
			}
			player := len(requests)
			message, err := json.Marshal(struct {
				Type   string          `json:"type"`
				Game   string          `json:"game"`
				Seat   int             `json:"seat"`
				Seed   int64           `json:"seed"`
				Rules  any             `json:"rules"`
				Limits Limits          `json:"limits"`
				Member int             `json:"member,omitempty"`
				Data   json.RawMessage `json:"data,omitempty"`
			}{"start", game, seat, DeriveSeed(setup.Seed, "player", player), rules, setup.Limits, member, data})
			if err != nil {
				return nil, fmt.Errorf("write the start message: %w", err)
			}
			requests = append(requests, Request{Player: player, Message: message, Lines: 1, Limit: setup.Limits.Start(), Startup: true})
		}
	}
	return requests, nil
}

// Decode reads a one-line reply, a JSON object, into v. It returns the player's
// own failure, or an illegal fault, or nil. A nil v takes any object.
func (r Reply) Decode(turn int, v any) *Fault {
	if r.Failure != nil {
		return r.Failure
	}
	line := r.Lines[0]
	if v == nil {
		v = &struct{}{}
	}
	err := json.Unmarshal(line, v)
	var wrongType *json.UnmarshalTypeError
	isObject := bytes.HasPrefix(bytes.TrimSpace(line), []byte("{"))
	switch {
	case err == nil && isObject:
		return nil
	case !json.Valid(line):
		return IllegalReply(turn, line, "is not JSON ("+err.Error()+"); debug text belongs on standard error")
	case !isObject:
		return IllegalReply(turn, line, "is not a JSON object; debug text belongs on standard error")
	case errors.As(err, &wrongType):
		return IllegalReply(turn, line, fmt.Sprintf("has a value of the wrong type in %.40q", wrongType.Field))
	default:
		return IllegalReply(turn, line, "cannot be read: "+Quote([]byte(err.Error())))
	}
}

// IllegalReply is the fault for a line that breaks the protocol. The reason completes "the reply ...".
func IllegalReply(turn int, line []byte, reason string) *Fault {
	return &Fault{Kind: Illegal, Turn: turn, Message: "the reply " + Quote(line) + " " + reason}
}

// Quote shows the start of a robot's line as printable text, whatever bytes it holds.
func Quote(line []byte) string {
	const most = 200
	if len(line) > most {
		return fmt.Sprintf("%q...", line[:most])
	}
	if bytes.ContainsRune(line, '"') && !bytes.ContainsFunc(line, func(r rune) bool { return r < ' ' || r > '~' }) {
		return "`" + string(line) + "`" // JSON is hard to read with its quotes escaped
	}
	return fmt.Sprintf("%q", line)
}
