package rating

// aps is the average percentage score. It follows from all of a robot's pairings and not from
// one match's places, so whoever keeps the pairings computes it, with Percent and Survival.
type aps struct{}

func (aps) Initial() Rating { return Rating{} }

func (aps) Rate(before []Rating, _ []int) []Rating { return before }

// Percent is a score's share of its own and a rival's. A negative score counts as none.
func Percent(score, rivals float64) float64 {
	score, rivals = max(score, 0), max(rivals, 0)
	if score+rivals == 0 {
		return 50
	}
	return 100 * (score / (score + rivals))
}

// Survival is the percentage of a match's rounds that a seat won.
// In a game whose figures count no rounds, the match is the only one.
func Survival(figures map[string]float64, place int) float64 {
	switch {
	case figures["rounds"] > 0:
		return 100 * figures["firsts"] / figures["rounds"]
	case place == 1:
		return 100
	default:
		return 0
	}
}
