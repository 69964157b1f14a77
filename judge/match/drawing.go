package match

import (
	"bytes"
	"encoding/json"
)

// Drawings lists the debug drawing in a seat's replies: the JSON value of each one's "draw".
func (t *Transcript) Drawings() []Entry {
	var drawings []Entry
	for _, e := range t.Messages() {
		var reply struct {
			Draw json.RawMessage `json:"draw"`
		}
		if e.Kind == Answered && bytes.Contains(e.Text, []byte(`"draw"`)) && json.Unmarshal(e.Text, &reply) == nil && reply.Draw != nil {
			e.Text = reply.Draw
			drawings = append(drawings, e)
		}
	}
	return drawings
}
