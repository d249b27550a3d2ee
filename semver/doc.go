// Package semver compares versions as people and vendors write them.
//
// A version has this form, with any blanks around it:
//
//	[v|V]MAJOR[.MINOR[.PATCH]][SUFFIX][+[BUILD]]
//
// Numbers have any length and may start with zeros (24.04). A missing one is 0.
// SUFFIX and BUILD hold ASCII letters, digits, "-", "_" and single dots. SUFFIX
// starts with "-" or "_" (1.29.0-gke.100, 1.8.0_292), or after PATCH with a dot
// (4.1.0.Final). One that names a pre-release may also follow MINOR or PATCH
// directly or after a dot (3.13.0rc1, 4.2.rc3). A lone "+" means nothing (1.29+).
//
// An unknown version is never "older". A blank one is [ErrUnset], and anything
// else outside the grammar, such as "latest" or a digest, is [ErrInvalid].
//
// [Compare] sorts by SemVer precedence. [AtLeast] answers another question,
// whether a release has a feature, and [Feature] and [Range] build on it.
// [FromImage] and [FromServer] find a version, and a [Policy] limits how far
// two components' versions may be apart.
package semver

import "errors"

// Errors of this package wrap one of these, for [errors.Is].
var (
	// ErrUnset means that a version is blank or absent.
	ErrUnset = errors.New("version is not declared")
	// ErrInvalid means that a text is not a version, range or image reference.
	ErrInvalid = errors.New("invalid version")
	// ErrTooOld means that a version is below what a [Feature] or [Policy] allows.
	ErrTooOld = errors.New("version is too old")
	// ErrTooNew means that a version is above what a [Feature] or [Policy] allows.
	ErrTooNew = errors.New("version is too new")
)
