// Package structural applies the schema of one version of a CRD to an object, with
// the API server's own code. It links CEL.
package structural

import (
	"sync"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	celconfig "k8s.io/apiserver/pkg/apis/cel"

	"github.com/kubeskew/skew/internal/jsontree"
)

// Compiled is a schema in the forms that the API server works with.
type Compiled struct {
	Structural *structuralschema.Structural
	// Validator checks the OpenAPI rules, but not CEL.
	Validator validation.SchemaValidator
	// StatusValidator checks status alone. It is nil if the schema has no status.
	StatusValidator validation.SchemaValidator

	// rules compiles the CEL rules on first use, which is most of the cost.
	rules func() *cel.Validator
}

// Compile prepares the schema of one version of a CRD.
func Compile(schema *apiextensionsv1.JSONSchemaProps) (*Compiled, error) {
	props := &apiextensions.JSONSchemaProps{}
	if err := apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(schema, props, nil); err != nil {
		return nil, err
	}
	structural, err := structuralschema.NewStructural(props)
	if err != nil {
		return nil, err
	}
	c := &Compiled{Structural: structural.DeepCopy()} // Its defaults are shared with props, and about to be pruned.
	if err := defaulting.PruneDefaults(c.Structural); err != nil {
		return nil, err
	}
	c.rules = sync.OnceValue(func() *cel.Validator { return cel.NewValidator(c.Structural, true, celconfig.PerCallLimit) })
	if c.Validator, _, err = validation.NewSchemaValidator(props); err != nil {
		return nil, err
	}
	if status, ok := props.Properties["status"]; ok {
		c.StatusValidator, _, err = validation.NewSchemaValidator(&status)
	}
	return c, err
}

// WithDefaults returns obj with the schema's defaults, or nil for nil.
func (c *Compiled) WithDefaults(obj *jsontree.Value) *jsontree.Value {
	if obj == nil {
		return nil
	}
	content := obj.Go()
	defaulting.Default(content, c.Structural)
	return jsontree.FromDecoded(content)
}

// Accepts reports whether obj, once defaulted, keeps the OpenAPI rules.
func (c *Compiled) Accepts(obj *jsontree.Value) bool {
	return len(validation.ValidateCustomResource(nil, c.WithDefaults(obj).Go(), c.Validator)) == 0
}
