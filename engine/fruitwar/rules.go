package fruitwar

const (
	sides       = 2
	positions   = 3
	fullHP      = 100
	cowardLimit = 5
)

// An order is a target's digit or one of these, as the round log writes it.
const (
	hide = 'H'
	gone = '_' // out of play before this round
)

type orders [positions]byte

type thrower struct {
	hp     int
	hidden int  // rounds in a row
	order  byte // in the last round
}

func (t thrower) inPlay() bool { return t.hp > 0 }
func (t thrower) threw() bool  { return t.order != hide && t.order != gone }
func (t thrower) target() int  { return int(t.order - '0') }

type side [positions]thrower

func (s *side) score() int {
	sum := 0
	for _, t := range s {
		sum += max(t.hp, 0)
	}
	return sum
}

type field [sides]side

func newField() field {
	fresh := thrower{hp: fullHP, order: hide}
	return field{{fresh, fresh, fresh}, {fresh, fresh, fresh}}
}

// play resolves one round. All orders are taken before any lands, so a thrower felled now still throws.
func (f *field) play(given [sides]orders) {
	for s := range f {
		for p := range f[s] {
			f[s][p].take(given[s][p])
		}
	}
	for s := range f {
		for _, t := range f[s] {
			if enemies := &f[1-s]; t.threw() && enemies[t.target()].threw() {
				enemies[t.target()].hp--
			}
		}
	}
}

func (t *thrower) take(order byte) {
	switch {
	case !t.inPlay():
		t.order, t.hp = gone, 0
	case order == hide:
		t.order = hide
		if t.hidden++; t.hidden > cowardLimit {
			t.hp = 0
		}
	default:
		t.order, t.hidden = order, 0
	}
}

func (f *field) wipedOut() bool { return f[0].score() == 0 || f[1].score() == 0 }
