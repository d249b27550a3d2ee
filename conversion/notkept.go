package conversion

import (
	"fmt"
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
)

type notKeptOption struct{ version, path string }

func (c *Converter) setNotKept(opts []notKeptOption) error {
	for _, o := range opts {
		v, err := c.version(o.version)
		var path jsontree.Path
		if err == nil {
			path, err = v.parsePath(o.path, nil)
		}
		if err != nil {
			return fmt.Errorf("DoNotKeep(%q, %q): %w", o.version, o.path, err)
		}
		v.notKept = append(v.notKept, path)
	}
	return nil
}

// isKept reports whether a path of a version is free of DoNotKeep, under its name
// in any version.
func (c *Converter) isKept(version string, path jsontree.Path) bool {
	from := c.lookup(version)
	for _, v := range c.versions {
		if from == nil || len(v.notKept) == 0 {
			continue
		}
		if named, ok := translate(v, from, path); ok && slices.ContainsFunc(v.notKept, named.HasPrefix) {
			return false
		}
	}
	return true
}
