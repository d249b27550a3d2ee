package objects

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/kubeskew/skew/internal/jsontree"
)

// However the API server writes a path, it is read as the same place.
func TestLocateReadsEveryForm(t *testing.T) {
	const seed = 1
	rng := rand.New(rand.NewPCG(seed, 0))
	keys := []string{"a", "ports", "example.com/b", "x-y", "a.b"}
	for range 500 {
		var want jsontree.Path
		var asFieldError, asOpenAPI, asManaged string
		value := jsontree.NewString("leaf")
		for range 1 + rng.IntN(4) {
			key := keys[rng.IntN(len(keys))]
			value, want = jsontree.NewObject(nil).With(key, value), slices.Insert(want, 0, jsontree.Field(key))
			asFieldError, asOpenAPI, asManaged = "["+key+"]"+asFieldError, "."+key+asOpenAPI, "."+key+asManaged
			if rng.IntN(2) == 0 {
				name := []string{"n", `q"]`, "a,b"}[rng.IntN(3)]
				value = jsontree.NewList([]*jsontree.Value{jsontree.NewObject(nil), value.With("name", jsontree.NewString(name))})
				want = slices.Insert(want, 0, jsontree.Index(1))
				asFieldError, asOpenAPI, asManaged = "[1]"+asFieldError, "[1]"+asOpenAPI, fmt.Sprintf("[name=%q]%s", name, asManaged)
			}
		}
		obj, want := jsontree.NewObject(nil).With("spec", value), slices.Insert(want, 0, jsontree.Field("spec"))
		for _, text := range []string{"spec" + asFieldError, "spec" + asOpenAPI, ".spec" + asManaged} {
			if got := locate(obj, text); !slices.Equal(got, want) {
				t.Fatalf("seed %d: %s in %s: got %s, want %s", seed, text, obj, got, want)
			}
		}
	}
}
