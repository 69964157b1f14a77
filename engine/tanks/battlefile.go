package tanks

import (
	"fmt"
	"maps"
	"strings"
)

const battleSetting = "battle"

// battleKeys names the setting for each key of a .battle file.
var battleKeys = [][2]string{
	{"robocode.battleField.width", "width"},
	{"robocode.battleField.height", "height"},
	{"robocode.battle.numRounds", "rounds"},
	{"robocode.battle.gunCoolingRate", "cooling"},
	{"robocode.battle.rules.inactivityTime", "inactivity"},
	{"robocode.battle.hideEnemyNames", "hide_names"},
	{"robocode.battle.sentryBorderSize", "sentry_border"},
	{"robocode.battle.initialPositions", "positions"},
}

// Preset fills in what a .battle file says and the other settings do not, and names the file's robots.
func (Game) Preset(chosen map[string]string) (settings map[string]string, robots []string, err error) {
	text := chosen[battleSetting]
	if text == "" {
		return chosen, nil, nil
	}
	values, err := ReadProperties(text)
	if err != nil {
		return nil, nil, fmt.Errorf("the battle file cannot be read: %w", err)
	}
	settings = map[string]string{}
	for _, key := range battleKeys {
		if value := values[strings.ToLower(key[0])]; value != "" {
			settings[key[1]] = value
		}
	}
	robots = RobotList(values["robocode.battle.selectedrobots"])
	if len(settings) == 0 && len(robots) == 0 {
		return nil, nil, fmt.Errorf("the battle file has none of Robocode's keys, such as %s", battleKeys[2][0])
	}
	maps.Copy(settings, chosen)
	return settings, robots, nil
}
