package roster

import (
	"slices"
	"strings"
	"testing"
)

func TestSavedFormsGiveTheSamePeople(t *testing.T) {
	want := []Person{{"007", "Zoë Ash", "z@example.org", "Red"}, {"8", "Birch, Al", "", "Red"}}
	for name, file := range map[string]string{
		"plain":            "id,name,email,team\n007,Zoë Ash,z@example.org,Red\n8,\"Birch, Al\",,Red",
		"European Excel":   "sep=;\r\nStudent ID;Name;E-Mail;Group\r\n007;Zo\xeb Ash;z@example.org;Red\r\n8;Birch, Al;;red\r\n;;;\r\n----;;;\r\n",
		"title, mark, tab": "\ufeffStudent\n\nTeam\tID\tNotes\tName\tEmail\n Red \t=\"007\"\tx\tZoë\u00a0Ash\tz@example.org\nRed\t8\t\tBirch, Al\n",
		"pasted together":  "id,name,email,Team No.,notes\n007,Zoë Ash,z@example.org,Red,\"two\nlines\"\nID,Name,Email,Team No.\n007,Zoë Ash,z@example.org,Red\n8,\"Birch, Al\",,Red,5\" tall",
		"two name columns": "ID number,First name,Surname,Email address,Team\r'007,Zoë,Ash,z@example.org,Red\r8,\"Birch,\",Al,,Red\r",
	} {
		if got, err := Parse([]byte(file)); err != nil || !slices.Equal(got.People, want) || !got.HasTeams {
			t.Errorf("%s: got %q, %v", name, got.People, err)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for file, cause := range map[string]string{
		"1,Ash\n2,Birch":               "no header",
		"id,notes\n1,\"late\n2,\n3,\n": "line 2 has a quote",
		"name\nAl Ash\nAl Ash":         "line 3 has the name",
		"id,name\n":                    "nobody",
		"id,name\n1,Ash\n1,Birch":      "line 3",
		"id,name\n1,Birch, Al":         "quotes",
		"id,name\n1.23457E+11,Ash":     "rounded",
		"PK\x03\x04[Content_Types]":    "save it as CSV",
	} {
		if _, err := Parse([]byte(file)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", file, err, cause)
		}
	}
}

func TestNamesThatLookLikeHeadingsArePeople(t *testing.T) {
	want := []Person{{ID: "student1"}, {ID: "login2"}}
	if got, err := Parse([]byte("username\nstudent1\nlogin2\n")); err != nil || !slices.Equal(got.People, want) || got.HasTeams {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAGradebooksExport(t *testing.T) {
	const file = "Student,SIS User ID,SIS Login ID,Lab 1\n  Points Possible,,,10\n\"Ash, Zoë\",1001,zash,9\n\"Birch, Al\",,abirch,\n"
	want := []Person{{ID: "1001", Name: "Ash, Zoë"}, {ID: "abirch", Name: "Birch, Al"}}
	if got, err := Parse([]byte(file)); err != nil || !slices.Equal(got.People, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}
