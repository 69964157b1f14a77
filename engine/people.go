package engine

// Recapper is a Match whose messages tell only of changes. A game against a person can be
// left and resumed, and its robots then start afresh in the middle of it.
type Recapper interface {
	// Recap returns the message that is about to go to a player, with all that a newcomer lacks.
	Recap(player int, next []byte) []byte
}
