// Package similar finds sources that are the same but for names, comments and layout, or nearly so.
package similar

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"hash/fnv"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/ringside-judge/ringside/judge/source"
)

const (
	// run is the number of tokens that make one mark.
	run = 8
	// threshold is the share of the larger source's marks that two must have in common.
	threshold = 0.7
	// leastOwn is how many marks a source needs, beyond the samples', to be compared with others.
	leastOwn = 10
	// mostBytes of each source are compared. Identical sources are found at any size.
	mostBytes = 256 << 10
)

// Print is what is kept of a source.
type Print struct {
	// Sample marks code that everyone was given.
	Sample bool
	sum    [sha256.Size]byte
	marks  []uint64
}

const tokenPattern = `|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\pL\pN_]+|\S`

var (
	slashTokens = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(//.*|/\*(?s:.*?)\*/)` + tokenPattern) })
	hashTokens  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(#.*|"""(?s:.*?)""")` + tokenPattern) })
)

const keywords = " if else elif for while do switch match case return break continue def func fn function class struct new try in and or not range import "

// Of reads a source's files, whatever their names and order.
func Of(files []source.File, sample bool) Print {
	files = slices.SortedFunc(slices.Values(files), func(a, b source.File) int {
		return cmp.Or(len(a.Data)-len(b.Data), bytes.Compare(a.Data, b.Data))
	})
	p, whole, left := Print{Sample: sample}, sha256.New(), mostBytes
	for _, file := range files {
		whole.Write(file.Data)
		text := file.Data[:min(len(file.Data), left)]
		left -= len(text)
		for tokens := tokensOf(file.Name, text); len(tokens) >= run; tokens = tokens[1:] {
			mark := fnv.New64a()
			_, _ = mark.Write([]byte(strings.Join(tokens[:run], " ")))
			p.marks = append(p.marks, mark.Sum64())
		}
	}
	slices.Sort(p.marks)
	p.marks, p.sum = slices.Compact(p.marks), [sha256.Size]byte(whole.Sum(nil))
	return p
}

// tokensOf drops comments, and makes all names, numbers and strings alike.
func tokensOf(name string, text []byte) (tokens []string) {
	pattern := slashTokens()
	if slices.Contains([]string{".py", ".sh", ".rb", ".toml"}, path.Ext(name)) {
		pattern = hashTokens()
	}
	for _, found := range pattern.FindAllSubmatch(text, -1) {
		switch token := string(found[0]); {
		case found[1] != nil:
		case strings.Contains(keywords, " "+token+" "), len(token) == 1 && strings.ContainsAny(token, "!%&()*+,-./:;<=>?[]^{|}~"):
			tokens = append(tokens, token)
		default:
			tokens = append(tokens, "x")
		}
	}
	return tokens
}

// Pair is two sources, by their index, and how much they share.
type Pair struct {
	A, B      int
	Share     float64
	Identical bool
}

// Find lists the pairs that are alike, the closest first. What two sources both took from a sample does not count.
func Find(prints []Print) (pairs []Pair) {
	given := map[uint64]bool{}
	for _, p := range prints {
		for _, mark := range p.marks {
			if p.Sample {
				given[mark] = true
			}
		}
	}
	own := make([][]uint64, len(prints))
	for b, q := range prints {
		own[b] = slices.DeleteFunc(slices.Clone(q.marks), func(mark uint64) bool { return given[mark] })
		for a, p := range prints[:b] {
			pair := Pair{A: a, B: b, Identical: p.sum == q.sum}
			switch {
			case p.Sample && q.Sample:
			case pair.Identical:
				pair.Share = 1
			case p.Sample || q.Sample:
				pair.Share = share(p.marks, q.marks)
			case min(len(own[a]), len(own[b])) >= leastOwn:
				pair.Share = share(own[a], own[b])
			}
			if pair.Share >= threshold {
				pairs = append(pairs, pair)
			}
		}
	}
	slices.SortStableFunc(pairs, func(p, q Pair) int { return cmp.Compare(q.Share, p.Share) })
	return pairs
}

func share(a, b []uint64) float64 {
	most, common := max(len(a), len(b), 1), 0
	for len(a) > 0 && len(b) > 0 {
		switch cmp.Compare(a[0], b[0]) {
		case -1:
			a = a[1:]
		case 1:
			b = b[1:]
		default:
			a, b, common = a[1:], b[1:], common+1
		}
	}
	return float64(common) / float64(most)
}
