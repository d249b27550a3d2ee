package defaulting_test

import (
	"context"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/internal/jsontree"
)

// Without a Go type a field can change its JSON type, and null and [] are values.
func TestUntypedValues(t *testing.T) {
	for _, c := range []struct {
		why string
		// Default sets the field at path to value, whatever it holds.
		path, value string
		// These are specs. stored is empty for a create.
		request, stored, want string
	}{
		{"null is set", "a", `null`, `{"a":1}`, ``, `{"a":null}`},
		{"an empty list is set", "a", `[]`, `{}`, ``, `{"a":[]}`},
		{"a new scalar becomes a block", "a", `{"b":1}`, `{"a":2}`, `{"a":1}`, `{"a":{"b":1}}`},
		{"a stored list is carried where the default is now a block", "a", `{"b":1}`, `{}`, `{"a":[1]}`, `{"a":[1]}`},
		{"a stored block is carried where the default is now empty", "a", `{}`, `{}`, `{"a":{"b":1}}`, `{"a":{"b":1}}`},
		{"a new item that is a list is defaulted", "a[0]", `[1,2]`, `{"a":[[1]]}`, `{"a":[]}`, `{"a":[[1,2]]}`},
		{"a field named finalizers is like any other", "finalizers", `["new"]`, `{"finalizers":[]}`, `{"finalizers":["old"]}`, `{"finalizers":["new"]}`},
	} {
		path, _ := jsontree.ParsePath("spec." + c.path)
		r, err := defaulting.New(&unstructured.Unstructured{}, func(_ context.Context, u *unstructured.Unstructured) error {
			u.Object = tree(t, u.Object).WithAt(path, tree(t, []byte(c.value))).Go().(map[string]any)
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
		object := func(spec string) []byte {
			if spec == "" {
				return nil
			}
			return []byte(`{"kind":"Thing","spec":` + spec + `}`)
		}
		result, err := r.Apply(t.Context(), object(c.request), object(c.stored))
		if err != nil || string(result.Object) != string(object(c.want)) {
			t.Errorf("%s: got %s, %v; want %s", c.why, result.Object, err, c.want)
		}
	}
}
