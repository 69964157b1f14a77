package store

import (
	"iter"

	"gorm.io/gorm"
)

// scanSeats reads a query's columns into some fields of seats. For thousands of rows, gorm's reflection would cost more than the query.
func scanSeats(query *gorm.DB, fields func(*Seat) []any) (seats []Seat, err error) {
	found, err := query.Rows()
	if err != nil {
		return nil, err
	}
	defer func() { _ = found.Close() }()
	var seat Seat
	for into := fields(&seat); found.Next(); seats = append(seats, seat) {
		if err := found.Scan(into...); err != nil {
			return nil, err
		}
	}
	return seats, found.Err()
}

// byMatch yields the seats of one match after another.
func byMatch(seats []Seat) iter.Seq[[]Seat] {
	return func(yield func([]Seat) bool) {
		for start, end := 0, 1; start < len(seats); end++ {
			if end == len(seats) || seats[end].MatchID != seats[start].MatchID {
				if !yield(seats[start:end]) {
					return
				}
				start = end
			}
		}
	}
}

// bestRival is the best place among a match's other seats. A robot that plays alone has won.
func bestRival(match []Seat, own int) int {
	best := len(match) + 1
	for i, seat := range match {
		if i != own {
			best = min(best, seat.Place)
		}
	}
	return best
}
