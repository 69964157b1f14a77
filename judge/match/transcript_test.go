package match_test

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/ringside-judge/ringside/judge/match"
)

func TestLogKeepsHeadAndTail(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var transcript match.Transcript
		var whole []byte
		for turn, size := range rapid.SliceOfN(rapid.IntRange(1, match.MaxLog), 0, 6).Draw(t, "sizes") {
			text := bytes.Repeat([]byte{'a' + byte(turn)}, size)
			whole = append(whole, text...)
			transcript.Add(match.Entry{Kind: match.Logged, Turn: turn / 2, Text: text})
		}
		want := whole
		if extra := len(whole) - match.MaxLog; extra > 0 {
			want = slices.Concat(whole[:match.MaxLog/2], fmt.Appendf(nil, "\n[%d bytes of log left out]\n", extra), whole[len(whole)-match.MaxLog/2:])
		}
		var stored match.Transcript
		data, err := transcript.MarshalBinary()
		if err == nil {
			err = stored.UnmarshalBinary(data)
		}
		if err != nil || !bytes.Equal(transcript.Log(), want) || !bytes.Equal(stored.Log(), want) {
			t.Fatalf("logs of %d and %d bytes, want %d: %v", len(transcript.Log()), len(stored.Log()), len(want), err)
		}
	})
}

func TestTranscriptRoundTrip(t *testing.T) {
	var transcript, read match.Transcript
	transcript.Add(match.Entry{Kind: match.Asked, Turn: 300, Text: []byte("two\nlines")})
	transcript.Add(match.Entry{Kind: match.Answered, Player: 1, Turn: 300, Text: []byte("\xff")})
	data, err := transcript.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	if err := read.UnmarshalBinary(data); err != nil || fmt.Sprint(read.Messages()) != fmt.Sprint(transcript.Messages()) {
		t.Errorf("read back %v, %v", read.Messages(), err)
	}
	if err := read.UnmarshalBinary(data[:len(data)-14]); err == nil {
		t.Error("a cut transcript was accepted")
	}
}

func TestLongTranscriptKeepsEveryMessage(t *testing.T) {
	var transcript, read match.Transcript
	var want []match.Entry
	for turn := range 3000 {
		size := turn
		if turn%1000 == 999 {
			size = match.MaxLine
		}
		want = append(want, match.Entry{Kind: match.Asked, Turn: turn, Text: bytes.Repeat([]byte{byte(turn)}, size+1)})
		transcript.Add(want[turn])
	}
	data, err := transcript.MarshalBinary()
	if err == nil {
		err = read.UnmarshalBinary(data)
	}
	if err != nil || !reflect.DeepEqual(transcript.Messages(), want) || !reflect.DeepEqual(read.Messages(), want) {
		t.Errorf("%d messages, and %d read back, differ from the %d added: %v", len(transcript.Messages()), len(read.Messages()), len(want), err)
	}
}
