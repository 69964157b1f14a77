package bench

// Cases lists them in the order in which they run.
func Cases() []Case {
	return []Case{
		// One a line.
		{"backends", backends},
		{"scaling", scaling},
		{"crowd", crowd},
		{"c", withArena(rankedC)},
		{"python", withArena(rankedPython)},
		{"java", withArena(rankedJava)},
		{"first-turn", firstTurn},
		{"ladder", largeLadder},
		{"tournament", largeTournament},
		{"fortress", withArena(fortressTurn)},
		{"play", withArena(playCommand)},
		{"delivery", deliveryLimits},
		{"tanks", tanksAgainstRobocode},
	}
}
