package match

import (
	"bytes"
	"fmt"
	"slices"
)

// MaxLog is how much of a seat's log is kept: its first half and its last.
const MaxLog = 128 << 10

// cappedLog keeps a log's head and tail, since set-up and the crash are what an author looks for.
type cappedLog struct {
	head, tail         []Entry
	headSize, tailSize int
	dropped            int
}

func (l *cappedLog) add(e Entry) {
	const half = MaxLog / 2
	if n := min(half-l.headSize, len(e.Text)); n > 0 {
		l.head = appendPiece(l.head, e, e.Text[:n])
		l.headSize += n
		e.Text = e.Text[n:]
	}
	if len(e.Text) == 0 {
		return
	}
	l.tail = appendPiece(l.tail, e, e.Text)
	l.tailSize += len(e.Text)
	for l.tailSize > half {
		oldest := &l.tail[0]
		n := min(l.tailSize-half, len(oldest.Text))
		oldest.Text = oldest.Text[n:]
		l.tailSize -= n
		l.dropped += n
		if len(oldest.Text) == 0 {
			l.tail = l.tail[1:]
		}
	}
}

// appendPiece joins the pieces of one player's turn into one entry.
func appendPiece(entries []Entry, e Entry, text []byte) []Entry {
	if n := len(entries) - 1; n >= 0 && entries[n].Turn == e.Turn && entries[n].Player == e.Player {
		entries[n].Text = append(entries[n].Text, text...)
		return entries
	}
	e.Text = bytes.Clone(text)
	return append(entries, e)
}

func (l *cappedLog) entries() []Entry {
	if l.dropped == 0 {
		return slices.Concat(l.head, l.tail)
	}
	gap := l.tail[0]
	gap.Text = fmt.Appendf(nil, "\n[%d bytes of log left out]\n", l.dropped)
	return slices.Concat(l.head, []Entry{gap}, l.tail)
}
