package bench

// Cases lists them in the order in which they run.
func Cases() []Case {
	return []Case{
		// One a line.
		{"backends", backends},
		{"scaling", scaling},
		{"crowd", crowd},
	}
}
