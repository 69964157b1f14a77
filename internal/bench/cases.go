package bench

import "github.com/ringside-judge/ringside/judge/dispatch"

// Cases lists them in the order in which they run.
func Cases() []Case {
	return []Case{
		{"backends", backends},
		{"scaling", scaling},
		{"crowd", withArena(dispatch.FlatOut, crowd)},
		{"c", withArena(dispatch.Off, rankedC)},
		{"python", withArena(dispatch.Off, rankedPython)},
		{"java", withArena(dispatch.Off, rankedJava)},
		{"first-turn", firstTurn},
		{"ladder", largeLadder},
		{"tournament", largeTournament},
		{"fortress", withArena(dispatch.Off, fortressTurn)},
		{"play", withArena(dispatch.Off, playCommand)},
		{"delivery", deliveryLimits},
		{"tanks", tanksAgainstRobocode},
	}
}
