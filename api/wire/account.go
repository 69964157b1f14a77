package wire

import "time"

// User is an account.
type User struct {
	ID        int64     `json:"id"`
	Name      string    `json:"name"`
	Admin     bool      `json:"admin"`
	Banned    bool      `json:"banned"`
	BanReason string    `json:"ban_reason,omitempty"`
	CreatedAt time.Time `json:"created_at"`
}

// UserRequest asks for a new account.
type UserRequest struct {
	Name  string `json:"name"`
	Admin bool   `json:"admin,omitempty"`
}

// NewUser is an account with its first API token, which is shown only once.
type NewUser struct {
	User
	Token string `json:"token"`
}

// Credentials sign a user in.
type Credentials struct {
	Name     string `json:"name"`
	Password string `json:"password"`
}

// SignUp makes an account.
type SignUp struct {
	Credentials
	Invite string `json:"invite,omitempty" doc:"The secret of an invite link, unless sign-up is open."`
}

// PasswordChange replaces the caller's password.
type PasswordChange struct {
	Current  string `json:"current,omitempty" doc:"Left out if the account has no password yet."`
	Password string `json:"password"`
}

// PasswordReset sets a password with the secret of a reset link.
type PasswordReset struct {
	Token    string `json:"token"`
	Password string `json:"password"`
}

// Session is a sign-in. Its secret travels in a cookie only.
type Session struct {
	User      User      `json:"user"`
	ExpiresAt time.Time `json:"expires_at"`
	Secret    string    `json:"-"`
}

// The actions that a token can be limited to. Every token may read.
const (
	ActionRead   = "read"
	ActionSubmit = "submit" // upload, retire, restore and publish robots
	ActionPlay   = "play"   // upload drafts, start and cancel series and regressions, pin matches
	ActionAdmin  = "admin"  // use the rights of an admin, if the user has them
)

// TokenRequest asks for an API token. One with no limits can do all that its user can.
type TokenRequest struct {
	Name      string     `json:"name" doc:"What the token is for."`
	Arena     string     `json:"arena,omitempty" doc:"The only arena that the token has rights in."`
	Actions   []string   `json:"actions,omitempty" doc:"Some of read, submit, play and admin."`
	ExpiresAt *time.Time `json:"expires_at,omitempty"`
}

// Token is an API token.
type Token struct {
	ID int64 `json:"id"`
	TokenRequest
	CreatedAt  time.Time  `json:"created_at"`
	LastUsedAt *time.Time `json:"last_used_at" doc:"To the nearest hour."`
	Token      string     `json:"token,omitempty" doc:"The secret, shown only when the token is made."`
}

// InviteRequest asks for an invite link.
type InviteRequest struct {
	Note  string `json:"note,omitempty"`
	Uses  int    `json:"uses,omitempty" doc:"How many people may use the link. The default is 1."`
	Days  int    `json:"days,omitempty" doc:"How long the link lasts. The default is 14."`
	Arena string `json:"arena,omitempty" doc:"A private arena that the link makes people members of."`
}

// Invite lets people sign up.
type Invite struct {
	ID        int64     `json:"id"`
	Note      string    `json:"note"`
	Arena     string    `json:"arena,omitempty"`
	UsesLeft  int       `json:"uses_left"`
	ExpiresAt time.Time `json:"expires_at"`
	URL       string    `json:"url,omitempty" doc:"Shown only when the invite is made."`
}

// Link is an address that works once.
type Link struct {
	URL       string    `json:"url"`
	ExpiresAt time.Time `json:"expires_at"`
}

// Who may sign up.
const (
	SignUpInvite = "invite"
	SignUpOpen   = "open"
	SignUpClosed = "closed"
)

// Site is what any visitor may know of the server.
type Site struct {
	SiteSettings
	SingleSignOn bool  `json:"single_sign_on"`
	LadderBudget int64 `json:"ladder_budget_bytes" doc:"The room for replays and logs of automatic matches. Past it, the oldest go."`
	UserBudget   int64 `json:"user_budget_bytes" doc:"The same for each user's trials and series."`
}

// SiteSettings are what an admin may change about the server.
type SiteSettings struct {
	SignUp string `json:"sign_up" doc:"invite, open or closed."`
}

// JoinRequest uses an invite for an account that exists already.
type JoinRequest struct {
	Invite string `json:"invite"`
}
