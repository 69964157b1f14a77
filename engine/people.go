package engine

// Recapper is a Match whose messages tell only of changes. A game against a person can be
// left and resumed, and its robots then start afresh in the middle of it.
type Recapper interface {
	// Recap returns the message that is about to go to a player, with all that a newcomer lacks.
	Recap(player int, next []byte) []byte
}

// Primer is a Recapper whose protocol takes two messages to tell a newcomer all.
type Primer interface {
	// Prime returns a message to go before the recap, or nil. Its reply is not heeded.
	Prime(player int) []byte
}
