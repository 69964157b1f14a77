package store

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/ringside-judge/ringside/engine"
	"github.com/ringside-judge/ringside/engine/custom"
	"github.com/ringside-judge/ringside/engine/games"
	"github.com/ringside-judge/ringside/internal/events"
	"github.com/ringside-judge/ringside/internal/suggest"
)

// Latest stands for the version that a game's arenas play: its newest, unless that one's referee does not build and an earlier one's does.
const Latest = 0

// Built is the Build of a version whose referee is ready.
const Built = "built"

// GameVersion is one upload of a custom game. Arenas play the latest.
type GameVersion struct {
	Name        string          `gorm:"primaryKey"`
	Version     int             `gorm:"primaryKey;autoIncrement:false"`
	Manifest    custom.Manifest `gorm:"serializer:json"`
	RefereeHash string
	Uploader    string
	CreatedAt   time.Time
	// Build is how the referee's went: Pending, Built or Rejected. Log is the compiler's.
	Build, Log string
	// Archive is a zip of the game's folder.
	Archive []byte
}

// Game is the version without its files.
func (v GameVersion) Game() *custom.Game {
	return &custom.Game{Manifest: v.Manifest, Version: v.Version}
}

// latestFirst sorts a game's versions.
const latestFirst = "build = 'rejected', version DESC"

func gameVersion(db *gorm.DB, name string, version int) (found GameVersion, err error) {
	if db = db.Where("name = ?", storable(strings.ToLower(name))); version != Latest {
		db = db.Where("version = ?", version)
	}
	err = db.Order(latestFirst).Take(&found).Error
	return found, err
}

// gameIn finds a built-in game, or the latest version of an uploaded one without its files.
func gameIn(db *gorm.DB, name string) (engine.Game, error) { return findGame(db, name, Latest) }

func findGame(db *gorm.DB, name string, version int) (engine.Game, error) {
	if game, err := games.Get(name); err == nil {
		return game, nil
	}
	found, err := gameVersion(db.Omit("archive"), name, version)
	if !errors.Is(err, ErrNotFound) {
		return found.Game(), err
	}
	if version != Latest {
		return nil, refuse(Invalid, "there is no version %d of %.60s", version, name)
	}
	return nil, refuse(Invalid, "%v", suggest.Unknown("game", name, games.Names()))
}

// Game finds a game, built in or uploaded, as arenas play it now. An unknown name is an Invalid refusal.
func (s *Store) Game(ctx context.Context, name string) (engine.Game, error) {
	return s.GameAt(ctx, name, Latest)
}

// GameAt finds one version of a game. A built-in game has only one.
func (s *Store) GameAt(ctx context.Context, name string, version int) (engine.Game, error) {
	game, err := findGame(s.read(ctx), name, version)
	head, uploaded := game.(*custom.Game)
	if err != nil || !uploaded {
		return game, err
	}
	kept, _ := s.games.Load(head.Name)
	if latest, ok := kept.(*custom.Game); ok && latest.Version == head.Version {
		return latest, nil
	}
	archive, err := s.GameArchive(ctx, head.Name, head.Version)
	if err != nil {
		return nil, err
	}
	if head.Files, err = zip.NewReader(bytes.NewReader(archive), int64(len(archive))); err != nil {
		return nil, fmt.Errorf("open version %d of %s: %w", head.Version, head.Name, err)
	}
	if kept == nil || version == Latest {
		s.games.Store(head.Name, head)
	}
	return head, nil
}

// GameArchive is an uploaded game's folder as a zip.
func (s *Store) GameArchive(ctx context.Context, name string, version int) ([]byte, error) {
	found, err := gameVersion(s.read(ctx), name, version)
	return found.Archive, err
}

// RefereeHash names the source of an uploaded game's referee.
func (s *Store) RefereeHash(ctx context.Context, name string, version int) (string, error) {
	found, err := gameVersion(s.read(ctx).Omit("archive"), name, version)
	return found.RefereeHash, err
}

// GameVersions lists a game's versions, newest first and without their archives.
func (s *Store) GameVersions(ctx context.Context, name string) (versions []GameVersion, err error) {
	err = s.read(ctx).Omit("archive").Order("version DESC").Limit(1000).Find(&versions, "name = ?", storable(strings.ToLower(name))).Error
	return versions, err
}

// Games lists the built-in games, and then the uploaded ones by name and without their files.
func (s *Store) Games(ctx context.Context) ([]engine.Game, error) {
	var latest []GameVersion
	err := s.read(ctx).Omit("archive").Order("name").
		Find(&latest, "version = (SELECT version FROM game_versions other WHERE other.name = game_versions.name ORDER BY "+latestFirst+" LIMIT 1)").Error
	all := games.All()
	for _, version := range latest {
		all = append(all, version.Game())
	}
	return all, err
}

// AddGame stores the next version of a game, which its arenas play from now on. It reads Manifest,
// Uploader and Archive. The same folder as the last upload's is that version again.
func (s *Store) AddGame(ctx context.Context, upload GameVersion, referee Source) (GameVersion, error) {
	referee.Hash = referee.hash()
	upload.Name, upload.RefereeHash, upload.Build = upload.Manifest.Name, referee.Hash, Pending
	err := s.inArenas(ctx, nil, func(tx *gorm.DB, changes []*change) error {
		var last GameVersion
		if err := tx.Order("version DESC").Limit(1).Find(&last, "name = ?", upload.Name).Error; err != nil {
			return err
		}
		if bytes.Equal(last.Archive, upload.Archive) {
			upload = last
			return nil
		}
		upload.Version = last.Version + 1
		if err := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&referee).Error; err != nil {
			return err
		}
		if err := tx.Create(&upload).Error; err != nil {
			return err
		}
		return eachPlaying(upload.Name, changes, func(c *change) error {
			if err := c.checkFit(); err != nil {
				return err
			}
			return c.adoptVersion()
		})
	})
	return upload, err
}

// UnbuiltReferees lists the name, version and referee of the uploads that wait for its build.
func (s *Store) UnbuiltReferees(ctx context.Context) (versions []GameVersion, err error) {
	err = s.read(ctx).Select("name", "version", "referee_hash").Find(&versions, "build = 'pending'").Error // as the index spells it
	return versions, err
}

// NoteRefereeBuild stores a version's Build and Log. If it is Rejected, the arenas go back to the version before.
func (s *Store) NoteRefereeBuild(ctx context.Context, v GameVersion) error {
	return s.inArenas(ctx, nil, func(tx *gorm.DB, changes []*change) error {
		before, errBefore := gameVersion(tx.Select("version"), v.Name, Latest)
		err := tx.Model(&v).Updates(GameVersion{Build: v.Build, Log: storable(v.Log)}).Error
		after, errAfter := gameVersion(tx.Select("version"), v.Name, Latest)
		if err := cmp.Or(errBefore, err, errAfter); err != nil || after.Version == before.Version {
			return err
		}
		return eachPlaying(v.Name, changes, (*change).adoptVersion)
	})
}

func eachPlaying(game string, changes []*change, do func(*change) error) error {
	for _, c := range changes {
		if c.arena.Game != game {
			continue
		}
		if err := do(c); err != nil {
			return err
		}
	}
	return nil
}

func (c *change) checkFit() error {
	arena, err := c.wholeArena()
	if err != nil {
		return err
	}
	err = arena.complete(c.tx)
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refuse(Conflict, "this version does not fit the arena %s (%s): change the arena first, or give the game a new name", arena.Name, refusal.Message)
	}
	return err
}

// adoptVersion moves an arena to its game's latest version, and gives the parked matches another try.
func (c *change) adoptVersion() error {
	c.tell(events.Event{Kind: events.ArenaChanged})
	if err := c.tx.Model(&Arena{ID: c.arena.ID}).Update("revision", c.arena.Revision+1).Error; err != nil {
		return err
	}
	var parked []int64
	if err := c.parked().Pluck("id", &parked).Error; err != nil {
		return err
	}
	if err := c.parked().Update("failures", 0).Error; err != nil {
		return err
	}
	return c.requeue(parked, "")
}

func (c *change) parked() *gorm.DB {
	return c.tx.Model(&Match{}).Where("status = ? AND arena_id + 0 = ?", Parked, c.arena.ID)
}

// PauseAfterParked is how many parked matches a referee may leave before its arena's ladder is paused.
const PauseAfterParked = 20

// VoidMatch parks a claimed match whose referee failed. It is not played again by itself,
// since that would give a robot that can upset the referee a second chance, unless another version has taken over meanwhile.
func (s *Store) VoidMatch(ctx context.Context, match Match, version int, cause string) error {
	return s.inArena(ctx, match.ArenaID, func(c *change) error {
		held, err := stillClaimed(c.tx, []Match{match})
		if err != nil || len(held) == 0 {
			return err
		}
		if game, err := gameIn(c.tx, c.arena.Game); err != nil {
			return err
		} else if game.Info().Version != version {
			return c.requeue([]int64{match.ID}, "")
		}
		if err := c.tx.Model(&Match{ID: match.ID}).Updates(Match{Failures: MaxFailures, GameVersion: version}).Error; err != nil {
			return err
		}
		if match.Kind == KindTrial {
			const reason = "the game's referee failed in its trial, which is no fault of the robot; the admins can see why"
			err = c.tx.Model(&Robot{ID: match.Seats[0].RobotID}).Update("reason", reason).Error
		}
		var parked int64
		if err := errors.Join(err, c.requeue([]int64{match.ID}, cause), c.parked().Count(&parked).Error); err != nil {
			return err
		}
		if match.Kind != KindLadder || parked < PauseAfterParked {
			return nil
		}
		c.tell(events.Event{Kind: events.ArenaChanged})
		return c.tx.Model(&Arena{ID: c.arena.ID}).Update("paused", true).Error
	})
}
