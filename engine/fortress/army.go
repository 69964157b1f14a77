package fortress

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// Placement is one piece of an army that is being set up.
type Placement struct {
	At   Square `json:"at"`
	Rank Rank   `json:"rank"`
}

// misplaced is an error about one square, which a file's reader turns into a line.
type misplaced struct {
	at     Square
	reason string
}

func (m *misplaced) Error() string { return fmt.Sprintf("on %v, %s", m.at, m.reason) }

// checkArmy says what is wrong with a seat's setup.
func (r *Rules) checkArmy(seat int, army []Placement) error {
	home := r.Homes[seat]
	taken := map[Square]bool{}
	var counts [King + 1]int
	for _, p := range army {
		switch {
		case !p.Rank.valid():
			return &misplaced{p.At, fmt.Sprintf("%d is no rank: want 1 to 12", p.Rank)}
		case !home.holds(p.At) || r.At(p.At) != Grass:
			return &misplaced{p.At, "a piece is not on Grass in its own home"}
		case taken[p.At]:
			return &misplaced{p.At, "there are two pieces"}
		case p.Rank == King && len(home.Thrones) > 0 && !slices.Contains(home.Thrones, p.At):
			return &misplaced{p.At, "the King is not on a throne (an X of the map)"}
		}
		taken[p.At] = true
		counts[p.Rank]++
	}
	for _, rank := range r.Ranks {
		if counts[rank.Rank] != rank.Count {
			return fmt.Errorf("rank %d (%s) is there %d times, want %d", rank.Rank, rank.Name, counts[rank.Rank], rank.Count)
		}
	}
	return nil
}

// decoys is how many thrones besides the King's are made to look like it.
const decoys = 2

// drawArmy puts the King on a throne, Death Traps beside it, and the rest anywhere at home.
// On a wide field a lone ring of pieces would give the King away, so other thrones get rings too.
func (r *Rules) drawArmy(seat int, random *rand.Rand) []Placement {
	home, free := r.Homes[seat], shuffled(r.homeSquares(seat), random)
	thrones := shuffled(home.Thrones, random)
	if len(thrones) == 0 {
		back := [sides]int{home.Top, home.Bottom}[seat]
		thrones = []Square{free[slices.IndexFunc(free, func(s Square) bool { return s[1] == back })]}
	}
	var ringed []Square
	var guards int
	for i, throne := range thrones[:min(len(thrones), 1+decoys)] {
		for _, square := range []Square{throne, throne.Plus(steps[0], 1), throne.Plus(steps[1], 1), throne.Plus(steps[2], 1), throne.Plus(steps[3], 1)} {
			if at := slices.Index(free, square); at >= 0 {
				ringed, free = append(ringed, square), slices.Delete(free, at, at+1)
			}
		}
		if i == 0 {
			guards = min(len(ringed)-1, r.Of(DeathTrap).Count)
		}
	}
	var rest []Rank
	for _, rank := range r.Ranks[:King-1] {
		if rank.Rank == DeathTrap {
			rank.Count -= guards
		}
		rest = append(rest, slices.Repeat([]Rank{rank.Rank}, rank.Count)...)
	}
	squares := slices.Concat(ringed, free)
	var army []Placement
	for i, rank := range slices.Concat([]Rank{King}, slices.Repeat([]Rank{DeathTrap}, guards), shuffled(rest, random)) {
		army = append(army, Placement{squares[i], rank})
	}
	return army
}

func shuffled[T any](items []T, random *rand.Rand) []T {
	items = slices.Clone(items)
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// muster gives the pieces their IDs. They are dealt by square, so that no ID depends on a rank.
func muster(armies [sides][]Placement, random *rand.Rand) []Piece {
	const firstID, ids = 1000, 9000
	var pieces []Piece
	for seat, army := range armies {
		for _, p := range army {
			pieces = append(pieces, Piece{Seat: seat, At: p.At, Rank: p.Rank})
		}
	}
	slices.SortFunc(pieces, func(a, b Piece) int { return slices.Compare(a.At[:], b.At[:]) })
	var used [ids]bool
	for i := range pieces {
		n := random.IntN(ids)
		for used[n] {
			n = random.IntN(ids)
		}
		used[n], pieces[i].ID = true, firstID+n
	}
	return pieces
}
