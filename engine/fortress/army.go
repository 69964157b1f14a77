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

// drawArmy puts the King on a throne, Death Traps beside it, and the rest anywhere at home.
func (r *Rules) drawArmy(seat int, random *rand.Rand) []Placement {
	free := r.homeSquares(seat)
	random.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
	home := r.Homes[seat]
	thrones := home.Thrones
	if len(thrones) == 0 {
		back := [sides]int{home.Top, home.Bottom}[seat]
		thrones = slices.DeleteFunc(slices.Clone(free), func(s Square) bool { return s[1] != back })
	}
	throne := thrones[random.IntN(len(thrones))]

	var guards, others []Square
	for _, square := range free {
		if _, distance := (Move{From: throne, To: square}).Heading(); distance == 1 && len(guards) < r.Of(DeathTrap).Count {
			guards = append(guards, square)
		} else if distance > 0 {
			others = append(others, square)
		}
	}
	army := []Placement{{throne, King}}
	for _, rank := range r.Ranks[:King-1] {
		for range rank.Count {
			from := &others
			if rank.Rank == DeathTrap && len(guards) > 0 {
				from = &guards
			}
			army, *from = append(army, Placement{(*from)[0], rank.Rank}), (*from)[1:]
		}
	}
	return army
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
