package match

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// Kind says which way an entry's text went.
type Kind byte

// The kinds of entry.
const (
	Asked    Kind = '>' // a message that the player must answer
	Told     Kind = '!' // a message that needs no answer
	Answered Kind = '<'
	Logged   Kind = '#'
)

// Entry is one message, reply line or piece of log.
type Entry struct {
	Kind   Kind
	Player int
	Turn   int
	Text   []byte
}

// Transcript is a seat's exact input, replies and log. Only its owner may see it.
type Transcript struct {
	// pages and then wire hold encoded entries, so that recording a turn allocates nothing.
	pages       [][]byte
	wire        []byte
	size, count int
	log         cappedLog
}

// pageSize is where wire stops growing. Each growth copies it to fresh memory, which costs a long match more than its game does.
const pageSize = 256 << 10

// MaxTranscript and maxEntries bound a seat's recorded messages. Later ones are not kept.
const (
	MaxTranscript = 64 << 20
	maxEntries    = 2_000_000
)

const transcriptMagic = "ringside transcript 1\n"

// ErrDamagedTranscript means that the bytes are not a whole transcript.
var ErrDamagedTranscript = errors.New("not a whole Ringside transcript")

var (
	compressor = sync.OnceValues(func() (*zstd.Encoder, error) {
		return zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(1<<18))
	})
	decompressor = sync.OnceValues(func() (*zstd.Decoder, error) {
		return zstd.NewReader(nil, zstd.WithDecoderMaxMemory(2*MaxTranscript))
	})
)

// Add records an entry.
func (t *Transcript) Add(e Entry) {
	if e.Kind == Logged {
		t.log.add(e)
		return
	}
	if t.size+len(t.wire) >= MaxTranscript || t.count >= maxEntries {
		return
	}
	if need := len(e.Text) + maxEntryHead; cap(t.wire) >= pageSize && need > cap(t.wire)-len(t.wire) {
		t.pages, t.size = append(t.pages, t.wire), t.size+len(t.wire)
		t.wire = make([]byte, 0, max(pageSize, need))
	}
	t.wire, t.count = appendEntry(t.wire, e), t.count+1
}

func (t *Transcript) allPages() [][]byte { return append(slices.Clip(t.pages), t.wire) }

// Messages lists what was sent and answered, in order.
func (t *Transcript) Messages() []Entry {
	entries := make([]Entry, 0, t.count)
	for _, page := range t.allPages() {
		entries, _ = parseEntries(entries, page) // Add wrote it
	}
	return entries
}

// LogEntries lists the log's pieces with their turns.
func (t *Transcript) LogEntries() []Entry { return t.log.entries() }

// Log is the seat's standard error.
func (t *Transcript) Log() []byte {
	var text []byte
	for _, e := range t.log.entries() {
		text = append(text, e.Text...)
	}
	return text
}

// LogOnly is the transcript without its messages, which are most of its size.
func (t *Transcript) LogOnly() *Transcript { return &Transcript{log: t.log} }

// MarshalBinary compresses the transcript for storage.
func (t *Transcript) MarshalBinary() ([]byte, error) {
	encoder, err := compressor()
	if err != nil {
		return nil, err
	}
	var log []byte
	for _, e := range t.log.entries() {
		log = appendEntry(log, e)
	}
	packed := []byte(transcriptMagic)
	for _, page := range append(t.allPages(), log) {
		packed = encoder.EncodeAll(page, packed)
	}
	return packed, nil
}

// UnmarshalBinary reads what MarshalBinary wrote.
func (t *Transcript) UnmarshalBinary(data []byte) error {
	decoder, err := decompressor()
	if err != nil {
		return err
	}
	packed, ok := bytes.CutPrefix(data, []byte(transcriptMagic))
	if !ok {
		return ErrDamagedTranscript
	}
	plain, err := decoder.DecodeAll(packed, nil)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrDamagedTranscript, err)
	}
	entries, err := parseEntries(nil, plain)
	*t = Transcript{}
	for _, e := range entries {
		if e.Kind == Logged {
			t.log.head = append(t.log.head, e) // capped when it was recorded
		} else {
			t.Add(e)
		}
	}
	return err
}

const maxEntryHead = 1 + 3*binary.MaxVarintLen64

func appendEntry(b []byte, e Entry) []byte {
	b = append(b, byte(e.Kind))
	b = binary.AppendUvarint(b, uint64(e.Player))
	b = binary.AppendUvarint(b, uint64(e.Turn))
	b = binary.AppendUvarint(b, uint64(len(e.Text)))
	return append(b, e.Text...)
}

func parseEntries(entries []Entry, b []byte) ([]Entry, error) {
	for len(b) > 0 {
		kind := Kind(b[0])
		b = b[1:]
		var fields [3]uint64
		for i := range fields {
			value, n := binary.Uvarint(b)
			if n <= 0 {
				return nil, ErrDamagedTranscript
			}
			fields[i], b = value, b[n:]
		}
		size := fields[2]
		if size > uint64(len(b)) || len(entries) > maxEntries+MaxLog {
			return nil, ErrDamagedTranscript
		}
		entries = append(entries, Entry{Kind: kind, Player: int(fields[0]), Turn: int(fields[1]), Text: b[:size:size]})
		b = b[size:]
	}
	return entries, nil
}
