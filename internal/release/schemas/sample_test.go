package schemas_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/kubeskew/skew/internal/fieldtype"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release/schemas"
)

func randomSchema(rng *rand.Rand, depth int) string {
	scalars := []string{
		`{type: string}`, `{type: string, enum: [a, b], default: a}`, `{type: string, format: date-time}`, `{type: string, pattern: "^[A-Z]"}`,
		`{type: boolean, default: true}`, `{type: boolean}`, `{type: integer, minimum: 1000}`, `{type: integer, maximum: -3}`, `{x-kubernetes-int-or-string: true}`,
	}
	switch roll := rng.IntN(5); {
	case depth == 0 || roll == 0:
		return scalars[rng.IntN(len(scalars))]
	case roll == 1:
		return `{type: array, items: ` + randomSchema(rng, depth-1) + `}`
	case roll == 2:
		return `{type: object, additionalProperties: ` + randomSchema(rng, depth-1) + `}`
	}
	return fmt.Sprintf(`{type: object, required: [%s], properties: {a: %s, b: %s}}`, []string{"", "b"}[rng.IntN(2)], randomSchema(rng, depth-1), randomSchema(rng, depth-1))
}

// Fill puts a value that shows at every place of a schema, and the object stays valid.
func TestFillReachesEveryPlace(t *testing.T) {
	const seed = 1
	rng := rand.New(rand.NewPCG(seed, 0))
	for range 200 {
		text := `{type: object, properties: {spec: ` + randomSchema(rng, 3) + `}}`
		root, compiled := compile(t, text)
		schemas.Walk(root, func(pattern jsontree.Path, s *fieldtype.Shape) {
			if len(pattern) == 0 {
				return
			}
			obj, path := schemas.Fill(jsontree.NewObject(nil), root, pattern)
			if value := obj.At(path); value == nil || value.OnlyEmptyObjects() || jsontree.Equal(value, s.Default()) || !compiled.Accepts(obj) {
				t.Fatalf("seed %d: filling %s of %s gives %s", seed, pattern, text, obj)
			}
		})
	}
}

// Each edit changes a valid object into another, and leaves the first alone.
func TestEditsKeepAnObjectValid(t *testing.T) {
	const seed = 1
	rng, edits := rand.New(rand.NewPCG(seed, 0)), 0
	for range 200 {
		text := `{type: object, properties: {spec: ` + randomSchema(rng, 3) + `}}`
		root, compiled := compile(t, text)
		obj, _ := schemas.Fill(jsontree.NewObject(nil), root, jsontree.Fields("spec"))
		before := obj.String()
		for edit := range schemas.Edits(obj, jsontree.Fields("spec"), root, root) {
			edits++
			if edited := edit.Apply(obj); jsontree.Equal(edited, obj) || !compiled.Accepts(edited) || obj.String() != before {
				t.Fatalf("seed %d: editing %s of %s under %s gives %s", seed, edit.Path, before, text, edited)
			}
		}
	}
	if edits < 200 {
		t.Errorf("got only %d edits", edits)
	}
}
