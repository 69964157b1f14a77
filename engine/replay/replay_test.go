package replay

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine"
)

var (
	header = Header{Game: "fruitwar", Seed: 5, Seats: []string{"a", "b"}, Settings: map[string]string{"rounds": "9"}, Limits: engine.Limits{TurnMS: 7}}
	result = *engine.Ranked(2, []float64{-1, 0}, []*engine.Fault{{Kind: engine.Crash, Turn: 2, Message: "secret"}})
)

func write(t *testing.T, frames int) ([]byte, *Replay) {
	t.Helper()
	want := &Replay{Header: header, Result: result.Public()}
	w := NewWriter(header)
	for i := range frames {
		want.Frames = append(want.Frames, fmt.Appendf(nil, `{"result":%d}`, i))
		w.Frame(want.Frames[i])
	}
	file, err := w.Close(result)
	if err != nil {
		t.Fatal(err)
	}
	return file, want
}

func pack(plain string) []byte {
	e, _ := encoder()
	return e.EncodeAll([]byte(plain), nil)
}

func TestRoundTrip(t *testing.T) {
	for _, frames := range []int{0, 3, 100_000} {
		file, want := write(t, frames)
		if plain, _ := unpack(bytes.NewReader(file)); bytes.Contains(plain, []byte("secret")) {
			t.Error("a fault's message is in the replay")
		}
		want.Transcripts = [][]byte{{0, 1}, {2}}
		file, _ = WithTranscripts(file, want.Transcripts)
		if got, err := Read(bytes.NewReader(file)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%d frames did not come back: %v", frames, err)
		}
	}
}

func TestEveryCutAndFlipIsCaught(t *testing.T) {
	file, want := write(t, 40)
	for at := range file {
		if _, err := Read(bytes.NewReader(file[:at])); !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrNotReplay) {
			t.Errorf("cut at %d: got %v", at, err)
		}
		flipped := bytes.Clone(file)
		flipped[at] ^= 4
		if got, err := Read(bytes.NewReader(flipped)); err == nil && !reflect.DeepEqual(got, want) {
			t.Errorf("a flip at %d changed the replay unnoticed", at)
		}
	}
}

func TestBadFilesAreExplained(t *testing.T) {
	const head = `{"format":"ringside-replay","version":1,"seats":["a"]}` + "\n"
	for want, file := range map[string][]byte{
		"not a Ringside replay": []byte("=== Round 0 ===\n"),
		"upgrade":               pack(`{"format":"ringside-replay","version":2,"seats":{}}`),
		"values in a line":      pack(head + `{"frame":[` + strings.Repeat("{},", maxValues) + "{}]}\n"),
		"before the result":     pack(head),
		"line 2 is not a frame": pack(head + `{"frame":</script>}` + "\n"),
		"differ in their seats": pack(head + `{"result":{"seats":[]}}`),
	} {
		if _, err := Read(bytes.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestHugeExpansionIsRefused(t *testing.T) {
	var bomb io.Reader = bytes.NewReader(bytes.Repeat(pack(strings.Repeat(" ", 1<<20)), 5000))
	if _, err := Read(bomb); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestAFrameOfTwoLinesIsRefused(t *testing.T) {
	w := NewWriter(header)
	w.Frame([]byte("{\n}"))
	if _, err := w.Close(result); err == nil {
		t.Error("it was written")
	}
}

// The file is never to be rewritten: it stands for the replays that users have kept.
func TestVersion1StillOpens(t *testing.T) {
	file, err := os.ReadFile("testdata/version1.replay")
	if err != nil {
		t.Fatal(err)
	}
	got, err := Read(bytes.NewReader(file))
	if err != nil || got.Header.Game != "fruitwar" || got.Header.Seed != 1 || len(got.Frames) != 12 || got.Result.Turns != 12 || len(got.Transcripts) != 2 {
		t.Errorf("got %+v, %v", got, err)
	}
}
