package store

import (
	"context"
	"errors"
	"slices"

	"gorm.io/gorm"
)

// checkClass makes sure that a weight class belongs to another arena of its game.
func (s *Store) checkClass(ctx context.Context, class Arena) error {
	if class.ClassOf == "" {
		return nil
	}
	open, err := s.ArenaNamed(ctx, class.ClassOf)
	if errors.Is(err, ErrNotFound) || err == nil && (open.Game != class.Game || open.Name == class.Name) {
		return refuse(Invalid, "class_of is %.64q, want the name of another arena of %s", class.ClassOf, class.Game)
	}
	return err
}

const classesOf = "SELECT class.id FROM arenas class JOIN arenas parent ON parent.name = class.class_of WHERE parent.id = ?"

// inArenaAndClasses is inArena with the locks of the arena's weight classes too.
func (s *Store) inArenaAndClasses(ctx context.Context, arenaID int64, do func(*change) error) error {
	var classes []int64
	if err := s.read(ctx).Raw(classesOf, arenaID).Scan(&classes).Error; err != nil {
		return err
	}
	return s.inArenas(ctx, append(classes, arenaID), func(_ *gorm.DB, changes []*change) error {
		at := slices.IndexFunc(changes, func(c *change) bool { return c.arena.ID == arenaID })
		if at < 0 {
			return ErrNotFound
		}
		changes[at].classes = slices.Concat(changes[:at], changes[at+1:])
		return do(changes[at])
	})
}

// fillClass takes in the active robots of the open arena that fit, unless their owners have used their names here.
func (c *change) fillClass() error {
	if c.arena.ClassOf == "" {
		return nil
	}
	var robots []Robot
	err := c.tx.Where("arena_id = (SELECT id FROM arenas WHERE name = ?) AND status = ?", c.arena.ClassOf, Active).
		Where("NOT EXISTS (SELECT 1 FROM robots twin WHERE twin.owner_id = robots.owner_id AND twin.arena_id = ? AND twin.name = robots.name)", c.arena.ID).
		Order("id").Find(&robots).Error
	if err != nil {
		return err
	}
	return each(robots, c.enterClass)
}

// enterClass gives a robot that has proved itself in the open arena an active twin here, if an upload of it would be taken.
func (c *change) enterClass(open *Robot) error {
	if open.Status != Active || c.misfit(open) != nil || len(c.arena.Languages) > 0 && !slices.Contains(c.arena.Languages, open.Language) {
		return nil
	}
	initial := c.ratings.Initial()
	twin := Robot{
		ArenaID: c.arena.ID, OwnerID: open.OwnerID, Name: open.Name, Language: open.Language, SourceHash: open.SourceHash, Fingerprint: open.Fingerprint,
		Status: Pending, Built: true, About: open.About, Log: open.Log, ForkedFrom: open.ForkedFrom, Rating: initial.Value, Uncertainty: initial.Uncertainty,
	}
	var latest Robot
	if err := c.line(&twin).Order("version DESC").Limit(1).Find(&latest).Error; err != nil || latest.Status == Active && latest.SourceHash == twin.SourceHash {
		return err
	}
	if err := c.checkTwin(&twin); errors.As(err, new(*Refusal)) {
		return nil
	} else if err != nil {
		return err
	}
	twin.Version = latest.Version + 1
	if err := c.tx.Create(&twin).Error; err != nil {
		return err
	}
	return c.activate(&twin)
}

func (c *change) checkTwin(twin *Robot) error {
	owner, err := c.actor(twin.OwnerID)
	if err != nil {
		return err
	}
	var member int64
	if err := c.tx.Model(&Member{}).Where("arena_id = ? AND user_id = ?", c.arena.ID, owner.ID).Count(&member).Error; err != nil {
		return err
	}
	if c.arena.Private && member == 0 && !owner.Admin {
		return refuse(Forbidden, "%s is no member of %s", owner.Name, c.arena.Name)
	}
	if err := c.checkSource(twin); err != nil || owner.Privileged() {
		return err
	}
	return c.checkRoom(twin)
}

// Twins lists a robot's active twins in the weight classes of its arena.
func (s *Store) Twins(ctx context.Context, robot Robot) (twins []Robot, err error) {
	err = s.read(ctx).Select("id", "arena_id").Order("arena_id").Find(&twins, "owner_id = ? AND name = ? AND source_hash = ? AND status = ? AND arena_id IN ("+classesOf+")",
		robot.OwnerID, robot.Name, robot.SourceHash, Active, robot.ArenaID).Error
	return twins, err
}
