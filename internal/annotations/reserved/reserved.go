// Package reserved names the annotations in which the library stores things.
// It imports nothing, so that a package that only skips them stays light.
package reserved

const (
	// KeptPrefix starts the key of every annotation that holds kept fields.
	KeptPrefix = "kept.kubeskew.github.io/"
	// Record is the key of the ratchet's record of defaults.
	Record = "defaulted.kubeskew.github.io/paths"
)
