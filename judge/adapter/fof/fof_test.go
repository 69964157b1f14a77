package fof

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/ringside-judge/ringside/engine/fortress"
)

// field has, as the real Red sees them, a Serpent on (50,20), an Ogre on (50,21) and a hidden Blue flag on (31,21).
func field(t testing.TB) *fortress.Position {
	rules, err := fortress.BuiltinMap("Courtyard")
	if err != nil {
		t.Fatal(err)
	}
	rules.Rounds = 5000
	view, err := fortress.NewPosition(rules, []fortress.Piece{
		{ID: 4821, Seat: 1, At: fortress.Square{49, 20}, Rank: fortress.Serpent},
		{ID: 4822, Seat: 1, At: fortress.Square{49, 19}, Rank: 2, Revealed: true},
		{ID: 1377, Seat: 0, At: fortress.Square{30, 19}},
	})
	if err != nil {
		t.Fatal(err)
	}
	return view
}

func TestCommands(t *testing.T) {
	view := field(t)
	const plain = `<Root><Command FlagID='4821' Direction='W' SerpentJump='03'/></Root>`
	west3 := []int{46, 20}
	for text, want := range map[string][]int{
		plain:                               west3,
		strings.ReplaceAll(plain, "'", `"`): west3,
		strings.ToLower(plain):              west3,
		"\ufeff" + plain + "\r\n":           west3,
		"<?xml version='1.0'?>\r\n<root>\r\n <Command SerpentJump = '3' Direction='W'\r\n FlagID='4821' ></Command>\r\n</root>": west3,
		strings.Replace(plain, "03", "00", 1):                                  {48, 20},
		strings.Replace(plain, "W", "N", 1):                                    {49, 17},
		`<Root><Command FlagID='4822' Direction='S' SerpentJump='<&'/></Root>`: {49, 20},
		`<Root><Command FlagID='4822' Direction='E' SerpentJump='07'/></Root>`: {50, 19},
		strings.Replace(plain, "03", "XX", 1):                                  nil,
		strings.Replace(plain, "'W'", "''", 1):                                 nil,
		strings.Replace(plain, "4821", "9999", 1):                              nil,
		"<Root></Root>":                         nil,
		plain + strings.Repeat(" ", maxCommand): nil,
	} {
		order := lens{view.Rules, 1}.order([]byte(text), view)
		if !finished([]byte(text)) || !reflect.DeepEqual(order.To, want) || (order.Unreadable != "") != (want == nil) {
			t.Errorf("%.90q gave %+v, want %v", text, order, want)
		}
	}
	if finished([]byte(strings.TrimSuffix(plain, ">"))) {
		t.Error("a file without its closing tag counts as finished")
	}
	if order := (lens{view.Rules, 0}).order([]byte(`<Root><Command FlagID='1377' Direction='W'/></Root>`), view); !reflect.DeepEqual(order.To, []int{31, 19}) {
		t.Errorf("the real Blue does not advance with W: %+v", order)
	}
}

func TestEveryHarnessSeesItselfAsRed(t *testing.T) {
	view := field(t)
	events := []fortress.Move{{Seat: 0, ID: 1378, From: fortress.Square{48, 19}, To: fortress.Square{49, 19}, Result: fortress.Dies, Rank: 5, Defender: 2}}
	for seat, wanted := range [][]string{{
		"<Map X='50' Y='20' Terrain='Grass' FlagID='1377' Army='Red' ",
		"<Map X='31' Y='21' Terrain='Grass' FlagID='4821' Army='Blue' ",
		"<Event Army='Red' FlagID='1378' Direction='W' ",
	}, {
		"<Root>\n<LastMove Success='True'/>\n<MapGrid>\n<Map X='1' Y='1' Terrain='Stone' FlagID='0' Army='None' Rank='None' Revealed='False'/>\n<Map X='1' Y='2' ",
		"<Map X='50' Y='21' Terrain='Grass' FlagID='4822' Army='Red' Rank='Ogre' Revealed='True'/>\n",
		"<Map X='31' Y='21' Terrain='Grass' FlagID='1377' Army='Blue' Rank='Unknown' Revealed='False'/>\n",
		"<Map X='80' Y='40' Terrain='Stone' FlagID='0' Army='None' Rank='None' Revealed='False'/>\n</MapGrid>\n<Turn Number='7' Limit='5000'/>\n" +
			"<Event Army='Blue' FlagID='1378' Direction='E' Distance='1' Result='Dies' Attacker='Imp' Defender='Ogre'/>\n</Root>\n",
	}} {
		text := string(newInputWriter(lens{view.Rules, seat}).write(view, true, 7, events))
		for _, want := range wanted {
			if !strings.Contains(text, want) || strings.Count(text, "<Map ") != 3200 {
				t.Errorf("seat %d is not sent %s", seat, want)
			}
		}
	}
}

func TestControl(t *testing.T) {
	own := field(t).MapFile
	for control, want := range map[string]string{
		"Narrow Pass.map\nNone\n0\n":                         `{"field":"Narrow Pass.map","map":"own"}`,
		"\ufeffnarrow pass.MAP \r\n\"Old.sav\"\r\n 1 ":       `{"field":"narrow pass.MAP","map":"own","save":"saved"}`,
		`C:\Games\FoF\Narrow Pass.map` + "\r\nnone\r\n0\r\n": `{"field":"C:\\Games\\FoF\\Narrow Pass.map","map":"own"}`,
		"Courtyard.map\nNone\n0":                             `{"field":"Courtyard.map","map":""}`,
		"Lost.map\nNone\n0":                                  "Control.ini, line 1",
		"Courtyard.map\nLost.sav\n0":                         "Control.ini, line 2",
	} {
		dir := t.TempDir()
		for name, text := range map[string]string{"control.ini": control, "Narrow Pass.map": "own", "Old.sav": "saved"} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		folder, err := OpenFolder(dir)
		if err != nil {
			t.Fatal(err)
		}
		settings, err := folder.AwaitControl(t.Context())
		got, _ := json.Marshal(settings)
		if err != nil {
			got = []byte(err.Error())
		}
		if !strings.HasPrefix(string(got), want) {
			t.Errorf("%q gave %s, want %s", control, got, want)
		}
		if left, _ := folder.read("Courtyard.map", fortress.MaxFile); strings.HasPrefix(control, "Courtyard") && string(left) != own {
			t.Error("the built-in map was not put into the folder")
		}
		_ = folder.Close()
	}
}

func FuzzCommand(f *testing.F) {
	view := field(f)
	f.Add([]byte(`<Root><Command FlagID='4821' Direction='W' SerpentJump='03'/></Root>`))
	f.Fuzz(func(t *testing.T, file []byte) {
		if order := (lens{view.Rules, 1}).order(file, view); finished(file) && (order.Unreadable == "") == (order.To == nil) {
			t.Errorf("got %+v", order)
		}
	})
}
