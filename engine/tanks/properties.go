package tanks

import (
	"regexp"
	"strings"

	"github.com/magiconair/properties"

	"github.com/ringside-judge/ringside/engine"
)

// ReadProperties reads one of Robocode's text files, with its keys in lower case and its values trimmed, as the Java kit does.
func ReadProperties(text string) (map[string]string, error) {
	text = string(engine.WithoutBOM([]byte(text)))
	// A Windows path that was typed in, such as C:\users, is no escape.
	text = regexp.MustCompile(`(\\\\|\\u[[:xdigit:]]{4})|\\(u)`).ReplaceAllString(text, "$1$2")
	file, err := (&properties.Loader{Encoding: properties.UTF8, DisableExpansion: true}).LoadBytes([]byte(text))
	if err != nil {
		return nil, err
	}
	values := map[string]string{}
	for _, key := range file.Keys() {
		values[strings.ToLower(key)] = strings.TrimSpace(file.GetString(key, ""))
	}
	return values, nil
}

// RobotList splits a battle's or a team's list of robots, each a class with perhaps a version.
func RobotList(list string) (robots []string) {
	for robot := range strings.SplitSeq(strings.ReplaceAll(list, "*", ""), ",") {
		if words := strings.Fields(robot); len(words) > 0 {
			robots = append(robots, strings.Join(words, " "))
		}
	}
	return robots
}
