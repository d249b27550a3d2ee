package defaulting

import (
	"fmt"
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/shape"
)

// An Option configures [New] or [NewValidator].
//
// Paths use JSON field names: "spec.ports[*].protocol", or
// "metadata.annotations[example.com/by]" for a key with dots. A path that the
// Go type lacks is an error of the constructor.
type Option func(*config) error

// CreateOnly withholds defaults from list items and blocks that an update
// adds, and from whatever else the edit would cause. Stored defaults are still
// carried over.
func CreateOnly() Option {
	return func(c *config) error {
		c.createOnly = true
		return nil
	}
}

// AlwaysDefault exempts paths from the ratchet: what the function does at or
// below them is applied on every update. It suits a "modified-by" stamp.
func AlwaysDefault(paths ...string) Option {
	return func(c *config) error { return c.add(&c.alwaysDefault, "AlwaysDefault", paths) }
}

// AlwaysCarry carries the stored value at each path into every update that
// omits it. It suits a default that this release has stopped setting, or that
// the function sets only when the request's operation is CREATE.
func AlwaysCarry(paths ...string) Option {
	return func(c *config) error { return c.add(&c.alwaysCarry, "AlwaysCarry", paths) }
}

// KeepZero writes the field at each path even when it is zero in a block that
// the function creates. A Go field that is no pointer cannot tell a chosen 0,
// false or "" from an unset one, so by default it is left out; name it here if
// the schema requires it or gives it another default.
func KeepZero(paths ...string) Option {
	return func(c *config) error { return c.add(&c.keepZero, "KeepZero", paths) }
}

// KeepStoredSpelling undoes what a typed client's Update does to the fields
// that it leaves alone: "0.5" does not become "500m", and no empty struct
// appears. Use it when such a client writes a block that a CEL rule makes
// immutable, since the rule compares spellings.
func KeepStoredSpelling() Option {
	return func(c *config) error {
		c.keepSpelling = true
		return nil
	}
}

// ListKey names the fields that identify the items of the list at path. The
// default is the Go field's patchMergeKey tag, or else "name".
func ListKey(path string, keys ...string) Option {
	return func(c *config) error {
		p, err := c.parse("ListKey", path)
		if err != nil {
			return err
		}
		list := c.shape.At(p)
		if len(keys) == 0 || list.Type != shape.List && list.Type != shape.Any {
			return fmt.Errorf("ListKey: %s: give the path of a list and at least one key", path)
		}
		for _, key := range keys {
			if list.Elem.Field(key) == nil {
				return fmt.Errorf("ListKey: the items of %s have no field %q; use a JSON field name", path, key)
			}
		}
		c.listKeys = append(c.listKeys, listKey{p, slices.Clone(keys)})
		return nil
	}
}

// config is a Go type together with the options given for it.
type config struct {
	goType
	createOnly, keepSpelling             bool
	alwaysDefault, alwaysCarry, keepZero patterns
	listKeys                             []listKey
}

type listKey struct {
	path jsontree.Path
	keys []string
}

func (c *config) apply(opts []Option) error {
	for _, opt := range opts {
		if opt == nil {
			continue
		}
		if err := opt(c); err != nil {
			return fmt.Errorf("defaulting: %w", err)
		}
	}
	return nil
}

func (c *config) parse(option, text string) (jsontree.Path, error) {
	path, err := jsontree.ParsePath(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", option, err)
	}
	for i := range path {
		if c.shape.At(path[:i+1]) == nil {
			return nil, fmt.Errorf("%s: %s has no %s; use JSON field names, and [*] for the items of a list", option, c.shape.Go, path[:i+1])
		}
	}
	return path, nil
}

func (c *config) add(to *patterns, option string, paths []string) error {
	for _, text := range paths {
		path, err := c.parse(option, text)
		if err != nil {
			return err
		}
		*to = append(*to, path)
	}
	return nil
}

// matcher returns the matcher for the list at path, whose shape is s.
func (c *config) matcher(path jsontree.Path, s *shape.Shape) jsontree.Matcher {
	for _, k := range c.listKeys {
		if path.Matches(k.path) {
			return jsontree.Matcher{Keys: k.keys}
		}
	}
	return s.Matcher()
}

type patterns []jsontree.Path

// at reports whether a pattern names path itself.
func (ps patterns) at(path jsontree.Path) bool {
	return slices.ContainsFunc(ps, path.Matches)
}

// below reports whether a pattern names something inside path.
func (ps patterns) below(path jsontree.Path) bool {
	return slices.ContainsFunc(ps, func(p jsontree.Path) bool { return len(p) > len(path) && p.HasPrefix(path) })
}
