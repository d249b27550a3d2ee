// Package jsontest makes JSON values for property tests.
package jsontest

import "math/rand/v2"

// Random returns a value of at most the given depth, whose leaves are among
// scalars. It draws from few keys, so that two values overlap.
func Random(r *rand.Rand, depth int, scalars ...any) any {
	keys := [...]string{"name", "a", "b", "x/y.z~", "é\n\"", "0", ""}
	switch n := r.IntN(10); {
	case depth > 0 && n < 4:
		object := map[string]any{}
		for range r.IntN(4) {
			object[keys[r.IntN(len(keys))]] = Random(r, depth-1, scalars...)
		}
		return object
	case depth > 0 && n < 7:
		list := []any{}
		for range r.IntN(5) {
			list = append(list, Random(r, depth-1, scalars...))
		}
		return list
	default:
		return scalars[r.IntN(len(scalars))]
	}
}
