package tanks

import (
	"fmt"
	"strings"

	"github.com/ringside-judge/ringside/engine"
)

// Rumbles are RoboRumble's competitions.
func (Game) Rumbles() []engine.Rumble {
	field := func(width, height, rounds string) map[string]string {
		return map[string]string{"width": width, "height": height, "rounds": rounds, engine.SaveData: "true"}
	}
	single := engine.EntryLimits{MaxTeam: 1}
	duel := engine.Rumble{Name: "rumble", Title: "Rumble", Description: "One on one, over 35 rounds.", Seats: 2, Settings: field("800", "600", "35"), Entry: single}
	melee := engine.Rumble{Name: "melee", Title: "Melee", Description: "Ten tanks at once, over 35 rounds.", Seats: 10, Settings: field("1000", "1000", "35"), Entry: single}
	return append(append(withClasses(duel), withClasses(melee)...),
		engine.Rumble{
			Name: "teams", Title: "Teams", Description: "Teams of up to five, over 10 rounds.",
			Seats: 2, Settings: field("1200", "1200", "10"), Entry: engine.EntryLimits{MinTeam: 2, MaxTeam: 5},
		},
		engine.Rumble{
			Name: "twins", Title: "Twins", Description: "Two on two, over 75 rounds.",
			Seats: 2, Settings: field("800", "800", "75"), Entry: engine.EntryLimits{MinTeam: 2, MaxTeam: 2},
		})
}

func withClasses(open engine.Rumble) []engine.Rumble {
	rumbles := []engine.Rumble{open}
	for _, weight := range []struct {
		title string
		under int
	}{{"Mini", 1500}, {"Micro", 750}, {"Nano", 250}} {
		class := open
		class.Name, class.Title = open.Name+"-"+strings.ToLower(weight.title), weight.title+" "+open.Title
		class.Description = fmt.Sprintf("%s Code size under %d bytes.", open.Description, weight.under)
		class.ClassOf, class.Entry.MaxCodeSize = open.Name, weight.under-1
		rumbles = append(rumbles, class)
	}
	return rumbles
}
