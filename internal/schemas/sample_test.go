package schemas_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/schemas"
	"github.com/kubeskew/skew/internal/shape"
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
		var props apiextensionsv1.JSONSchemaProps
		if err := yaml.Unmarshal([]byte(text), &props); err != nil {
			t.Fatal(err)
		}
		compiled, err := schemas.Compile(&props)
		if err != nil {
			t.Fatal(err)
		}
		root := shape.FromSchema(&props)
		schemas.Walk(root, func(pattern jsontree.Path, s *shape.Shape) {
			if len(pattern) == 0 {
				return
			}
			obj, path := schemas.Fill(jsontree.NewObject(nil), root, pattern)
			if value := obj.At(path); value == nil || value.OnlyEmptyObjects() || jsontree.Equal(value, schemas.Default(s)) || !compiled.Accepts(obj) {
				t.Fatalf("seed %d: filling %s of %s gives %s", seed, pattern, text, obj)
			}
		})
	}
}
