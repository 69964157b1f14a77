package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	"github.com/klauspost/compress/zstd"

	"github.com/ringside-judge/ringside/engine"
)

// chunkSize bounds the plain text that a running match holds.
const chunkSize = 1 << 20

var (
	encoder = sync.OnceValues(func() (*zstd.Encoder, error) {
		return zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(chunkSize), zstd.WithLowerEncoderMem(true))
	})
	buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}
)

// Writer records one match. Close reports the first error of any call.
type Writer struct {
	plain        *bytes.Buffer
	packed       []byte
	size, frames int
	err          error
}

// NewWriter starts a replay.
func NewWriter(header Header) *Writer {
	w := newWriter(nil)
	w.line(headerLine{Format: formatName, Version: Version, Header: header})
	return w
}

func newWriter(packed []byte) *Writer {
	plain, _ := buffers.Get().(*bytes.Buffer)
	return &Writer{plain: plain, packed: packed}
}

// Frame adds one line of JSON. It does not keep the slice.
func (w *Writer) Frame(frame []byte) {
	if len(frame) == 0 || w.err != nil {
		return
	}
	if bytes.IndexByte(frame, '\n') >= 0 {
		w.err = errors.New("a frame holds a newline")
		return
	}
	if crowded(frame) {
		w.err = ErrTooLarge
		return
	}
	w.frames++
	w.plain.WriteString(framePrefix)
	w.plain.Write(frame)
	w.plain.WriteString("}\n")
	if w.plain.Len() >= chunkSize {
		w.flush()
	}
}

// Close adds the result, less the faults' messages, and returns the file. The writer is then spent.
func (w *Writer) Close(result engine.Result) ([]byte, error) {
	public := result.Public()
	return w.finish(closingLine{Result: &public})
}

// WithTranscripts adds each seat's transcript to a replay file. The file is then no longer fit for the public.
func WithTranscripts(file []byte, transcripts [][]byte) ([]byte, error) {
	return newWriter(bytes.Clone(file)).finish(closingLine{Transcripts: transcripts})
}

func (w *Writer) finish(last closingLine) ([]byte, error) {
	w.line(last)
	w.flush()
	buffers.Put(w.plain)
	w.plain = nil
	if w.err != nil {
		return nil, fmt.Errorf("write the replay: %w", w.err)
	}
	return w.packed, nil
}

func (w *Writer) line(v any) {
	if w.err == nil {
		w.err = json.NewEncoder(w.plain).Encode(v)
	}
}

func (w *Writer) flush() {
	defer w.plain.Reset()
	if w.size += w.plain.Len(); w.size > MaxSize || w.frames > MaxFrames {
		w.err = ErrTooLarge
	}
	if w.err != nil {
		return
	}
	var e *zstd.Encoder
	if e, w.err = encoder(); w.err == nil {
		w.packed = e.EncodeAll(w.plain.Bytes(), w.packed)
	}
}
