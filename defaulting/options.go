package defaulting

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/shape"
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

// KeepZero writes the field at each path, in every new object or block, even when
// it is zero. A plain defaulter writes each Go field that is no pointer and is
// not omitted when empty, as false, 0, "" or {}. The ratchet leaves those out.
// Name a field here if the schema requires it, or has defaults inside it.
func KeepZero(paths ...string) Option {
	return func(c *config) error { return c.add(&c.keepZero, "KeepZero", paths) }
}

// KeepAllZeros is [KeepZero] for every field that controller-runtime's own
// defaulting handler would write. [Register] sets it.
func KeepAllZeros() Option {
	return func(c *config) error {
		c.allZeros = plainZeroPolicy()
		return nil
	}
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

// KeepStoredSpelling undoes what a typed client's Update does to the fields
// that it leaves alone: "0.5" does not become "500m", no empty struct appears,
// and their field managers stay the same. Without it, such an Update can break a
// CEL rule that makes a block immutable, and can make the next server-side apply
// conflict. [Register] sets it.
func KeepStoredSpelling() Option {
	return func(c *config) error {
		c.keepStoredForm = true
		return nil
	}
}

// AlwaysValidate refuses every update that has an error at or below one of the
// paths, even if the stored object has it too. Use it for a rule that depends on
// who asks, or when: the same error on the stored object then proves nothing.
// [Enforce] does the same for one error.
func AlwaysValidate(paths ...string) Option {
	return func(c *config) error { return c.add(&c.alwaysValidate, "AlwaysValidate", paths) }
}

// WithDefaults shows a validator the objects of an update or a delete with the
// defaults that r withholds from them. It is for a validator that relies on
// Default having run, as one does that dereferences a defaulted pointer. Nothing
// of this is stored. [Register] sets it.
func WithDefaults(r *Ratchet) Option {
	return func(c *config) error {
		if r == nil || r.fn == nil {
			return errors.New("WithDefaults: the Ratchet is empty; make it with defaulting.New")
		}
		if r.shape.Go != c.shape.Go {
			return fmt.Errorf("WithDefaults: the Ratchet is for %s; pass one for %s", r.shape.Go, c.shape.Go)
		}
		c.completer = r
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
		isList := list.Type == shape.List || list.Type == shape.Any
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

// config is a Go type together with the options given for it.
type config struct {
	goType
	listKeys []listKey

	// For a Ratchet.
	createOnly, keepStoredForm           bool
	defaultsNeverChanged, withoutRecord  bool
	alwaysDefault, alwaysCarry, keepZero patterns
	allZeros                             zeroPolicy

	// For a validator.
	alwaysValidate patterns
	completer      *Ratchet

	// For Register.
	router Router
}

type listKey struct {
	path jsontree.Path
	keys []string
}

func (c *config) configure(opts []Option) error {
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

type patterns []jsontree.Path

// at reports whether a pattern names path itself.
func (ps patterns) at(path jsontree.Path) bool {
	return slices.ContainsFunc(ps, path.Matches)
}

// covers reports whether a pattern names path, or something that holds it.
func (ps patterns) covers(path jsontree.Path) bool {
	return slices.ContainsFunc(ps, path.HasPrefix)
}

// below reports whether a pattern names something inside path.
func (ps patterns) below(path jsontree.Path) bool {
	return slices.ContainsFunc(ps, func(p jsontree.Path) bool { return len(p) > len(path) && p.HasPrefix(path) })
}
