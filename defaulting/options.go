package defaulting

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// An Option configures [Register], [New], [NewValidator] or [Introduced]. Each of
// them ignores the options that are not for it.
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
// below them is applied on every update. It suits a "modified-at" stamp.
func AlwaysDefault(paths ...string) Option {
	return func(c *config) error { return c.add(&c.alwaysDefault, "AlwaysDefault", paths) }
}

// AlwaysCarry carries the stored value at each path into every update that
// omits it. It suits a default that this release has stopped setting, or that
// the function sets only when the request's operation is CREATE.
func AlwaysCarry(paths ...string) Option {
	return func(c *config) error { return c.add(&c.alwaysCarry, "AlwaysCarry", paths) }
}

// DefaultsNeverChanged says that no earlier release had other defaults. A stored
// value of unknown origin then need not be carried in case it was one: when an
// update omits it, it gets today's default, unless it is generated. Remove the
// option in the first release that changes a default.
func DefaultsNeverChanged() Option {
	return func(c *config) error {
		c.defaultsNeverChanged = true
		return nil
	}
}

// WithoutRecord turns off [RecordAnnotation], and removes it from each object that
// is updated. Every value inside an atomic list or map is then of unknown origin.
func WithoutRecord() Option {
	return func(c *config) error {
		c.withoutRecord = true
		return nil
	}
}

// WithDefaults tells [NewValidator] which Ratchet runs before it, as [Register]
// does. An update is then not refused for lack of a default that r withholds, and
// that the stored object needs too.
func WithDefaults(r *Ratchet) Option {
	return func(c *config) error {
		if r == nil || r.fn == nil {
			return errors.New("WithDefaults: the Ratchet is empty; make it with defaulting.New")
		}
		if r.shape.Go != c.shape.Go {
			return fmt.Errorf("WithDefaults: the Ratchet is for %s; pass one for %s", r.shape.Go, c.shape.Go)
		}
		c.ratchet = r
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
		isList := list.Type == fieldtype.List || list.Type == fieldtype.Any
		if len(keys) == 0 || !isList {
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

// WithRoutes makes [Register] serve every version of the kind through a router,
// whose hub must be the prototype's version. It then serves both webhooks, even
// for a half that is nil, and leaves /convert to you.
//
// Without this option, Register routes through the converter of a conversion.Handler
// that the server has at /convert, whichever of the two was registered first.
func WithRoutes(router Router) Option {
	return func(c *config) error {
		if router == nil {
			return errors.New("WithRoutes: the router is nil; pass a conversion.Converter")
		}
		c.router = router
		return nil
	}
}

type listKey struct {
	path jsontree.Path
	keys []string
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

type patterns []jsontree.Path

// at reports whether a pattern names path itself.
func (ps patterns) at(path jsontree.Path) bool {
	return slices.ContainsFunc(ps, path.Matches)
}

// below reports whether a pattern names something inside path.
func (ps patterns) below(path jsontree.Path) bool {
	return slices.ContainsFunc(ps, func(p jsontree.Path) bool { return len(p) > len(path) && p.HasPrefix(path) })
}
