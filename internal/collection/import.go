package collection

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/ringside-judge/ringside/api/client"
	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/judge/source"
)

// atOnce keeps a server's workers busy, and stays within what one user may have waiting.
const atOnce = 8

// Entry is what became of one jar.
type Entry struct {
	File string `json:"file"`
	// Robots are the jar's in the arena, and then in each class that it fits.
	Robots []wire.Robot `json:"robots"`
	// Known means that an earlier import had uploaded all of them.
	Known bool `json:"known"`
	// Skipped says why the jar is not for this arena, and Refused why it, or one of its classes, was not taken.
	Skipped string `json:"skipped,omitempty"`
	Refused string `json:"refused,omitempty"`
}

// Failed says whether something is wrong with the jar.
func (e Entry) Failed() bool {
	return e.Refused != "" || slices.ContainsFunc(e.Robots, func(r wire.Robot) bool { return !Accepted(r) })
}

// Accepted says whether a robot has passed its trial. A sound one is retired at once if a newer version has overtaken it.
func Accepted(r wire.Robot) bool { return r.Status == wire.Active || r.Status == wire.Retired }

// Importer enters robots in an arena and its weight classes. It keeps nothing on disk: each upload carries
// a key made of its content, by which the server knows it again.
type Importer struct {
	server  *client.Client
	arena   wire.Arena
	classes []wire.Arena
	earlier map[string]wire.Robot
}

// NewImporter finds the arena's classes.
func NewImporter(ctx context.Context, server *client.Client, arena wire.Arena) (*Importer, error) {
	arenas, err := server.Arenas(ctx)
	classes := slices.DeleteFunc(arenas, func(a wire.Arena) bool { return a.ClassOf != arena.Name })
	return &Importer{server: server, arena: arena, classes: classes, earlier: map[string]wire.Robot{}}, err
}

// ClassesFor lists the classes that a robot of the arena also belongs in.
func (im *Importer) ClassesFor(robot wire.Robot) []wire.Arena {
	return slices.DeleteFunc(slices.Clone(im.classes), func(class wire.Arena) bool { return !Accepted(robot) || !fits(class, robot) })
}

func fits(arena wire.Arena, robot wire.Robot) bool {
	if robot.About == nil {
		return arena.Check(engine.About{}) == nil
	}
	return arena.Check(*robot.About) == nil
}

// Import enters all jars, and reports on each as it is done, one at a time. An error is not a jar's, and ends the import.
func (im *Importer) Import(ctx context.Context, jars Collection, report func(Entry) error) error {
	for _, arena := range append([]wire.Arena{im.arena}, im.classes...) {
		if err := im.server.OwnRobots(ctx, arena.Name, func(r wire.Robot) { im.earlier[r.UploadKey] = r }); err != nil {
			return err
		}
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	var reporting sync.Mutex
	for _, jar := range jars {
		server := *im.server
		group.Go(func() error {
			entry, err := im.enterJar(ctx, &server, jars, jar)
			// One banned source does not stop the rest.
			if problem, ok := errors.AsType[*wire.Problem](err); client.Refused(err) || ok && problem.Status == http.StatusForbidden {
				entry.Refused = err.Error()
			} else if err != nil {
				return err
			}
			reporting.Lock()
			defer reporting.Unlock()
			return report(entry)
		})
	}
	return group.Wait()
}

func (im *Importer) enterJar(ctx context.Context, server *client.Client, jars Collection, jar *Jar) (Entry, error) {
	entry := Entry{File: jar.File(), Robots: []wire.Robot{}}
	if why := im.arena.CheckTeam(jar.Team()); why != nil && jar.Described() {
		entry.Skipped = why.Error()
		return entry, nil
	}
	if err := ctx.Err(); err != nil {
		return entry, err
	}
	file, err := jars.Pack(jar)
	if err != nil {
		return entry, err
	}
	uploads := 0
	for arenas := []wire.Arena{im.arena}; len(arenas) > 0; arenas = arenas[1:] {
		key, robot, known := im.lookUp(arenas[0], jar.Name(), file)
		if !known {
			uploads++
			robot, err = server.Submit(ctx, client.Upload{Arena: arenas[0].Name, Name: jar.Name(), Filename: file.Name, Content: file.Data, Key: key})
		}
		if err == nil {
			robot, err = server.AwaitRobot(ctx, robot)
		}
		if err != nil {
			return entry, err
		}
		if entry.Robots = append(entry.Robots, robot); len(entry.Robots) == 1 {
			arenas = append(arenas, im.ClassesFor(robot)...)
		}
	}
	entry.Known = uploads == 0
	return entry, nil
}

// lookUp finds a file's earlier upload. One that was outside limits which it now fits gets another try.
func (im *Importer) lookUp(arena wire.Arena, name string, file source.File) (key string, robot wire.Robot, known bool) {
	key = fmt.Sprintf("import %x", sha256.Sum256(append([]byte(arena.Name+"\n"+name+"\n"), file.Data...)))
	for {
		if robot, known = im.earlier[key]; robot.Status != wire.Rejected || !robot.Built || !fits(arena, robot) {
			return key, robot, known
		}
		key += "+"
	}
}
