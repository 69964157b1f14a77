package store

import (
	"context"
	"maps"
	"slices"

	"gorm.io/gorm"
)

// The accounts that are no user's.
const (
	// LadderAccount pays for the ladder's own matches.
	LadderAccount = 0
	// KeptAccount has no budget. It holds pinned matches, those of tournaments, and those in which a robot faulted on the ladder.
	KeptAccount = -1
)

// Budget bounds replays and transcripts, in bytes. Past it the oldest go, and their results stay.
type Budget struct {
	// Ladder is for all automatic matches together.
	Ladder int64
	// User is for each user's trials and series. It does not bind an admin.
	User int64
}

// The default budgets.
const (
	DefaultLadderBudget = 1 << 30
	DefaultUserBudget   = 128 << 20
)

// Replay reads a match's replay file. It is ErrNotFound if the match has not finished or the file was collected.
func (s *Store) Replay(ctx context.Context, matchID int64) ([]byte, error) {
	var replay Replay
	err := s.read(ctx).Take(&replay, "match_id = ?", matchID).Error
	return replay.Data, err
}

// CheckReplay gives the error that Replay would, without reading the file.
func (s *Store) CheckReplay(ctx context.Context, matchID int64) error {
	return s.read(ctx).Select("match_id").Take(&Replay{}, "match_id = ?", matchID).Error
}

// Transcript reads a seat's transcript, which is kept as long as the replay.
func (s *Store) Transcript(ctx context.Context, matchID int64, seat int) ([]byte, error) {
	var transcript Transcript
	err := s.read(ctx).Take(&transcript, "match_id = ? AND seat = CAST(? AS BIGINT)", matchID, seat).Error
	return transcript.Data, err
}

// Usage is the number of bytes that an account pays for.
func (s *Store) Usage(ctx context.Context, account int64) (bytes int64, err error) {
	err = s.read(ctx).Raw("SELECT coalesce(max(bytes), 0) FROM usages WHERE account = ?", account).Scan(&bytes).Error
	return bytes, err
}

// SetPinned takes a finished match's replay and transcripts out of every budget, or puts them back.
func (s *Store) SetPinned(ctx context.Context, id int64, pinned bool) error {
	return changeRow(ctx, s, id, func(c *change, match *Match) error {
		var replay Replay
		if err := c.tx.Omit("data").Limit(1).Find(&replay, "match_id = ?", id).Error; err != nil {
			return err
		}
		if replay.MatchID == 0 {
			return refuse(Conflict, "match %d has no replay to keep", id)
		}
		var faults int64
		if err := c.tx.Model(&Seat{}).Where("match_id = ? AND fault IS NOT NULL", id).Count(&faults).Error; err != nil {
			return err
		}
		match.Pinned = pinned
		account := match.account(faults > 0)
		charges := map[int64]int64{replay.Account: -replay.Size}
		charges[account] += replay.Size
		if err := c.tx.Model(&replay).Update("account", account).Error; err != nil {
			return err
		}
		if err := c.tx.Model(match).Update("pinned", pinned).Error; err != nil {
			return err
		}
		return c.charge(charges)
	})
}

// account says who pays for a match's files.
func (m *Match) account(faulted bool) int64 {
	if m.Pinned || m.Ranked && faulted || m.Kind == KindTournament {
		return KeptAccount
	}
	return m.OwnerID
}

func (c *change) keepFiles(results []Result) error {
	replays := rows{table: "replays", columns: "match_id, account, size, data"}
	transcripts := rows{table: "transcripts", columns: "match_id, seat, data"}
	charges := map[int64]int64{}
	for _, result := range results {
		account, size := result.Match.account(result.Faulted()), len(result.Replay)
		for seat, data := range result.Transcripts {
			transcripts.add(result.Match.ID, seat, data)
			size += len(data)
		}
		replays.add(result.Match.ID, account, size, result.Replay)
		charges[account] += int64(size)
	}
	if err := c.put(&replays, &transcripts); err != nil {
		return err
	}
	return c.charge(charges)
}

// charge goes by rising account, since arenas share these rows.
func (c *change) charge(bytes map[int64]int64) error {
	usages := rows{table: "usages", columns: "account, bytes", key: "account", set: "bytes = usages.bytes + excluded.bytes"}
	for _, account := range slices.Sorted(maps.Keys(bytes)) {
		usages.add(account, bytes[account])
	}
	return c.put(&usages)
}

// CollectFiles deletes the oldest replays and transcripts of each account that is over its budget.
func (s *Store) CollectFiles(ctx context.Context, budget Budget) error {
	var over []struct{ Account, Bytes int64 }
	err := s.read(ctx).Raw(`SELECT account, bytes FROM usages LEFT JOIN users ON users.id = account
		WHERE account = ? AND bytes > ? OR NOT users.admin AND bytes > ?`, LadderAccount, budget.Ladder, budget.User).Scan(&over).Error
	for _, usage := range over {
		excess := usage.Bytes - budget.User
		if usage.Account == LadderAccount {
			excess = usage.Bytes - budget.Ladder
		}
		for freed := int64(1); err == nil && excess > 0 && freed > 0; excess -= freed {
			freed, err = s.dropOldest(ctx, usage.Account, excess)
		}
	}
	return err
}

// dropOldest deletes only so many at a time that results do not wait long for the lock.
func (s *Store) dropOldest(ctx context.Context, account, excess int64) (freed int64, err error) {
	err = s.inArenas(ctx, nil, func(tx *gorm.DB, changes []*change) error {
		var oldest []Replay
		if err := tx.Omit("data").Order("match_id").Limit(500).Find(&oldest, "account = ?", account).Error; err != nil || len(oldest) == 0 {
			return err
		}
		var ids []int64
		for _, replay := range oldest {
			if freed < excess {
				ids, freed = append(ids, replay.MatchID), freed+replay.Size
			}
		}
		for _, table := range []any{&Transcript{}, &Replay{}} {
			if err := tx.Delete(table, "match_id IN ?", ids).Error; err != nil {
				return err
			}
		}
		return changes[0].charge(map[int64]int64{account: -freed})
	})
	return freed, err
}
