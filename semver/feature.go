package semver

import (
	"cmp"
	"fmt"
	"strings"
)

// A Feature is something that only some releases have. Share one between the
// server that checks a declared version and the clients that declare it.
type Feature struct {
	// Name is what errors call the feature, such as "a pod template".
	Name string
	// Floor is the first release that has it, as [AtLeast] reads a floor.
	// If it is unset, there is no lower limit.
	Floor Version
	// Removed is the first release that no longer has it, read the same way.
	// If it is unset, there is no upper limit.
	Removed Version
}

// Check returns nil if the declared version has the feature. Otherwise the
// error says which versions do, and wraps one of [ErrUnset], [ErrInvalid],
// [ErrTooOld] and [ErrTooNew].
func (f Feature) Check(declared string) error {
	var p parts
	err := p.parse(declared)
	switch {
	case err != nil:
	case !f.Floor.IsZero() && p.locate(f.Floor.parts()) < 0:
		err = fmt.Errorf("%w: %.80s", ErrTooOld, strings.TrimSpace(declared))
	case !f.Removed.IsZero() && p.locate(f.Removed.parts()) >= 0:
		err = fmt.Errorf("%w: %.80s", ErrTooNew, strings.TrimSpace(declared))
	default:
		return nil
	}
	return fmt.Errorf("%s needs %s: %w", cmp.Or(f.Name, "the feature"), f.needs(), err)
}

func (f Feature) needs() string {
	switch {
	case f.Floor.IsZero() && f.Removed.IsZero():
		return "a version"
	case f.Floor.IsZero():
		return "a version before " + f.Removed.text
	case f.Removed.IsZero():
		return "version " + f.Floor.text + " or later"
	}
	return "version " + f.Floor.text + " or later, but before " + f.Removed.text
}

// Declare returns the version that a client should send: the floor if the
// feature is used and declared is blank, and otherwise declared as it is. It
// never replaces a version that is too old or invalid; the server reports those.
func (f Feature) Declare(declared string, used bool) string {
	if used && !f.Floor.IsZero() && strings.TrimSpace(declared) == "" {
		return f.Floor.text
	}
	return declared
}
