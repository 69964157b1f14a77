package server_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/driver"
	"github.com/ringside-judge/ringside/internal/server"
	"github.com/ringside-judge/ringside/internal/services"
	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/internal/testenv/testdb"
	"github.com/ringside-judge/ringside/judge/sandbox"
	"github.com/ringside-judge/ringside/store"
	"github.com/ringside-judge/ringside/store/storetest"
)

// shortBeat makes leases run out in two seconds.
const shortBeat = 400 * time.Millisecond

// cluster is real processes of the binary, which share a data folder.
type cluster struct {
	site
	env       []string
	beat      time.Duration
	processes []*exec.Cmd
	// owners are the labels of all sandboxes that they may have made.
	owners map[string]bool
}

func newCluster(t *testing.T, dir string, beat time.Duration, env ...string) *cluster {
	testenv.NeedDocker(t)
	port, err := services.FreePort(t.Context())
	storetest.Check(t, err)
	c := &cluster{site: visit(t, "http://127.0.0.1:"+port), beat: beat, owners: map[string]bool{}}
	c.dir = dir
	c.env = slices.Concat(os.Environ(), []string{"RINGSIDE_ADMIN_TOKEN=" + adminToken, "RINGSIDE_DATABASE_URL=", "RINGSIDE_REDIS_URL="}, env)
	t.Cleanup(func() {
		for _, p := range c.processes {
			_ = p.Process.Kill()
			_ = p.Wait()
		}
	})
	return c
}

func (c *cluster) run(arguments ...string) *exec.Cmd {
	p := exec.Command(testenv.Binary(c.t), append(arguments, "--data", c.dir, "--beat", c.beat.String(), "--log-level", "warn")...)
	p.Env, p.Stderr, p.SysProcAttr = c.env, c.t.Output(), &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	storetest.Check(c.t, p.Start())
	c.processes = append(c.processes, p)
	return p
}

func (c *cluster) serve(workers string) *exec.Cmd {
	p := c.run("serve", "--addr", strings.TrimPrefix(c.URL, "http://"), "--workers", workers, "--ladder=false", "--samples=false")
	c.awaitHealth()
	return p
}

func (c *cluster) awaitHealth() {
	c.until("the server answers", func() bool {
		_, err := c.Fetch(c.ctx, "/healthz")
		return err == nil
	})
}

func (c *cluster) kill(p *exec.Cmd) {
	c.containers()
	storetest.Check(c.t, p.Process.Kill())
	_ = p.Wait()
}

func (c *cluster) containers() (ids []string) {
	entries, _ := os.ReadDir(filepath.Join(c.dir, "sandboxes"))
	for _, entry := range entries {
		c.owners[entry.Name()] = true
	}
	listing := exec.Command("docker", "ps", "-a", "--filter", "label="+sandbox.OwnerLabel, "--format", `{{.ID}} {{.Label "`+sandbox.OwnerLabel+`"}}`)
	for line := range strings.Lines(string(sure(listing.Output())(c.site))) {
		if id, owner, _ := strings.Cut(strings.TrimSpace(line), " "); c.owners[owner] {
			ids = append(ids, id)
		}
	}
	return ids
}

// weather strikes once a ranked series is under way, and waits for its end.
func (c *cluster) weather(games int, robots []int64, name string, strike func()) {
	id, began := c.series(games, true, robots...), time.Now()
	c.until("the series has begun", func() bool { return c.played(id) > 0 })
	played := c.played(id)
	strike()
	c.until("the series has ended", func() bool {
		series, err := driver.Get[wire.Series](c.ctx, c.Driver, "/series/%d", id)
		return err == nil && series.Status != wire.Running
	})
	c.finish(id)
	c.t.Logf("%s after %d of %d matches; all done in %s", name, played, games, time.Since(began).Round(time.Millisecond))
}

// audit stops all with SIGTERM, and checks that every match counted once and left nothing behind.
func (c *cluster) audit(databaseURL string, games int) {
	c.containers()
	for _, p := range c.processes {
		if p.ProcessState == nil {
			storetest.Check(c.t, p.Process.Signal(syscall.SIGTERM))
			storetest.Check(c.t, p.Wait())
		}
	}
	c.until("no container is left", func() bool { return len(c.containers()) == 0 })
	db := sure(store.Open(c.ctx, store.Config{URL: databaseURL, Dir: c.dir}))(c.site)
	defer db.Close()
	if n := storetest.CheckRatings(c.t, db); n != games {
		c.t.Errorf("%d matches were rated, want %d", n, games)
	}
	numbers, repeats := map[string]bool{}, 0
	for _, m := range storetest.Matches(c.t, db) {
		if m.Status != store.Finished || m.Seats[0].Fault != nil || m.Seats[1].Fault != nil || len(sure(db.Replay(c.ctx, m.ID))(c.site)) == 0 {
			c.t.Errorf("match %d is %+v", m.ID, m)
		}
		if repeats += m.Attempt; m.SeriesID != nil {
			numbers[fmt.Sprint(*m.SeriesID, m.Number)] = true
		}
	}
	c.t.Logf("%d attempts were repeated", repeats)
	if len(numbers) != games {
		c.t.Errorf("%d different games, want %d", len(numbers), games)
	}
}

func TestChaos(t *testing.T) {
	t.Parallel()
	chaos(t, 100, shortBeat)
}

func TestSoakChaos(t *testing.T) {
	testenv.Soak(t)
	chaos(t, 715, server.DefaultBeat)
}

func chaos(t *testing.T, gamesEach int, beat time.Duration) {
	postgres, cache := testdb.Postgres(t), testdb.Redis(t)
	c := newCluster(t, t.TempDir(), beat, "RINGSIDE_DATABASE_URL="+postgres.URL, "RINGSIDE_REDIS_URL="+cache.URL)
	api := c.serve("0")
	worker := func() *exec.Cmd { return c.run("worker", "--workers", "1") }
	workers := []*exec.Cmd{worker(), worker(), worker()}
	db := storetest.Open(t, postgres.URL)
	listed := func(p *exec.Cmd) bool {
		return slices.ContainsFunc(sure(db.Workers(c.ctx))(c.site), func(w store.Worker) bool {
			return strings.HasSuffix(w.Name, fmt.Sprint("/", p.Process.Pid)) && w.Trouble == ""
		})
	}
	robots := []int64{c.enterSample("sweeper.c"), c.enterSample("random.c")}
	c.until("all workers are ready", func() bool { return listed(workers[0]) && listed(workers[1]) && listed(workers[2]) })
	restart := func(service *services.Service) {
		service.Stop()
		time.Sleep(beat)
		storetest.Check(t, service.Start(c.ctx))
	}
	disasters := []struct {
		name   string
		strike func()
	}{
		{"a worker killed", func() {
			c.kill(workers[0])
			c.until("its lease has run out", func() bool { return !listed(workers[0]) })
			workers[0] = worker()
		}},
		{"a worker frozen past its lease", func() {
			storetest.Check(t, workers[1].Process.Signal(syscall.SIGSTOP))
			c.until("its lease has run out", func() bool { return !listed(workers[1]) })
			storetest.Check(t, workers[1].Process.Signal(syscall.SIGCONT))
			c.until("it is back", func() bool { return listed(workers[1]) })
		}},
		{"the API killed", func() {
			c.kill(api)
			api = c.serve("0")
		}},
		{"Redis emptied", func() {
			client := redis.NewClient(sure(redis.ParseURL(cache.URL))(c.site))
			defer client.Close()
			storetest.Check(t, client.FlushAll(c.ctx).Err())
		}},
		{"Redis restarted", func() { restart(cache) }},
		{"sandboxes removed", func() { _ = exec.Command("docker", append([]string{"rm", "-f"}, c.containers()...)...).Run() }},
		{"PostgreSQL restarted", func() {
			restart(postgres)
			c.awaitHealth()
		}},
	}
	for _, d := range disasters {
		c.weather(gamesEach, robots, d.name, d.strike)
	}
	c.audit(postgres.URL, gamesEach*len(disasters))
}

func TestTheEmbeddedServerIsKilled(t *testing.T) {
	t.Parallel()
	killEmbedded(t, 2)
}

func TestSoakTheEmbeddedServerIsKilled(t *testing.T) {
	testenv.Soak(t)
	killEmbedded(t, 25)
}

func killEmbedded(t *testing.T, times int) {
	const games = 200
	c := newCluster(t, t.TempDir(), server.DefaultBeat)
	p := c.serve("2")
	robots := []int64{c.enterSample("sweeper.c"), c.enterSample("random.c")}
	for range times {
		c.weather(games, robots, "killed", func() {
			time.Sleep(rand.N(100 * time.Millisecond))
			c.kill(p)
			p = c.serve("2")
		})
	}
	c.audit("", games*times)
}

func TestTheEmbeddedServersDiskFills(t *testing.T) {
	t.Parallel()
	const games = 200
	dir := t.TempDir()
	if err := syscall.Mount("tmpfs", dir, "tmpfs", 0, "size=200m,mode=700"); err != nil {
		t.Skipf("a small disk takes the right to mount one: %v", err)
	}
	t.Cleanup(func() { _ = syscall.Unmount(dir, syscall.MNT_DETACH) })
	c := newCluster(t, dir, shortBeat)
	c.serve("2")
	robots := []int64{c.enterSample("sweeper.c"), c.enterSample("random.c")}
	var late wire.Robot
	c.weather(games, robots, "the disk filled", func() {
		late = sure(c.Upload(c.ctx, "/robots", "late", "late.c", sure(os.ReadFile("../../examples/fruitwar/dodger.c"))(c.site)))(c.site)
		filler := filepath.Join(dir, "filler")
		if os.WriteFile(filler, make([]byte, 200<<20), 0o600) == nil {
			t.Fatal("the disk did not fill")
		}
		c.until("the worker has noticed", func() bool {
			_, err := c.Fetch(c.ctx, "/readyz")
			return err != nil
		})
		time.Sleep(6 * shortBeat)
		storetest.Check(t, os.Remove(filler))
	})
	if late = sure(c.Judged(c.ctx, late.ID))(c.site); late.Status != wire.Active {
		t.Errorf("the robot that was building is %+v", late)
	}
	c.audit("", games)
}
