package laws

import (
	"slices"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
)

// places returns the path of every value in obj, parents first, apart from
// those that make it an object with a name.
func places(obj *jsontree.Value) (paths []jsontree.Path) {
	obj.Walk(nil, func(path jsontree.Path, _ *jsontree.Value) {
		if !slices.Contains([]string{"", "apiVersion", "kind", "metadata", "metadata.name"}, path.String()) {
			paths = append(paths, path)
		}
	})
	return paths
}

// keyless counts the keys that the items of lists in v lack. No API server sends
// an item without the keys that its schema declares, not even in a fragment.
func keyless(s *fieldtype.Shape, v *jsontree.Value) (n int) {
	v.Map(func(step jsontree.Step, child *jsontree.Value) *jsontree.Value {
		for _, key := range s.Matcher().Keys {
			if s.Schema != nil && child.Get(key) == nil {
				n++
			}
		}
		n += keyless(s.Child(step), child)
		return child
	})
	return n
}

// shrink removes from obj whatever it can while keeps stays true.
func shrink(obj *jsontree.Value, keeps func(*jsontree.Value) bool) *jsontree.Value {
	for again := true; again; {
		again = false
		for i, paths := 0, places(obj); i < len(paths); i++ {
			if smaller := obj.WithAt(paths[i], nil); keeps(smaller) {
				obj, paths, again = smaller, places(smaller), true
				i--
			}
		}
	}
	return obj
}

// repair takes out of obj the values that the code under test refuses: a schema
// does not say that a string must be a duration. It returns the last refusal if
// that does not help.
func repair(obj *jsontree.Value, try func(*jsontree.Value) error) (*jsontree.Value, error) {
	err := try(obj)
	for attempts := 0; err != nil && attempts < 8; attempts++ {
		// Whatever can go while the refusal stays the same is not to blame.
		guilty := places(shrink(obj, func(smaller *jsontree.Value) bool {
			other := try(smaller)
			return other != nil && other.Error() == err.Error()
		}))
		if len(guilty) == 0 {
			break
		}
		obj = withoutAll(obj, guilty[len(guilty)-1].EveryItem()) // shrinking has moved the items
		err = try(obj)
	}
	return obj, err
}

// withoutAll removes what a pattern names, and the objects that held nothing else.
func withoutAll(v *jsontree.Value, pattern jsontree.Path) *jsontree.Value {
	if len(pattern) == 0 {
		return nil
	}
	out := v.Map(func(step jsontree.Step, child *jsontree.Value) *jsontree.Value {
		if pattern[:1].Matches(jsontree.Path{step}) {
			return withoutAll(child, pattern[1:])
		}
		return child
	})
	if out != v && out.Len() == 0 {
		return nil
	}
	return out
}
