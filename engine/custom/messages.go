package custom

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/ringside-judge/ringside/engine"
)

// The bounds of a robot's reply. They keep it within what any language's JSON reader takes,
// so that a robot cannot crash the referee by them, and void a match that it is losing.
const (
	MaxReplyBytes = 64 << 10
	MaxReplyLines = 1000
	MaxReplyDepth = 32
)

const dayMS = 24 * 60 * 60 * 1000

type startMessage struct {
	Type     string         `json:"type"`
	Seed     int64          `json:"seed"`
	Seats    int            `json:"seats"`
	Seeds    []int64        `json:"seeds"`
	Settings map[string]any `json:"settings"`
	Limits   engine.Limits  `json:"limits"`
}

type repliesMessage struct {
	Type    string         `json:"type"`
	Replies []replyMessage `json:"replies"`
}

type replyMessage struct {
	Seat   int               `json:"seat"`
	Reply  map[string]any    `json:"reply,omitzero"`
	Lines  []string          `json:"lines,omitzero"`
	CostMS int64             `json:"cost_ms"`
	Fault  *engine.FaultKind `json:"fault"`
}

type stepMessage struct {
	Turn     *int             `json:"turn"`
	Frame    json.RawMessage  `json:"frame"`
	Live     json.RawMessage  `json:"live"`
	Requests []requestMessage `json:"requests"`
	Faults   []struct {
		Seat    *int   `json:"seat"`
		Message string `json:"message"`
	} `json:"faults"`
	Result *resultMessage `json:"result"`
}

type requestMessage struct {
	Seat    *int            `json:"seat"`
	Message json.RawMessage `json:"message"`
	Lines   *int            `json:"lines"`
	LimitMS int             `json:"limit_ms"`
}

// readStep refuses an unknown key, which is most likely a misspelt one.
func readStep(line []byte) (step stepMessage, err error) {
	in := json.NewDecoder(bytes.NewReader(line))
	in.DisallowUnknownFields()
	err = in.Decode(&step)
	wrongType, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case err == nil && len(bytes.TrimSpace(line[in.InputOffset():])) == 0:
		return step, nil
	case !json.Valid(line) || isWrongType && wrongType.Field == "":
		return step, errors.New("the line is not a JSON object (debug text belongs on standard error)")
	case isWrongType:
		return step, fmt.Errorf("%s has a value of the wrong type", wrongType.Field)
	}
	return step, fmt.Errorf("%.100s", strings.TrimPrefix(fmt.Sprint(err), "json: "))
}

// compact is nil for a value that is absent or null.
func compact(value json.RawMessage) []byte {
	var out bytes.Buffer
	if json.Compact(&out, value) != nil || out.String() == "null" {
		return nil
	}
	return out.Bytes()
}

// wire is what the robot is sent, and how many lines it owes.
func (r requestMessage) wire(protocol string) (message []byte, lines int, err error) {
	if lines = 1; r.Lines != nil {
		lines = *r.Lines
	}
	var text string
	switch {
	case lines < 0 || lines > MaxReplyLines || r.LimitMS < 0 || r.LimitMS > dayMS:
		return nil, 0, fmt.Errorf("may ask for 0 to %d lines, within at most a day", MaxReplyLines)
	case protocol == JSON && (lines != 1 || !bytes.HasPrefix(r.Message, []byte("{"))):
		return nil, 0, errors.New(`needs an object as its message, and gets one line back, unless the manifest says protocol = "text"`)
	case protocol == JSON:
		return compact(r.Message), lines, nil
	case json.Unmarshal(r.Message, &text) != nil:
		return nil, 0, errors.New(`needs a string as its message, since the manifest says protocol = "text"`)
	}
	return []byte(strings.TrimSuffix(text, "\n")), lines, nil
}

// read takes a robot's answer, or returns its fault.
func (r *replyMessage) read(reply engine.Reply, protocol string, turn int) *engine.Fault {
	r.CostMS = reply.Cost.Milliseconds()
	size := 0
	for _, line := range reply.Lines {
		size += len(line)
	}
	switch {
	case reply.Failure != nil:
		return reply.Failure
	case size > MaxReplyBytes:
		return &engine.Fault{Kind: engine.Output, Turn: turn, Message: fmt.Sprintf("the reply is longer than %d bytes", MaxReplyBytes)}
	case protocol == Text:
		for _, line := range reply.Lines {
			r.Lines = append(r.Lines, string(line))
		}
		return nil
	}
	if fault := reply.Decode(turn, new(map[string]any)); fault != nil {
		return fault
	}
	in := json.NewDecoder(bytes.NewReader(reply.Lines[0]))
	in.UseNumber()
	var object map[string]any
	_ = in.Decode(&object) // as it just did
	if _, depth := plain(object); depth > MaxReplyDepth {
		return engine.IllegalReply(turn, reply.Lines[0], fmt.Sprintf("is nested more than %d deep", MaxReplyDepth))
	}
	r.Reply = object
	return nil
}

// plain rounds all numbers to floats but for whole ones of 64 bits, such as bitboards. It works in place.
func plain(value any) (_ any, depth int) {
	var inner int
	switch v := value.(type) {
	case map[string]any:
		for key, item := range v {
			v[key], inner = plain(item)
			depth = max(depth, inner)
		}
	case []any:
		for i, item := range v {
			v[i], inner = plain(item)
			depth = max(depth, inner)
		}
	case json.Number:
		if _, err := strconv.ParseUint(strings.TrimPrefix(v.String(), "-"), 10, 64); err != nil {
			value, _ = v.Float64()
		}
		return value, 0
	default:
		return value, 0
	}
	return value, depth + 1
}
