package api

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/libtnb/sqlite"
	"gorm.io/driver/postgres"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/internal/testenv/testdb"
	"github.com/ringside-judge/ringside/store"
)

// fill makes {R} users with a robot each, and 100 matches for each robot, all in arena 1.
// A tenth of the matches are in series of 100, and one in 50 has a fault.
const fill = `
CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {R} * 100) SELECT i FROM n;
INSERT INTO users (name, created_at) SELECT 'player' || i, {now} FROM n WHERE i <= {R};
INSERT INTO audit_entries (created_at, actor, action, target, detail) SELECT {now}, 'admin', 'create user', 'user ' || i, '' FROM n WHERE i <= {R};
INSERT INTO sources VALUES ('h', 'c', '', 'json', '');
INSERT INTO robots (arena_id, owner_id, name, version, language, source_hash, status, published, rating, wins, losses, tenure, created_at)
	SELECT 1, i + 1, 'Robot' || i, 1, 'c', 'h', CASE WHEN i % 10 < 6 THEN 'active' WHEN i % 10 < 9 THEN 'exceptional' ELSE 'retired' END,
	i % 2 = 0, 1000 + i * 7919 % 1000, 100, 100, 1, {now} FROM n WHERE i <= {R} ORDER BY i;
INSERT INTO series (arena_id, owner_id, kind, status, robots, games, scheduled, played, seed, created_at)
	SELECT 1, i + 1, 'series', 'finished', '[1,2]', 100, 100, 100, i, {now} FROM n WHERE i <= {R} / 10;
INSERT INTO matches (arena_id, kind, series_id, seed, status, ranked, seq, turns, created_at, finished_at)
	SELECT 1, 'ladder', CASE WHEN (i - 1) % 1000 < 100 THEN (i - 1) / 1000 + 1 END, i, 'finished', TRUE, i, 150, {now}, {now} FROM n ORDER BY i;
INSERT INTO seats (match_id, seat, robot_id, score, place, seq, rating_before, rating_after, fault)
	SELECT i, seat, (i + seat * (1 + i / {R} % 25)) % {R} + 1, 300 - 300 * seat, seat + 1, i, 1500, 1515 - 30 * seat,
	CASE WHEN i % 50 = 0 AND seat = 1 THEN '{"kind":"crash","turn":3}' END FROM n CROSS JOIN (SELECT 0 AS seat UNION ALL SELECT 1) AS seats;
INSERT INTO records (robot_id, opponent_id, wins, draws, losses) SELECT a.id, (a.id + b.id - 27 + {R}) % {R} + 1, 2, 0, 2 FROM robots a CROSS JOIN robots b WHERE b.id <= 51 AND b.id <> 26;
UPDATE arenas SET last_seq = {R} * 100 WHERE id = 1`

// crowded is a server with so many robots, and the names of some things in it.
type crowded struct {
	*site
	names   *strings.Replacer
	callers map[string]*client
}

func crowd(t *testing.T, url string, robots int) crowded {
	dir := t.TempDir()
	database, err := store.Open(t.Context(), store.Config{URL: url, Dir: dir})
	check(t, err)
	t.Cleanup(func() { _ = database.Close() })
	check(t, database.EnsureArenas(t.Context()))
	s := newSite(t, database)

	// Foreign keys are not checked, which would take most of the time. PostgreSQL gathers statistics by itself within a minute.
	dialect, script := postgres.Open(url), "SET session_replication_role = replica;"+fill+"; ANALYZE"
	if url == "" {
		dialect, script = sqlite.Open(filepath.Join(dir, store.SQLiteFile)), "PRAGMA synchronous = OFF; PRAGMA cache_size = -500000;"+fill
	}
	db, err := gorm.Open(dialect, &gorm.Config{Logger: logger.Discard})
	check(t, err)
	pool, _ := db.DB()
	pool.SetMaxOpenConns(1)
	for statement := range strings.SplitSeq(strings.NewReplacer("{R}", f("%d", robots), "{now}", "CURRENT_TIMESTAMP").Replace(script), ";") {
		check(t, db.Exec(statement).Error)
	}
	check(t, pool.Close())

	user := s.user()
	own := user.robot()
	s.admin.ok("POST /arenas", `{"name":"quiet","game":"fruitwar"}`)
	user.built("POST /robots", s.upload("quiet"))
	user.series(1, own, own)
	middle := call[wire.List[wire.Standing]](user, f("GET /arenas/fruitwar/leaderboard?limit=%d", min(robots/10, wire.MaxLimit)), nil)
	return crowded{s, strings.NewReplacer(
		"{own}", f("%d", own.ID), "{user}", f("%d", user.ID), "{match}", f("%d", s.play(own, wire.Robot{ID: 1}, 300, 0)),
		"{rung}", *middle.Next, "{middle}", f("%d", robots*50),
	), map[string]*client{"nobody": s.nobody, "user": user, "admin": s.admin}}
}

// took is how long one request takes, without the network.
func (c crowded) took(who, path string) time.Duration {
	request, answer := httptest.NewRequestWithContext(c.t.Context(), http.MethodGet, c.names.Replace(path), nil), httptest.NewRecorder()
	request.Header = c.callers[who].header
	start := time.Now()
	c.ServeHTTP(answer, request)
	if answer.Code != http.StatusOK {
		c.t.Errorf("%s as %s: status %d", path, who, answer.Code)
	}
	return time.Since(start)
}

// The paths that are timed, by caller. Those after a "~" are in the REST API.
var timed = map[string]string{
	"nobody": `/ /arenas /arenas/fruitwar /arenas/fruitwar/matches /arenas/fruitwar/head-to-head /arenas/quiet /arenas/quiet/matches
		/robots/1 /robots/1/matches /matches/{match} /series/1 /library
		~/arenas ~/arenas/fruitwar/leaderboard ~/arenas/fruitwar/leaderboard?cursor={rung} ~/arenas/fruitwar/head-to-head
		~/robots ~/robots?arena=quiet ~/robots?published=true ~/robots?published=true&arena=quiet ~/robots?arena=fruitwar&status=active ~/robots?arena=quiet&status=active
		~/robots?name=Robot1 ~/robots/1 ~/robots/1/ratings ~/robots/1/records ~/series/1 ~/series/1/records
		~/matches ~/matches?cursor={middle} ~/matches?robot=1 ~/matches?series=1 ~/matches?series=1&robot=2 ~/matches?robot=1&status=finished ~/matches?robot=1&status=running
		~/matches?arena=fruitwar&status=finished ~/matches?arena=quiet&status=finished ~/matches?arena=fruitwar&status=running ~/matches/{match}`,
	"user": `/ /my/robots /my/series /my/account /arenas/fruitwar /arenas/fruitwar/upload /robots/1 /robots/{own} /matches/{match}
		~/matches ~/matches?robot={own} ~/robots?owner={user} ~/robots?drafts=true ~/series ~/tokens`,
	"admin": `/admin /admin/robots /admin/faults /admin/users /admin/users/2 /admin/audit /admin/invites /admin/arenas /admin/arenas/fruitwar
		~/queue ~/faults ~/users ~/users?name=player1 ~/audit ~/matches?status=parked ~/robots?status=exceptional ~/robots?status=banned ~/robots?held=true`,
}

// compare takes the best of several turns on each side, since noise only ever adds time.
func compare(t *testing.T, small, large crowded, who, path string) {
	const turns, noisyTurns, most = 15, 100, 3
	path = strings.Replace(path, "~", prefix, 1)
	a, b := time.Hour, time.Hour
	for turn := 0; turn < turns || turn < noisyTurns && b > 2*a; turn++ {
		a, b = min(a, small.took(who, path)), min(b, large.took(who, path))
	}
	report := t.Logf
	if b > most*a {
		report = t.Errorf
	}
	report("%6.2fx %8.2f ms  %s %s", float64(b)/float64(a), b.Seconds()*1000, who, path)
}

func TestSoakScale(t *testing.T) {
	testenv.Soak(t)
	testdb.Each(t, func(t *testing.T, url string) {
		small := crowd(t, url, 100)
		if url != "" {
			url = testdb.URL(t)
		}
		large := crowd(t, url, 10_000)
		for who, paths := range timed {
			for _, path := range strings.Fields(paths) {
				compare(t, small, large, who, path)
			}
		}
		for _, c := range []crowded{small, large} {
			c.admin.ok("PATCH /arenas/fruitwar", `{"private":true}`)
		}
		for _, path := range []string{"/?hidden", "/library?hidden", "~/matches?hidden", "~/robots?hidden"} {
			compare(t, small, large, "nobody", path)
		}
	})
}
