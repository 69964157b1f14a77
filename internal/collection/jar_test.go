package collection

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/ringside-judge/ringside/judge/source"
)

// jarOf takes names and contents in turn.
func jarOf(t testing.TB, files ...string) []byte {
	var list []source.File
	for i := 0; i < len(files); i += 2 {
		list = append(list, source.File{Name: files[i], Data: []byte(files[i+1])})
	}
	data, err := source.Zip(list)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

const (
	bot  = "robot.classname=a.Bot\nrobot.version=1.0\n"
	pair = "team.members=a.Bot 1.0,a.Mate*\nteam.version=3\n"
)

func TestWhatAJarOffers(t *testing.T) {
	both := []string{"a/Bot.properties", bot, "a/Pair.team", pair}
	wide := "\xff\xfe" + strings.Join(strings.Split(bot, ""), "\x00") + "\x00"
	for name, c := range map[string]struct {
		file  string
		files []string
		want  string
	}{
		"its one robot":                  {"x.jar", both[:2], "a.Bot 1.0 []"},
		"its one team":                   {"x.jar", both, "a.Pair 3 [a.Bot 1.0 a.Mate]"},
		"the robot it is named after":    {"a.Bot_1.0.jar", both, "a.Bot 1.0 []"},
		"the team it is named after":     {"a.Pair_3.jar", append(both, "a/Solo.team", "team.members=a.Bot"), "a.Pair 3 [a.Bot 1.0 a.Mate]"},
		"nothing, of two teams":          {"x.jar", append(both, "a/Solo.team", "team.members=a.Bot"), "x []"},
		"capitals, spaces and line ends": {"x.jar", []string{"a/Bot.PROPERTIES", "\ufeffROBOT.CLASSNAME = a.Bot \r\n\r\nRobot.Version : 1.0"}, "a.Bot 1.0 []"},
		"a class in quotes":              {"x.jar", []string{"a/Bot.properties", bot + `robot.classname="a.Bot"`, "a/Bot.class", ""}, "a.Bot 1.0 []"},
		"the later of two descriptions":  {"x.jar", []string{"b.properties", bot, "a.properties", bot + "robot.version=2"}, "a.Bot 2 []"},
		"UTF-16":                         {"x.jar", []string{"a/Bot.properties", wide}, "a.Bot 1.0 []"},
		"a Windows path":                 {"x.jar", []string{"a/Bot.properties", bot + `robot.description=see C:\users`}, "a.Bot 1.0 []"},
		"Latin-1 and an escape":          {"x.jar", []string{"a/Bot.properties", bot + "robot.version=\xe9\\u00e9"}, "a.Bot éé []"},
		"a tab before a version":         {"x.jar", []string{"a/Pair.team", "team.members=a.Bot\t1.0 , ,"}, "a.Pair [a.Bot 1.0]"},
	} {
		j := Jar{path: c.file}
		if j.describe(jarOf(t, c.files...)); fmt.Sprint(j.Name(), " ", j.members) != c.want {
			t.Errorf("%s: got %s %v, want %s", name, j.Name(), j.members, c.want)
		}
	}
}

func TestATeamIsPackedWithTheVersionsThatItAsksFor(t *testing.T) {
	folder := t.TempDir()
	for name, files := range map[string][]string{
		"a.Pair_3.jar":  {"a/Pair.team", pair, "a/Mate.class", ""},
		"a.Bot_1.0.jar": {"a/Bot.properties", bot, "a/Bot.class", ""},
		"a.Bot_2.0.jar": {"a/Bot.properties", bot + "robot.version=2.0", "a/Bot.class", ""},
	} {
		if err := os.WriteFile(filepath.Join(folder, name), jarOf(t, files...), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	jars := Open(folder)
	file, err := jars.Pack(jars[2])
	if packed := string(file.Data); err != nil || !strings.Contains(packed, "a.Bot_1.0.jar") || strings.Contains(packed, "a.Bot_2.0.jar") {
		t.Errorf("got %q, %v", packed, err)
	}
}

func FuzzJar(f *testing.F) {
	f.Add(jarOf(f, "a/Pair.team", pair, "a.jar", string(jarOf(f, "a/Bot.properties", bot, "a/Bot.class", ""))), "")
	f.Add([]byte{}, bot+pair)
	f.Fuzz(func(t *testing.T, jar []byte, text string) {
		// Checksums keep most changes to a jar from reaching its texts, so those are also packed afresh.
		for _, data := range [][]byte{jar, jarOf(t, "a/Bot.properties", text), jarOf(t, "a/Pair.team", text)} {
			j := Jar{path: "x.jar"}
			j.describe(data)
			if name := j.Name(); name == "" || !utf8.ValidString(name) || utf8.RuneCountInString(name) > maxName {
				t.Fatalf("a server would not take the name %q", name)
			}
		}
	})
}
