package api

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/ringside-judge/ringside/engine"
)

// maxValues bounds a body's keys, values and brackets: checking one takes a hundred times the room of its text.
const maxValues = 100_000

// unmarshalBody also takes JSON as Windows saves it, with a byte order mark.
func unmarshalBody(data []byte, value any) error {
	text := engine.WithoutBOM(data)
	tokens := json.NewDecoder(bytes.NewReader(text))
	tokens.UseNumber()
	for range maxValues + 1 {
		if _, err := tokens.Token(); err != nil { // the end, or a fault that Unmarshal words better
			return json.Unmarshal(text, value)
		}
	}
	return fmt.Errorf("the JSON is over the limit of %d values", maxValues)
}
