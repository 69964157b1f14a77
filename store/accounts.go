package store

import (
	"context"
	"strings"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// houseName is kept for the owner of the sample robots.
const houseName = "samples"

// Password is a user's password hash.
type Password struct {
	UserID int64 `gorm:"primaryKey;autoIncrement:false"`
	Hash   string
}

// Identity ties a user to an OpenID Connect provider.
type Identity struct {
	Issuer  string `gorm:"primaryKey"`
	Subject string `gorm:"primaryKey"`
	UserID  int64
}

// Account is a new user, with any of the ways to sign in.
type Account struct {
	Name         string
	Admin        bool
	PasswordHash string
	Identity     *Identity
	Token        *Token
	// Invite, if set, is used once.
	Invite *Invite
}

// CreateAccount is ErrDuplicate if the name is taken, and ErrNotFound if the invite is used up.
func (s *Store) CreateAccount(ctx context.Context, a Account) (User, error) {
	if strings.EqualFold(a.Name, houseName) {
		return User{}, ErrDuplicate
	}
	user := User{Name: a.Name, Admin: a.Admin}
	err := s.write(ctx, func(tx *gorm.DB) error {
		err := tx.Create(&user).Error
		if err == nil && a.PasswordHash != "" {
			err = tx.Create(&Password{UserID: user.ID, Hash: a.PasswordHash}).Error
		}
		if err == nil && a.Identity != nil {
			a.Identity.UserID = user.ID
			err = tx.Create(a.Identity).Error
		}
		if err == nil && a.Token != nil {
			a.Token.UserID = user.ID
			err = addToken(tx, a.Token)
		}
		if err == nil && a.Invite != nil {
			err = useInvite(tx, *a.Invite, user.ID)
		}
		return err
	})
	return user, err
}

// User reads one user.
func (s *Store) User(ctx context.Context, id int64) (User, error) { return byID[User](s.read(ctx), id) }

func named(db *gorm.DB, name string) *gorm.DB {
	return db.Where("lower(name) = lower(?)", storable(name))
}

// UserNamed finds a user by name, in any letter case.
func (s *Store) UserNamed(ctx context.Context, name string) (user User, err error) {
	err = named(s.read(ctx), name).Take(&user).Error
	return user, err
}

// UserByIdentity finds the user that a provider vouches for.
func (s *Store) UserByIdentity(ctx context.Context, issuer, subject string) (user User, err error) {
	err = s.read(ctx).Take(&user, "id = (SELECT user_id FROM identities WHERE issuer = ? AND subject = ?)", issuer, subject).Error
	return user, err
}

// HouseID is the id of the samples' owner, or 0 on a server without them.
func (s *Store) HouseID(ctx context.Context) (id int64, err error) {
	err = s.read(ctx).Raw("SELECT coalesce(min(id), 0) FROM users WHERE house").Scan(&id).Error
	return id, err
}

// FirstAdmin is the oldest admin who is not banned.
func (s *Store) FirstAdmin(ctx context.Context) (user User, err error) {
	err = s.read(ctx).First(&user, "admin AND NOT banned").Error
	return user, err
}

// AnAdminCanSignIn says whether any admin has a password or single sign-on.
func (s *Store) AnAdminCanSignIn(ctx context.Context) (bool, error) {
	var n int64
	err := s.read(ctx).Model(&User{}).
		Where("admin AND NOT banned AND id IN (SELECT user_id FROM passwords UNION SELECT user_id FROM identities)").Count(&n).Error
	return n > 0, err
}

// SetAdmin gives or takes the rights of an admin.
func (s *Store) SetAdmin(ctx context.Context, id int64, admin bool) error {
	return s.write(ctx, func(tx *gorm.DB) error { return affected(tx.Model(&User{}).Where("id = ?", id).Update("admin", admin)) })
}

// PasswordHash is empty for a user who has no password, or does not exist.
func (s *Store) PasswordHash(ctx context.Context, userID int64) (string, error) {
	var password Password
	err := s.read(ctx).Limit(1).Find(&password, "user_id = ?", userID).Error
	return password.Hash, err
}

// SetPassword stores the hash for the user of a token, and ends their reset links and their
// other sessions. It is ErrNotFound if that token is a reset link that has been used meanwhile.
func (s *Store) SetPassword(ctx context.Context, by Token, hash string) error {
	return s.write(ctx, func(tx *gorm.DB) error {
		if by.Kind == ResetToken {
			if err := affected(tx.Delete(&Token{}, "digest = ?", by.Digest)); err != nil {
				return err
			}
		}
		if err := tx.Delete(&Token{}, "user_id = ? AND kind <> ? AND digest <> ?", by.UserID, APIToken, by.Digest).Error; err != nil {
			return err
		}
		return tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&Password{UserID: by.UserID, Hash: hash}).Error
	})
}

// affected is ErrNotFound for a write that met no row.
func affected(result *gorm.DB) error {
	if result.Error == nil && result.RowsAffected == 0 {
		return ErrNotFound
	}
	return result.Error
}
