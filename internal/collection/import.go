package collection

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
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
	// Robot is nil for a jar that was skipped or refused.
	Robot *wire.Robot `json:"robot"`
	// Known means that an earlier import had uploaded it.
	Known bool `json:"known"`
	// Skipped says why the jar is not for this arena, and Refused why its upload was not taken.
	Skipped string `json:"skipped,omitempty"`
	Refused string `json:"refused,omitempty"`
}

// Failed says whether something is wrong with the jar.
func (e Entry) Failed() bool {
	return e.Refused != "" || e.Robot != nil && !Accepted(*e.Robot)
}

// Accepted says whether a robot has passed its trial. A sound one is retired at once if a newer version has overtaken it.
func Accepted(r wire.Robot) bool { return r.Status == wire.Active || r.Status == wire.Retired }

// importer keeps nothing on disk: each upload carries a key made of its content, by which the server knows it again.
type importer struct {
	arena   wire.Arena
	jars    Collection
	earlier map[string]wire.Robot
}

// Import enters all jars in an arena, and reports on each as it is done, one at a time. An error is not a jar's, and ends the import.
func (c Collection) Import(ctx context.Context, server *client.Client, arena wire.Arena, report func(Entry) error) error {
	im := importer{arena: arena, jars: c, earlier: map[string]wire.Robot{}}
	if err := server.OwnRobots(ctx, arena.Name, func(r wire.Robot) { im.earlier[r.UploadKey] = r }); err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	var reporting sync.Mutex
	for _, jar := range c {
		server := *server
		group.Go(func() error {
			entry, err := im.enter(ctx, &server, jar)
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

func (im *importer) enter(ctx context.Context, server *client.Client, jar *Jar) (Entry, error) {
	entry := Entry{File: jar.File()}
	if why := im.arena.CheckTeam(jar.Team()); why != nil && jar.Described() {
		entry.Skipped = why.Error()
		return entry, nil
	}
	if err := ctx.Err(); err != nil {
		return entry, err
	}
	file, err := im.jars.Pack(jar)
	if err != nil {
		return entry, err
	}
	key, robot, known := im.lookUp(jar.Name(), file)
	if known {
		robot, err = server.Robot(ctx, robot.ID) // a list leaves out the classes
	} else {
		robot, err = server.Submit(ctx, client.Upload{Arena: im.arena.Name, Name: jar.Name(), Filename: file.Name, Content: file.Data, Key: key})
	}
	if err == nil {
		robot, err = server.AwaitRobot(ctx, robot)
	}
	if err == nil {
		entry.Robot, entry.Known = &robot, known
	}
	return entry, err
}

// lookUp finds a file's earlier upload. One that was outside limits which it now fits gets another try.
func (im *importer) lookUp(name string, file source.File) (key string, robot wire.Robot, known bool) {
	key = fmt.Sprintf("import %x", sha256.Sum256(append([]byte(im.arena.Name+"\n"+name+"\n"), file.Data...)))
	for {
		robot, known = im.earlier[key]
		if robot.Status != wire.Rejected || !robot.Built || im.arena.Check(*cmp.Or(robot.About, &engine.About{})) != nil {
			return key, robot, known
		}
		key += "+"
	}
}
