package web

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/ringside-judge/ringside/api/wire"
)

func TestComplaintsFindTheFailingLine(t *testing.T) {
	tests := map[string]struct{ file, log, want string }{
		"javac":          {"Bot.java", "./Bot.java:7: error: ';' expected\n    int x\n         ^\n1 error\n", "7 error: ';' expected"},
		"gcc":            {"robot.c", "robot.c: In function 'main':\nrobot.c:3:1: warning: unused\nrobot.c:12:5: error: 'x' undeclared\nrobot.c:12:5: note: once", "12 error: 'x' undeclared"},
		"go":             {"main.go", "# robot\n./main.go:9:2: undefined: x", "9 undefined: x"},
		"rustc":          {"src/main.rs", "error[E0425]: cannot find value `x`\n --> src/main.rs:4:5\n  |", "4 error[E0425]: cannot find value `x`"},
		"python":         {"bot.py", "  File \"/robot/bot.py\", line 5\n    def f(\n         ^\nSyntaxError: '(' was never closed", "5 SyntaxError: '(' was never closed"},
		"node":           {"bot.js", "/tmp/src/bot.js:2\nlet = ;\n      ^\n\nSyntaxError: Unexpected token ';'", "2 SyntaxError: Unexpected token ';'"},
		"java trace":     {"my/Bot.java", "java.lang.ArithmeticException: / by zero\n\tat my.Bot.strategy(Bot.java:21)\n\tat fruitwar.Launcher.main(Launcher.java:40)", "21 java.lang.ArithmeticException: / by zero"},
		"the SDK's file": {"bot.py", "  File \"/opt/sdk/robot.py\", line 5, in run", ""},
	}
	for name, test := range tests {
		got := ""
		for _, line := range complaints(test.log, []wire.File{{Path: "README.md"}, {Path: test.file}}) {
			if line.Line > 0 && line.File == 1 {
				got += fmt.Sprint(line.Line, " ", line.Says)
			}
		}
		if got != test.want {
			t.Errorf("%s: marked %q, want %q", name, got, test.want)
		}
	}
}

func TestChartHoldsAnyValues(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.SliceOfN(rapid.Float64Range(-1e6, 1e6), 1, 20).Draw(t, "values")
		c := newChart(values, level{Value: values[0], Class: "pass"})
		if len(c.Levels) < 3 || len(c.Levels) > 8 {
			t.Fatalf("%d levels", len(c.Levels))
		}
		for _, l := range c.Levels {
			if math.IsNaN(l.Y) || l.Y < 0 || l.Y > 100 {
				t.Fatalf("level %v is outside the chart", l)
			}
		}
	})
}

func TestWords(t *testing.T) {
	now := time.Date(2027, 3, 10, 12, 0, 0, 0, time.UTC)
	for _, test := range [][2]string{
		{count(1234567), "1,234,567"}, {count(-123), "-123"}, {plural(1, "match", "matches"), "1 match"},
		{decimal(1515), "1515"}, {decimal(25.049), "25"}, {decimal(-0.001), "0"}, {signed(-15), "−15"}, {signed(0.456), "+0.46"},
		{relative(now.Add(-90*time.Second), now), "1 min ago"}, {relative(now.Add(7*24*time.Hour-time.Second), now), "in 7 days"},
		{relative(now.AddDate(-1, 0, 0), now), "10 Mar 2026"},
		{withCursor("/a?status=x&cursor=1", nil), "/a?status=x"}, {withCursor("/a", new("b&c")), "/a?cursor=b%26c"},
	} {
		if test[0] != test[1] {
			t.Errorf("got %q, want %q", test[0], test[1])
		}
	}
}

func FuzzComplaints(f *testing.F) {
	f.Add("  File \"/robot/a/b.py\", line 3\nNameError: x\nb.c:2:1: error: y", "a/b.py")
	f.Fuzz(func(t *testing.T, log, path string) {
		var texts []string
		for _, line := range complaints(log, []wire.File{{Path: "b.c"}, {Path: path}}) {
			if texts = append(texts, line.Text); line.File < 0 || line.File > 1 || line.Line < 0 {
				t.Errorf("%+v points nowhere", line)
			}
		}
		if got := strings.Join(texts, "\n"); got != strings.TrimRight(log, "\n") {
			t.Errorf("the log became %q", got)
		}
	})
}
