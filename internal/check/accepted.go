package check

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release/manifest"
)

const acceptedExtension = ".accepted"

// acceptedBeside returns the path of the list for a fixture: v1.2.accepted for v1.2.yaml, or for the folder v1.2.
func acceptedBeside(fixture string) string {
	if ext := filepath.Ext(fixture); slices.Contains([]string{".yaml", ".yml", ".json"}, ext) {
		fixture = strings.TrimSuffix(fixture, ext)
	}
	return filepath.Clean(fixture) + acceptedExtension
}

// ReadAccepted reads a list of accepted changes. A file that is missing is an empty list.
func ReadAccepted(path string, everything bool) (finding.Accepted, error) {
	list := finding.Accepted{Everything: everything}
	data, err := manifest.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return list, nil
	} else if err != nil {
		return list, err
	}
	err = list.Read(path, data)
	return list, err
}

// WriteAccepted writes the list as the check has left it. It makes no file for an empty one.
func (r *Result) WriteAccepted(path string) error {
	if len(r.Accepted)+len(r.Stale) == 0 {
		return nil
	}
	return os.WriteFile(path, finding.MarshalAccepted(r.Accepted), 0o644)
}

// StaleNotes returns a line for each change in the list at path that the upgrade no longer makes.
func (r *Result) StaleNotes(path string) (notes []string) {
	for _, line := range r.Stale {
		notes = append(notes, manifest.Printable(fmt.Sprintf("%s: this matched nothing: %s", path, line)))
	}
	return notes
}
