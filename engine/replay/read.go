package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/klauspost/compress/zstd"
)

// What Read says of a file that it cannot use.
var (
	ErrNotReplay = errors.New("not a Ringside replay")
	ErrDamaged   = errors.New("the replay is damaged")
	ErrTooLarge  = errors.New("the replay is over the limit of 256 MiB, 4,000,000 frames or 1,000,000 values in a line")
)

// Read reads a whole replay file.
func Read(r io.Reader) (*Replay, error) {
	plain, err := unpack(r)
	if err != nil {
		return nil, err
	}
	return parse(plain)
}

// ReadAll reads one or more replay files that follow one another, as in a pipe. The limits are for all of them together.
func ReadAll(r io.Reader) ([]*Replay, error) {
	plain, err := unpack(r)
	var replays []*Replay
	for err == nil && len(plain) > 0 {
		end := len(plain)
		if next := bytes.Index(plain, []byte("\n"+`{"format":`)); next >= 0 {
			end = next + 1
		}
		var replay *Replay
		replay, err = parse(plain[:end])
		replays, plain = append(replays, replay), plain[end:]
	}
	if err != nil {
		return nil, err
	}
	return replays, nil
}

func parse(plain []byte) (*Replay, error) {
	first, rest, _ := bytes.Cut(plain, []byte("\n"))
	if crowded(first) {
		return nil, ErrTooLarge
	}
	var head headerLine
	err := json.Unmarshal(first, &head)
	switch {
	case head.Format != formatName:
		return nil, ErrNotReplay
	case head.Version > Version:
		return nil, fmt.Errorf("the replay has format version %d, and this Ringside reads up to %d: upgrade it", head.Version, Version)
	case err != nil:
		return nil, fmt.Errorf("%w: its header: %w", ErrDamaged, err)
	}
	replay := &Replay{Header: head.Header}
	if err := replay.readBody(rest); err != nil {
		return nil, err
	}
	return replay, nil
}

func unpack(r io.Reader) ([]byte, error) {
	decoder, err := zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(32<<20))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	plain, err := io.ReadAll(io.LimitReader(decoder, MaxSize+1))
	switch {
	case len(plain) > MaxSize:
		return nil, ErrTooLarge
	case len(plain) == 0 && (err == nil || errors.Is(err, zstd.ErrMagicMismatch)):
		return nil, ErrNotReplay
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, fmt.Errorf("%w: it is cut short", ErrDamaged)
	case err != nil:
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return plain, nil
}

func (r *Replay) readBody(body []byte) error {
	var closing closingLine
	number := 1
	r.Frames = slices.Grow(r.Frames, min(bytes.Count(body, []byte(framePrefix)), MaxFrames))
	for line := range bytes.Lines(body) {
		if number++; len(r.Frames) > MaxFrames || crowded(line) {
			return ErrTooLarge
		}
		if rest, isFrame := bytes.CutPrefix(line, []byte(framePrefix)); isFrame {
			frame, closed := bytes.CutSuffix(rest, []byte("}\n"))
			if !closed || !json.Valid(frame) {
				return fmt.Errorf("%w: line %d is not a frame", ErrDamaged, number)
			}
			r.Frames = append(r.Frames, frame)
		} else if err := json.Unmarshal(line, &closing); err != nil {
			return fmt.Errorf("%w: line %d: %w", ErrDamaged, number, err)
		}
	}
	switch {
	case closing.Result == nil:
		return fmt.Errorf("%w: it is cut short before the result", ErrDamaged)
	case len(closing.Result.Seats) != len(r.Header.Seats):
		return fmt.Errorf("%w: its header and its result differ in their seats", ErrDamaged)
	}
	r.Result, r.Transcripts = *closing.Result, closing.Transcripts
	return nil
}
