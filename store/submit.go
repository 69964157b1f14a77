package store

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// MaxPending is how many of a user's uploads may wait for their build or trial in one arena.
const MaxPending = 20

// Submission is an upload.
type Submission struct {
	ArenaID, OwnerID int64
	Name             string
	// Source needs no hash.
	Source           Source
	Draft, Published bool
	ForkedFrom       *int64
	// Fingerprint is the source's hash unless it is set.
	Fingerprint string
	// RequestKey, if set, makes a repeated request return the first one's robot.
	RequestKey string
}

// Submit stores a pending robot: the next version of its name, or a draft.
func (s *Store) Submit(ctx context.Context, upload Submission) (robot Robot, err error) {
	err = s.inArena(ctx, upload.ArenaID, func(c *change) (err error) {
		robot, err = c.submit(upload)
		return err
	})
	return robot, err
}

func (c *change) submit(upload Submission) (Robot, error) {
	source := upload.Source
	source.Hash = source.hash()
	if earlier, found, err := repeated[Robot](c.tx, upload.OwnerID, upload.RequestKey); err != nil || found {
		if found && (earlier.SourceHash != source.Hash || earlier.ArenaID != upload.ArenaID || earlier.Draft != upload.Draft) {
			return Robot{}, errKeyReused
		}
		return earlier, err
	}
	initial := c.ratings.Initial()
	robot := Robot{
		ArenaID: c.arena.ID, OwnerID: upload.OwnerID, Name: upload.Name, Language: source.Language, SourceHash: source.Hash,
		Fingerprint: cmp.Or(upload.Fingerprint, source.Hash),
		Status:      Pending, Draft: upload.Draft, Published: upload.Published, ForkedFrom: upload.ForkedFrom,
		Rating: initial.Value, Uncertainty: initial.Uncertainty, RequestKey: upload.RequestKey,
	}
	if err := c.checkUpload(&robot, len(source.Archive)); err != nil {
		return Robot{}, err
	}
	if !robot.Draft {
		if err := c.line(&robot).Select("coalesce(max(version), 0) + 1").Scan(&robot.Version).Error; err != nil {
			return Robot{}, err
		}
	}
	if err := c.tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&source).Error; err != nil {
		return Robot{}, err
	}
	err := c.saveRobot(&robot)
	return robot, err
}

func (s Source) hash() string {
	h := sha256.New()
	_, _ = fmt.Fprintf(h, "%q %q %q\n", s.Language, s.Main, s.Protocol)
	h.Write(s.Archive)
	return hex.EncodeToString(h.Sum(nil))
}

var errKeyReused = refuse(Conflict, "this idempotency key was used for a different request")

// repeated finds what an earlier request with the same key made.
func repeated[T Robot | Series](tx *gorm.DB, owner int64, key string) (row T, found bool, err error) {
	if key == "" {
		return row, false, nil
	}
	err = tx.Take(&row, "owner_id = ? AND request_key = ? AND request_key <> ''", owner, key).Error
	if errors.Is(err, ErrNotFound) {
		return row, false, nil
	}
	return row, err == nil, err
}

// actor reads a user who asks for something, and refuses one who is banned.
func (c *change) actor(id int64) (User, error) {
	user, err := byID[User](c.tx, id)
	if err == nil && user.Banned {
		return user, refuse(Forbidden, "%s is banned", user.Name)
	}
	return user, err
}

func (c *change) checkUpload(robot *Robot, size int) error {
	owner, err := c.actor(robot.OwnerID)
	if err != nil {
		return err
	}
	if err := c.checkSource(robot); err != nil || owner.Privileged() {
		return err
	}
	var pending int64
	if err := c.owned(owner.ID).Where("status = ?", Pending).Count(&pending).Error; err != nil {
		return err
	}
	if pending >= MaxPending {
		return refuse(OverQuota, "you have %d uploads waiting in this arena; try again when one of them is done", pending)
	}
	if err := c.makeRoom(robot, size); err != nil || robot.Draft {
		return err
	}
	return c.checkRoom(robot)
}

func (c *change) checkSource(robot *Robot) error {
	var banned int64
	err := c.tx.Model(&Robot{}).Where("fingerprint IN (?, ?) AND status = ? AND NOT banned_with_owner",
		robot.Fingerprint, c.here()+robot.Fingerprint, Banned).Count(&banned).Error
	if err == nil && banned > 0 {
		return refuse(Forbidden, "this source is that of a banned robot")
	}
	return err
}

// checkRoom refuses a robot that would take its owner past the arena's cap.
func (c *change) checkRoom(robot *Robot) error {
	var others int64
	err := c.owned(robot.OwnerID).Where("status IN ? AND NOT draft AND name <> ?", []string{Active, Pending}, robot.Name).
		Distinct("name").Count(&others).Error
	if err == nil && others >= int64(c.arena.MaxRobots) {
		return refuse(Conflict, "this arena allows each player %d active robots; retire one, or upload under the name of one to replace it", c.arena.MaxRobots)
	}
	return err
}

// SeedSamples gives an arena its sample robots, unless it has had them before.
func (s *Store) SeedSamples(ctx context.Context, arenaID int64, samples []Submission) error {
	return s.inArena(ctx, arenaID, func(c *change) error {
		var house User
		if err := c.tx.Where(User{House: true}).Attrs(User{Name: houseName}).FirstOrCreate(&house).Error; err != nil {
			return err
		}
		var seeded int64
		if err := c.owned(house.ID).Count(&seeded).Error; err != nil || seeded > 0 {
			return err
		}
		return each(samples, func(sample *Submission) error {
			sample.OwnerID, sample.Published = house.ID, true
			_, err := c.submit(*sample)
			return err
		})
	})
}

// Source reads a robot's code.
func (s *Store) Source(ctx context.Context, hash string) (source Source, err error) {
	err = s.read(ctx).Take(&source, "hash = ?", hash).Error
	return source, err
}
