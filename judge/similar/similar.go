// Package similar finds sources that are the same but for names, comments and layout, or nearly so.
package similar

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"slices"

	"github.com/ringside-judge/ringside/judge/source"
)

const (
	// run is the number of tokens that make one mark: as many as a uint64 holds.
	run = 8
	// threshold is the share of the larger source's marks that two must have in common.
	threshold = 0.7
	// leastOwn is how many marks a source needs, beyond the samples', to be compared with others.
	leastOwn = 10
	// mostBytes of each source are compared. Identical sources are found at any size.
	mostBytes = 256 << 10
	// mostMarks are kept of each source. They are its lowest, and so a fair sample that its copies keep too.
	mostMarks = 4096
	// closest is how many pairs a source brings to the list, so that an answer that went round a class does not bring thousands.
	closest = 3
)

// Print is what is kept of a source.
type Print struct {
	sample bool
	sum    [sha256.Size]byte
	marks  []uint32
}

// Of reads a source's files, whatever their names and order. A sample is code that everyone was given.
func Of(files []source.File, sample bool) Print {
	files = slices.SortedFunc(slices.Values(files), func(a, b source.File) int {
		return cmp.Or(len(a.Data)-len(b.Data), bytes.Compare(a.Data, b.Data))
	})
	var marks []uint32
	whole, left := sha256.New(), mostBytes
	for _, file := range files {
		whole.Write(file.Data)
		if bytes.IndexByte(file.Data, 0) >= 0 { // compiled files all look alike to a reader of tokens
			continue
		}
		text := file.Data[:min(len(file.Data), left)]
		left -= len(text)
		var window uint64
		for token := range tokensOf(file.Name, text) {
			if window = window<<8 | uint64(token); window>>(8*(run-1)) != 0 {
				marks = append(marks, scatter(window))
			}
		}
	}
	slices.Sort(marks)
	marks = slices.Compact(marks)
	return Print{sample, [sha256.Size]byte(whole.Sum(nil)), slices.Clone(marks[:min(len(marks), mostMarks)])}
}

// scatter is a multiplicative hash.
func scatter(window uint64) uint32 { return uint32((window ^ window>>29) * 0x9e3779b97f4a7c15 >> 32) }

// Pair is two sources, by their index, and how much they share.
type Pair struct {
	A, B      int
	Share     float64
	Identical bool
}

// Find lists, for each source, the few that are most like it, the closest pair first.
// What two sources both took from a sample does not count.
func Find(prints []Print) (pairs []Pair) {
	x := newIndex(prints)
	for i, p := range prints {
		if !p.sample {
			like := slices.SortedFunc(slices.Values(x.like(i)), closer)
			pairs = append(pairs, like[:min(len(like), closest)]...)
		}
	}
	slices.SortFunc(pairs, closer)
	return slices.Compact(pairs)
}

func closer(p, q Pair) int {
	if p.Identical && !q.Identical {
		return -1
	} else if q.Identical && !p.Identical {
		return 1
	}
	return cmp.Or(cmp.Compare(q.Share, p.Share), p.A-q.A, p.B-q.B)
}

// index finds the sources that have a mark. For a sample's mark those are the samples alone.
type index struct {
	prints  []Print
	holders map[uint32][]int32
	// own counts each source's marks that no sample has.
	own        []int
	sampleSums map[[sha256.Size]byte]bool
}

func newIndex(prints []Print) *index {
	x := &index{prints, map[uint32][]int32{}, make([]int, len(prints)), map[[sha256.Size]byte]bool{}}
	given := map[uint32]bool{}
	for _, p := range prints {
		if p.sample {
			x.sampleSums[p.sum] = true
			for _, mark := range p.marks {
				given[mark] = true
			}
		}
	}
	for i, p := range prints {
		for _, mark := range p.marks {
			if p.sample || !given[mark] {
				x.holders[mark] = append(x.holders[mark], int32(i))
				x.own[i]++
			}
		}
	}
	return x
}

// like lists all that are like a source which is no sample.
func (x *index) like(i int) (pairs []Pair) {
	p, common := &x.prints[i], make([]int32, len(x.prints))
	for _, mark := range p.marks {
		for _, holder := range x.holders[mark] {
			common[holder]++
		}
	}
	for j := range x.prints {
		q := &x.prints[j]
		pair := Pair{A: min(i, j), B: max(i, j), Identical: p.sum == q.sum}
		switch {
		case i == j, !q.sample && x.sampleSums[p.sum]:
		case pair.Identical:
			pair.Share = 1
		case q.sample:
			pair.Share = float64(common[j]) / float64(max(len(p.marks), len(q.marks), 1))
		case min(x.own[i], x.own[j]) >= leastOwn:
			pair.Share = float64(common[j]) / float64(max(x.own[i], x.own[j]))
		}
		if pair.Share >= threshold {
			pairs = append(pairs, pair)
		}
	}
	return pairs
}
