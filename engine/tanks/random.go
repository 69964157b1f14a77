package tanks

import "slices"

// dice is java.util.Random. Ties fall as they do in a Robocode with the same seed,
// provided that every draw made there is made here too, needed or not.
type dice struct {
	state uint64
	order []int
}

const (
	diceMultiplier = 0x5DEECE66D
	diceMask       = 1<<48 - 1
)

func newDice(seed int64) dice { return dice{state: (uint64(seed) ^ diceMultiplier) & diceMask} }

func (d *dice) bits(n uint) uint64 {
	d.state = (d.state*diceMultiplier + 11) & diceMask
	return d.state >> (48 - n)
}

func (d *dice) fraction() float64 { return float64(d.bits(26)<<27+d.bits(27)) / (1 << 53) }

// fair draws 31 bits, again while they fall in the last, partial run of n.
func (d *dice) fair(n uint64) uint64 {
	for {
		if r := d.bits(31); r+n <= 1<<31 || r-r%n+n <= 1<<31 {
			return r
		}
	}
}

func (d *dice) below(n int) int {
	r := d.fair(uint64(n))
	if n&(n-1) == 0 {
		return int(uint64(n) * r >> 31)
	}
	return int(uint32(r) % uint32(n))
}

func shuffle[T any](d *dice, items []T) {
	for i := len(items); i > 1; i-- {
		j := d.below(i)
		items[i-1], items[j] = items[j], items[i-1]
	}
}

// arrange shuffles 0 to n-1, and puts the chosen ones in that order. There is seldom
// more than one, and then the draws are only used up.
func (d *dice) arrange(n int, chosen []int) {
	if len(chosen) < 2 {
		for i := n; i > 1; i-- {
			d.fair(uint64(i))
		}
		return
	}
	d.order = d.order[:0]
	for i := range n {
		d.order = append(d.order, i)
	}
	shuffle(d, d.order)
	copy(chosen, slices.DeleteFunc(d.order, func(i int) bool { return !slices.Contains(chosen, i) }))
}
