package server_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/ringside-judge/ringside/api/client"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine/replay"
	"github.com/ringside-judge/ringside/internal/collection"
	"github.com/ringside-judge/ringside/internal/driver"
	"github.com/ringside-judge/ringside/internal/standin"
	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/judge/dispatch"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/source"
	"github.com/ringside-judge/ringside/store/storetest"
)

// scales builds nothing, and takes a jar's comment for its code size.
type scales struct{ standin.Sandboxes }

func (scales) Build(_ context.Context, _ string, src *source.Source) (*program.Program, error) {
	var packed bytes.Buffer
	files := tar.NewWriter(&packed)
	err := files.AddFS(fstest.MapFS{".about": {Data: regexp.MustCompile(`code_size = \d+`).Find(src.Archive)}})
	err = errors.Join(err, files.Close())
	return program.New(src.Language, packed.Bytes(), ""), err
}

// jarFolder holds two versions each of n/2 robots, of 100, 200, 300... bytes.
func jarFolder(t *testing.T, n int) collection.Collection {
	t.Helper()
	folder := t.TempDir()
	for i := range n {
		var packed bytes.Buffer
		jar := zip.NewWriter(&packed)
		for name, text := range map[string]string{"Bot.class": "", "Bot.properties": fmt.Sprintf("robot.classname=p%d.Bot\r\nrobot.version=1.%d\r\n", i/2, i%2)} {
			file, err := jar.Create(fmt.Sprintf("p%d/%s", i/2, name))
			storetest.Check(t, err)
			_, _ = io.WriteString(file, text)
		}
		storetest.Check(t, errors.Join(jar.SetComment(fmt.Sprintf("code_size = %d ", 100*(i+1))), jar.Close()))
		storetest.Check(t, os.WriteFile(filepath.Join(folder, fmt.Sprintf("%03d.jar", i)), packed.Bytes(), 0o600))
	}
	return collection.Open(folder)
}

func (s site) importJars(jars collection.Collection, report func(collection.Entry) error) error {
	server := sure(client.New(s.URL, s.Token, io.Discard))(s)
	return jars.Import(s.ctx, server, sure(server.Arena(s.ctx, "rumble"))(s), report)
}

func (s site) table(arena string) []wire.Standing {
	return sure(driver.Get[wire.List[wire.Standing]](s.ctx, s.Driver, "/arenas/%s/leaderboard?limit=%d", arena, wire.MaxLimit))(s).Items
}

func TestImportIntoRumbles(t *testing.T) { rumbleOf(t, 20) }

func rumbleOf(t *testing.T, robots int) {
	t.Helper()
	var remembered atomic.Int64
	config := quick()
	config.Ladder, config.Sandboxes = dispatch.Settling, scales{}
	config.Play = func(ctx context.Context, l match.Launcher, spec match.Spec) (*match.Record, error) {
		record, err := standin.Wait(0)(ctx, l, spec)
		for _, seat := range spec.Seats {
			if seat.Data != nil && (string(seat.Data) != seat.Name || spec.Seats[0].Name == spec.Seats[1].Name) {
				t.Errorf("%s starts with the data %q against %s", seat.Name, seat.Data, spec.Seats[1].Name)
			}
			if remembered.Add(int64(len(seat.Data))); err == nil {
				record.Result.Saved = append(record.Result.Saved, []byte(seat.Name))
				record.Result.Figures = append(record.Result.Figures, map[string]float64{"rounds": 4, "firsts": 1})
			}
		}
		if err == nil {
			record.Replay, err = replay.NewWriter(replay.Header{Game: "tanks", Seats: []string{"a", "b"}}).Close(record.Result)
		}
		return record, err
	}
	onBothBackends(t, config, func(s site) {
		sure(driver.Post[wire.List[wire.Arena]](s.ctx, s.Driver, "/games/tanks/rumbles", nil))(s)
		jars, interrupted := jarFolder(t, robots), errors.New("interrupted")
		if err := s.importJars(jars, func(collection.Entry) error { return interrupted }); !errors.Is(err, interrupted) {
			s.t.Fatal(err)
		}
		known := 0
		storetest.Check(s.t, s.importJars(jars, func(e collection.Entry) error {
			if e.Known {
				known++
			}
			if e.Failed() || e.Robot.Version != 1 || !strings.Contains(e.Robot.Name, ".Bot 1.") {
				return fmt.Errorf("the second import gave %+v", e)
			}
			return nil
		}))
		if known == 0 || known == robots {
			s.t.Errorf("the second import knew %d of %d jars", known, robots)
		}
		for arena, want := range map[string]int{"rumble": robots, "rumble-mini": 14, "rumble-micro": 7, "rumble-nano": 2} {
			s.until("every pairing of "+arena+" is played", func() bool {
				table := s.table(arena)
				for _, row := range table {
					if row.Rumble.Pairings != want-1 || row.Rumble.Survival < 24.99 || row.Rumble.Survival > 25.01 {
						return false
					}
				}
				return len(table) == min(want, wire.MaxLimit)
			})
		}
		for _, m := range sure(s.Matches(s.ctx, "arena=rumble-nano"))(s) {
			if m.Kind != "ladder" {
				s.t.Errorf("a class played a %s", m.Kind)
			}
		}
		played := sure(driver.Get[wire.List[wire.Match]](s.ctx, s.Driver, "/matches?arena=rumble&status=finished&limit=1"))(s).Items[0]
		if played.Seats[1].Figures["rounds"] != 4 || remembered.Swap(0) == 0 {
			s.t.Errorf("no robot got its saved data back, or figures are missing from %+v", played)
		}
		for path, want := range map[string]string{"/arenas/rumble": ">APS<", fmt.Sprint("/matches/", played.ID): "In figures", fmt.Sprint("/robots/", played.Seats[0].RobotID): "Code size"} {
			if page := s.page(path); !strings.Contains(page, want) {
				s.t.Errorf("%s lacks %q", path, want)
			}
		}
	})
}

func (s site) page(path string) string {
	response, err := http.Get(s.URL + path)
	storetest.Check(s.t, err)
	defer response.Body.Close()
	return string(sure(io.ReadAll(response.Body))(s))
}

func TestSoakRumbleOf300(t *testing.T) {
	testenv.Soak(t)
	rumbleOf(t, 300)
}
