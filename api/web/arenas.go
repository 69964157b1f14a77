package web

import (
	"bytes"
	"errors"
	"html/template"
	"io/fs"
	"slices"

	"github.com/gin-gonic/gin"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
)

func (s *site) arenaRoutes(anyone, users routes) {
	anyone.get("/", s.home)
	anyone.get("/arenas", s.arenas)
	anyone.get("/arenas/:arena", s.leaderboard)
	anyone.get("/arenas/:arena/matches", s.arenaMatches)
	anyone.get("/arenas/:arena/head-to-head", s.headToHead)
	for _, topic := range []string{"tutorial", "rules", "protocol"} {
		anyone.get("/arenas/:arena/"+topic, s.guide(topic))
	}
	s.workshopRoutes(users)
}

// podium is an arena with its best robots.
type podium struct {
	Arena wire.Arena
	Game  engine.Info
	Best  []wire.Standing
}

func (s *site) podiums(l *loader, arenas []wire.Arena) []podium {
	podiums := make([]podium, len(arenas))
	for i, arena := range arenas {
		podiums[i] = podium{arena, s.gameOf(l, arena), s.standings(l, arena, wire.Page{Limit: 3}).Items}
	}
	return podiums
}

func (s *site) standings(l *loader, arena wire.Arena, page wire.Page) (list wire.List[wire.Standing]) {
	if l.err == nil {
		list, l.err = s.svc.Leaderboard(l.ctx, arena.Name, page)
	}
	return list
}

func (s *site) gameOf(l *loader, arena wire.Arena) engine.Info { return s.gameNamed(l, arena.Game) }

func (s *site) gameNamed(l *loader, name string) engine.Info {
	if game := load(l, s.svc.Rules, name); l.err == nil {
		return game.Info()
	}
	return engine.Info{}
}

func (s *site) latest(l *loader, arena wire.Arena) []wire.Match {
	return load(l, s.svc.Matches, wire.MatchFilter{Arena: arena.Name, Status: wire.Finished, Page: wire.Page{Limit: 7}}).Items
}

// home shows the first arena in full and a few of the others.
func (s *site) home(c *gin.Context) error {
	const others = 6
	l := newLoader(c)
	arenas := loadAll(l, s.svc.Arenas)
	if len(arenas) == 0 {
		return s.show(c, l, "arenas", gin.H{})
	}
	first := arenas[0]
	matches := s.latest(l, first)
	data := gin.H{
		"Arena": first, "Standings": s.standings(l, first, wire.Page{Limit: 8}).Items, "Matches": matches,
		"Others": s.podiums(l, arenas[1:min(len(arenas), 1+others)]), "Poll": pollIdle,
	}
	if match, ok := worthWatching(matches); ok && loadIfAllowed(l, s.svc.ReplayKept, match.ID) {
		data["Featured"] = match
		data["Player"], l.err = bareView(match).HTML()
	}
	return s.show(c, l, "home", data)
}

// worthWatching is the latest match with a winner and no fault, or else the latest.
func worthWatching(matches []wire.Match) (wire.Match, bool) {
	for _, match := range matches {
		if !slices.ContainsFunc(match.Seats, func(seat wire.Seat) bool { return seat.Fault != nil || outcome(match, seat) == "drew" }) {
			return match, true
		}
	}
	if len(matches) == 0 {
		return wire.Match{}, false
	}
	return matches[0], true
}

func (s *site) arenas(c *gin.Context) error {
	l := newLoader(c)
	return s.show(c, l, "arenas", gin.H{"Podiums": s.podiums(l, loadAll(l, s.svc.Arenas))})
}

// arenaHead is what all of an arena's pages show.
func (s *site) arenaHead(c *gin.Context, l *loader, tab string) (wire.Arena, gin.H) {
	arena := load(l, s.svc.Arena, c.Param("arena"))
	return arena, gin.H{"Arena": arena, "Game": s.gameOf(l, arena), "Tab": tab, "Runs": s.svc.Runs(l.ctx, arena.Name)}
}

func (s *site) leaderboard(c *gin.Context) error {
	l := newLoader(c)
	arena, data := s.arenaHead(c, l, "leaderboard")
	data["Standings"], data["Matches"], data["Poll"] = s.standings(l, arena, listPage(c)), s.latest(l, arena), pollIdle
	data["Running"] = load(l, s.svc.Matches, wire.MatchFilter{Arena: arena.Name, Status: wire.Running, Page: wire.Page{Limit: 2}}).Items
	return s.show(c, l, "leaderboard", data)
}

func (s *site) arenaMatches(c *gin.Context) error {
	l := newLoader(c)
	arena, data := s.arenaHead(c, l, "matches")
	data["Matches"] = load(l, s.svc.Matches, wire.MatchFilter{Arena: arena.Name, Page: listPage(c)})
	return s.show(c, l, "arena_matches", data)
}

func (s *site) headToHead(c *gin.Context) error {
	l := newLoader(c)
	arena, data := s.arenaHead(c, l, "head-to-head")
	data["Table"] = load(l, s.svc.HeadToHead, arena.Name)
	return s.show(c, l, "head_to_head", data)
}

// guide shows one of a game's Markdown pages.
func (s *site) guide(topic string) handler {
	return func(c *gin.Context) error {
		l := newLoader(c)
		arena, data := s.arenaHead(c, l, topic)
		game := s.gameOf(l, arena)
		data["Languages"] = s.languagesOf(arena, game)
		if l.err == nil {
			data["Text"], l.err = markdown(game.Assets, topic+".md")
		}
		return s.show(c, l, "guide", data)
	}
}

// markdown renders a file, or nothing if the game has none of that name.
func markdown(files fs.FS, name string) (template.HTML, error) {
	if files == nil {
		return "", nil
	}
	text, err := fs.ReadFile(files, name)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	var out bytes.Buffer
	tables := extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)) // the policy allows no style attribute
	err = goldmark.New(goldmark.WithExtensions(tables)).Convert(text, &out)
	return template.HTML(out.String()), err //nolint:gosec // goldmark drops raw HTML and unsafe links
}
