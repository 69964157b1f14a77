package service

import (
	"cmp"
	"context"
	"fmt"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/store"
)

const noReason = "no reason was given"

// audit records what the caller has done. The deed stands even if the record fails.
func (s *Service) audit(ctx context.Context, action, target, detail string) {
	entry := store.AuditEntry{Actor: CallerOf(ctx).Name, Action: action, Target: target, Detail: detail}
	if err := s.store.AddAuditEntry(context.WithoutCancel(ctx), entry); err != nil {
		s.Logger.ErrorContext(ctx, "audit entry lost", "actor", entry.Actor, "action", action, "target", target, "error", err)
	}
}

func numbered(kind string, id int64) string { return fmt.Sprintf("%s %d", kind, id) }

func robotTarget(r store.RobotRow) string {
	return fmt.Sprintf("robot %d (%s by %s)", r.ID, r.String(), r.Owner)
}

// Audit lists what admins did, newest first.
func (s *Service) Audit(ctx context.Context, page wire.Page) (wire.List[wire.AuditEntry], error) {
	return adminList(ctx, page, s.store.AuditEntries, func(e store.AuditEntry) wire.AuditEntry {
		return wire.AuditEntry{ID: e.ID, At: e.CreatedAt, Actor: e.Actor, Action: e.Action, Target: e.Target, Detail: e.Detail}
	})
}

// ruleOnRobot lets an admin, or an organiser of its arena, act on a robot, on the record.
func (s *Service) ruleOnRobot(ctx context.Context, id int64, action, reason string, do func(reason string) error) (wire.Robot, error) {
	v, row, err := s.robot(ctx, id)
	reason, badReason := checkNote("reason", reason)
	if err := cmp.Or(v.needOrganiser(ctx, row.ArenaID), err, badReason); err != nil {
		return wire.Robot{}, err
	}
	if err := do(cmp.Or(reason, noReason)); err != nil {
		return wire.Robot{}, err
	}
	s.audit(ctx, action, robotTarget(row), reason)
	return s.Robot(ctx, id)
}

// BanRobot calls off a robot's matches at once, and refuses its source under any name.
func (s *Service) BanRobot(ctx context.Context, id int64, reason string) (wire.Robot, error) {
	ban := s.store.BanRobotHere
	if CallerOf(ctx).Admin {
		ban = s.store.BanRobot
	}
	return s.ruleOnRobot(ctx, id, "ban robot", reason, func(reason string) error { return ban(ctx, id, reason) })
}

// UnbanRobot gives a robot the status that it had.
func (s *Service) UnbanRobot(ctx context.Context, id int64, reason string) (wire.Robot, error) {
	return s.ruleOnRobot(ctx, id, "unban robot", reason, func(string) error { return s.store.UnbanRobot(ctx, id) })
}

// ReinstateRobot gives an exceptional or held robot a fresh start.
func (s *Service) ReinstateRobot(ctx context.Context, id int64, reason string) (wire.Robot, error) {
	return s.ruleOnRobot(ctx, id, "reinstate robot", reason, func(string) error { return s.store.Reinstate(ctx, id) })
}

// VoidRobot strikes a robot's ranked matches, and computes the ratings again.
func (s *Service) VoidRobot(ctx context.Context, id int64, reason string) (voided wire.Voided, err error) {
	_, err = s.ruleOnRobot(ctx, id, "void robot's matches", reason, func(string) (err error) {
		voided.Matches, err = s.store.VoidRobotMatches(ctx, id)
		return err
	})
	return voided, err
}

// Faults lists faults, newest first.
func (s *Service) Faults(ctx context.Context, page wire.Page) (wire.List[wire.FaultReport], error) {
	v, err := s.view(ctx)
	if err != nil {
		return wire.List[wire.FaultReport]{}, err
	}
	return adminList(ctx, page, s.store.Faults, func(f store.FaultRow) wire.FaultReport {
		return wire.FaultReport{
			MatchID: f.MatchID, Seat: f.Seat.Seat, RobotID: f.RobotID, Robot: f.Name, Owner: f.Owner,
			Arena: v.arenas[f.ArenaID].Name, Fault: *f.Fault, At: f.FinishedAt,
		}
	})
}

// Queue is what the judges have to do, and who they are.
func (s *Service) Queue(ctx context.Context) (queue wire.Queue, err error) {
	v, err := s.view(ctx)
	if err := cmp.Or(NeedAdmin(ctx), err); err != nil {
		return queue, err
	}
	for status, count := range map[string]*int64{store.Queued: &queue.Queued, store.Running: &queue.Running, store.Parked: &queue.Parked} {
		if *count, err = s.store.CountMatches(ctx, status); err != nil {
			return queue, err
		}
	}
	running, err := s.store.SeriesList(ctx, store.SeriesFilter{Sight: v.sight, Status: store.Running}, store.Page{Limit: wire.DefaultLimit})
	if err != nil {
		return queue, err
	}
	workers, err := s.store.Workers(ctx)
	queue.Series = each(running, v.series)
	queue.Workers = each(workers, func(w store.Worker) wire.Worker {
		return wire.Worker{
			Name: w.Name, Version: w.Version, Slots: w.Slots, Busy: w.Busy, Warm: w.Warm,
			Played: w.Played, Trouble: w.Trouble, StartedAt: w.StartedAt, SeenAt: w.SeenAt,
		}
	})
	return queue, err
}

// RetryMatch queues a parked match again.
func (s *Service) RetryMatch(ctx context.Context, id int64) (wire.Match, error) {
	if err := NeedAdmin(ctx); err != nil {
		return wire.Match{}, err
	}
	if err := s.store.RetryMatch(ctx, id); err != nil {
		return wire.Match{}, missing(err, "match", id)
	}
	s.audit(ctx, "retry match", numbered("match", id), "")
	return s.Match(ctx, id)
}
