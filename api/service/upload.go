package service

import (
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"strconv"
	"strings"

	"github.com/ringside-judge/ringside/judge/source"
)

// MaxUpload bounds a robot's file or archive, in bytes.
const MaxUpload = source.MaxUpload

// Upload is a robot as it arrives.
type Upload struct {
	Arena string
	// Name, Language and FileName may be empty: the source can tell.
	Name, Language, FileName string
	Data                     []byte
	Draft                    bool
	ForkedFrom               int64
	// Key makes a repeat of the upload return the first one's robot.
	Key string
}

// ReadUpload reads the fields arena, name, language, forked_from and source,
// which is a file or else pasted text.
func ReadUpload(form *multipart.Form) (Upload, error) {
	field := func(name string) string { return strings.TrimSpace(strings.Join(form.Value[name], "")) }
	u := Upload{Arena: field("arena"), Name: field("name"), Language: strings.ToLower(field("language"))}
	var err error
	if origin := field("forked_from"); origin != "" {
		if u.ForkedFrom, err = strconv.ParseInt(origin, 10, 64); err != nil {
			return u, invalid("forked_from is %.40q, want a robot's id", origin)
		}
	}
	switch files := form.File["source"]; {
	case len(files) > 1:
		return u, invalid("the upload has %d files: send one, or pack them in a zip", len(files))
	case len(files) == 1:
		u.FileName = files[0].Filename
		u.Data, err = ReadPart(files[0])
	case form.Value["source"] == nil:
		return u, invalid("the upload lacks the field source")
	default:
		u.Data = []byte(strings.Join(form.Value["source"], ""))
	}
	return u, err
}

// ReadPart reads a file of a form.
func ReadPart(part *multipart.FileHeader) ([]byte, error) {
	file, err := part.Open()
	if err != nil {
		return nil, err
	}
	data := make([]byte, part.Size)
	_, err = io.ReadFull(file, data)
	return data, errors.Join(err, file.Close())
}

// sourceError passes on what the user should know of a source that cannot be read.
func sourceError(err error) error {
	cause, ok := errors.AsType[*source.Error](err)
	switch {
	case !ok:
		return err
	case cause.TooLarge:
		return refuse(http.StatusRequestEntityTooLarge, "%s", cause)
	default:
		return invalid("%s", cause)
	}
}
