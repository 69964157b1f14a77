package service

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/ringside-judge/ringside/api/wire"
	"github.com/ringside-judge/ringside/engine/games"
	"github.com/ringside-judge/ringside/engine/replay"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/store"
)

// watchable finds a match whose frames the caller may see.
func (s *Service) watchable(ctx context.Context, id int64) (store.MatchRow, error) {
	v, row, err := s.match(ctx, id)
	if err != nil {
		return row, err
	}
	switch who := v.arenas[row.ArenaID].Replays; {
	case who == store.Users:
		err = NeedUser(ctx)
	case who == store.Owners && !v.involved(row):
		err = deny(ctx, "in this arena only those with a robot in a match may see its replay")
	case who == store.Admins && !v.runs(row.ArenaID):
		err = deny(ctx, "in this arena only admins may see replays")
	}
	return row, err
}

// notKept explains why a match lacks a file.
func notKept(err error, m store.MatchRow, file string) error {
	switch {
	case !errors.Is(err, store.ErrNotFound):
		return err
	case m.Status != store.Finished:
		return refuse(http.StatusNotFound, "match %d is %s, and so has no %s", m.ID, m.Status, file)
	default:
		return refuse(http.StatusGone, "the %s of match %d is no longer kept; pin a match to keep it", file, m.ID)
	}
}

func (s *Service) storedReplay(ctx context.Context, row store.MatchRow) ([]byte, error) {
	file, err := s.store.Replay(ctx, row.ID)
	return file, notKept(err, row, "replay")
}

// withReplay unpacks a match's replay for the time of use.
func (s *Service) withReplay(ctx context.Context, id int64, use func(*replay.Replay) error) error {
	row, err := s.watchable(ctx, id)
	if err != nil {
		return err
	}
	done, err := s.unpackToRead(ctx)
	if err != nil {
		return err
	}
	defer done()
	file, err := s.storedReplay(ctx, row)
	if err != nil {
		return err
	}
	r, err := replay.Read(bytes.NewReader(file))
	if err != nil {
		return err
	}
	if !seedIsOut(row) {
		r.Header.Seed = 0
	}
	return use(r)
}

// ReplayFile is a match's replay as it is stored, but with a seed of 0 while that is hidden.
func (s *Service) ReplayFile(ctx context.Context, id int64) (File, error) {
	file := File{Name: fmt.Sprintf("match-%d.replay", id)}
	row, err := s.watchable(ctx, id)
	if err != nil {
		return file, err
	}
	if seedIsOut(row) {
		file.Data, err = s.storedReplay(ctx, row)
		return file, err
	}
	err = s.withReplay(ctx, id, func(r *replay.Replay) (err error) {
		w := replay.NewWriter(r.Header)
		for _, frame := range r.Frames {
			w.Frame(frame)
		}
		file.Data, err = w.Close(r.Result)
		return err
	})
	return file, err
}

// Frames is a match's replay as JSON.
func (s *Service) Frames(ctx context.Context, id int64) (frames wire.Frames, err error) {
	err = s.withReplay(ctx, id, func(r *replay.Replay) error {
		frames = wire.Frames{Header: r.Header, Result: r.Result, Frames: each(r.Frames, func(frame []byte) json.RawMessage { return frame })}
		return nil
	})
	return frames, err
}

// ReplayText is a match's replay as its game tells it.
func (s *Service) ReplayText(ctx context.Context, id int64) (File, error) {
	var text bytes.Buffer
	err := s.withReplay(ctx, id, func(r *replay.Replay) error { return games.OfReplay(r.Header.Game).Text(&text, r.Frames) })
	return File{Data: text.Bytes()}, err
}

// A page holds so many bytes of a replay's text, and those of so many matches are kept for the next reader.
const (
	maxRoundLog   = 4 << 20
	keptRoundLogs = 16
)

// RoundLog is as much of ReplayText as a page holds.
func (s *Service) RoundLog(ctx context.Context, id int64) (string, error) {
	if log, ok := s.roundLogs.Get(id); ok {
		_, err := s.ReplayKept(ctx, id)
		return pick(err == nil, log, ""), err
	}
	text, err := s.ReplayText(ctx, id)
	if err != nil {
		return "", err
	}
	log := string(text.Data[:min(len(text.Data), maxRoundLog)])
	if len(text.Data) > maxRoundLog {
		log += "\n[The rest is in the text download.]\n"
	}
	s.roundLogs.Add(id, log)
	return log, nil
}

// ReplayKept is true if the caller can watch a match's replay, and else says why not.
func (s *Service) ReplayKept(ctx context.Context, id int64) (bool, error) {
	row, err := s.watchable(ctx, id)
	if err == nil {
		err = notKept(s.store.CheckReplay(ctx, id), row, "replay")
	}
	return err == nil, err
}

// Transcript is all that a seat was sent, answered and logged.
func (s *Service) Transcript(ctx context.Context, id int64, seat int) (File, error) {
	v, row, err := s.match(ctx, id)
	if err := cmp.Or(NeedUser(ctx), err); err != nil {
		return File{}, err
	}
	if seat < 0 || seat >= len(row.Sides) {
		return File{}, refuse(http.StatusNotFound, "match %d has no seat %d: its seats are 0 to %d", id, seat, len(row.Sides)-1)
	}
	if !v.controls(row.Sides[seat].OwnerID, row.ArenaID) {
		return File{}, forbidden("only its owner may see what seat %d saw and logged", seat)
	}
	data, err := s.store.Transcript(ctx, id, seat)
	return File{Name: fmt.Sprintf("match-%d-seat-%d.transcript", id, seat), Data: data}, notKept(err, row, "log")
}

func (s *Service) transcript(ctx context.Context, id int64, seat int) (*match.Transcript, error) {
	transcript := &match.Transcript{}
	done, err := s.unpackToRead(ctx)
	if err != nil {
		return transcript, err
	}
	defer done()
	file, err := s.Transcript(ctx, id, seat)
	if err != nil {
		return transcript, err
	}
	return transcript, transcript.UnmarshalBinary(file.Data)
}

// Log is a seat's standard error.
func (s *Service) Log(ctx context.Context, id int64, seat int) (File, error) {
	transcript, err := s.transcript(ctx, id, seat)
	return File{Data: transcript.Log()}, err
}

// LogByTurn is a seat's standard error, with the turn in which each piece was written.
func (s *Service) LogByTurn(ctx context.Context, id int64, seat int) ([]wire.LogEntry, error) {
	transcript, err := s.transcript(ctx, id, seat)
	return each(transcript.LogEntries(), func(e match.Entry) wire.LogEntry { return wire.LogEntry{Turn: e.Turn, Text: string(e.Text)} }), err
}

// Drawings is the debug drawing in a seat's replies.
func (s *Service) Drawings(ctx context.Context, id int64, seat int) ([]wire.Drawing, error) {
	transcript, err := s.transcript(ctx, id, seat)
	return each(transcript.Drawings(), func(e match.Entry) wire.Drawing { return wire.Drawing{Turn: e.Turn, Player: e.Player, Shapes: e.Text} }), err
}
