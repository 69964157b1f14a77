package store

import (
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// TokenKind says what a secret opens.
type TokenKind string

// The kinds of token.
const (
	APIToken     TokenKind = "api"
	SessionToken TokenKind = "session"
	ResetToken   TokenKind = "reset"
)

// Token is a secret that stands for a user. Only its digest is stored.
type Token struct {
	ID, UserID   int64
	Kind         TokenKind
	Digest, Name string
	// Configured marks the token that the server's environment gives.
	Configured bool
	// ArenaID and Actions, if set, limit an API token.
	ArenaID               *int64
	Actions               []string `gorm:"serializer:json"`
	CreatedAt             time.Time
	ExpiresAt, LastUsedAt *time.Time
}

// Holder is a token with its user.
type Holder struct {
	Token
	User User `gorm:"embedded;embeddedPrefix:holder_"`
}

const unexpired = "(expires_at IS NULL OR expires_at > ?)"

// Holder finds a token that has not expired. Every request does this, so it is one query;
// its subquery keeps PostgreSQL from merging with all users.
func (s *Store) Holder(ctx context.Context, kind TokenKind, digest string) (holder Holder, err error) {
	err = affected(s.read(ctx).Raw(`SELECT tokens.*, users.id AS holder_id, users.name AS holder_name, admin AS holder_admin,
		banned AS holder_banned, ban_reason AS holder_ban_reason, users.created_at AS holder_created_at
		FROM tokens JOIN users ON users.id = (SELECT user_id FROM tokens WHERE digest = ?)
		WHERE digest = ? AND kind = ? AND `+unexpired, digest, digest, kind, now()).Scan(&holder))
	return holder, err
}

// APITokens lists those of a user's that have not expired, newest first.
func (s *Store) APITokens(ctx context.Context, userID int64) (tokens []Token, err error) {
	err = s.read(ctx).Order("id DESC").Find(&tokens, "user_id = ? AND kind = ? AND "+unexpired, userID, APIToken, now()).Error
	return tokens, err
}

// AddToken stores a token, and gives it its id.
func (s *Store) AddToken(ctx context.Context, token *Token) error {
	return s.write(ctx, func(tx *gorm.DB) error { return addToken(tx, token) })
}

// addToken also clears away the user's expired tokens.
func addToken(tx *gorm.DB, token *Token) error {
	if err := tx.Delete(&Token{}, "user_id = ? AND expires_at < ?", token.UserID, now()).Error; err != nil {
		return err
	}
	return tx.Create(token).Error
}

// EndResetLinks makes a user's reset links stop working.
func (s *Store) EndResetLinks(ctx context.Context, userID int64) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		return tx.Delete(&Token{}, "user_id = ? AND kind = ?", userID, ResetToken).Error
	})
}

// ConfigureToken makes token the only configured one. With no digest, there is then none.
func (s *Store) ConfigureToken(ctx context.Context, token Token) error {
	token.Kind, token.Configured = APIToken, true
	return s.write(ctx, func(tx *gorm.DB) error {
		err := tx.Delete(&Token{}, "configured AND (digest <> ? OR user_id <> ?)", token.Digest, token.UserID).Error
		if err != nil || token.Digest == "" {
			return err
		}
		return tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&token).Error
	})
}

// TouchToken notes that a token is in use.
func (s *Store) TouchToken(ctx context.Context, id int64) error {
	return s.write(ctx, func(tx *gorm.DB) error { return tx.Model(&Token{ID: id}).Update("last_used_at", now()).Error })
}

// DeleteToken ends one of a user's tokens.
func (s *Store) DeleteToken(ctx context.Context, kind TokenKind, userID, id int64) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		return affected(tx.Delete(&Token{}, "id = ? AND user_id = ? AND kind = ?", id, userID, kind))
	})
}
