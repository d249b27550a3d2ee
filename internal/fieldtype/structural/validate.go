package structural

import (
	"context"

	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel/model"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/listtype"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/objectmeta"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	"k8s.io/apiserver/pkg/cel/common"

	"github.com/kubeskew/skew/internal/jsontree"
)

// Write is a create or an update, as the API server validates it. The server's
// strategy does the same, but its package links etcd and gRPC.
type Write struct {
	schema *Compiled
	obj    any
	// old is nil for a create. Otherwise an error at a value that is unchanged is
	// ratcheted.
	old        any
	correlated *common.CorrelatedObject
}

// Write returns the write of obj over old, which is nil for a create. Both get the
// schema's defaults.
func (c *Compiled) Write(obj, old *jsontree.Value) Write {
	w := Write{schema: c, obj: c.decode(obj)}
	if old != nil {
		w.old = c.decode(old)
		w.correlated = common.NewCorrelatedObject(w.obj, w.old, &model.Structural{Structural: c.Structural})
	}
	return w
}

func (c *Compiled) decode(obj *jsontree.Value) any {
	content := obj.Go()
	defaulting.PruneNonNullableNullsWithoutDefaults(content, c.Structural)
	defaulting.Default(content, c.Structural)
	return content
}

// ValueErrors returns what breaks an OpenAPI rule, a list's type or an embedded resource.
func (w Write) ValueErrors(ctx context.Context, b *Budget) (errs field.ErrorList, err error) {
	s := w.schema.Structural
	if b.Bytes -= estimate(s, w.obj, false); b.Bytes < 0 {
		return nil, errTooCostly
	}
	if w.old == nil {
		errs = validation.ValidateCustomResource(nil, w.obj, w.schema.Validator)
	} else {
		errs = validation.ValidateCustomResourceUpdate(nil, w.obj, w.old, w.schema.Validator, validation.WithRatcheting(w.correlated))
	}
	obj, _ := w.obj.(map[string]any)
	if old, _ := w.old.(map[string]any); len(listtype.ValidateListSetsAndMaps(nil, s, old)) == 0 {
		errs = append(errs, listtype.ValidateListSetsAndMaps(nil, s, obj)...)
	}
	switch validate := any(objectmeta.Validate).(type) { // It takes a context in later releases of Kubernetes.
	case func(*field.Path, any, *structuralschema.Structural, bool) field.ErrorList:
		errs = append(errs, validate(nil, obj, s, false)...)
	case func(context.Context, *field.Path, any, *structuralschema.Structural, bool) field.ErrorList:
		errs = append(errs, validate(ctx, nil, obj, s, false)...)
	}
	return errs, nil
}

// RuleErrors returns what breaks a CEL rule.
func (w Write) RuleErrors(ctx context.Context, b *Budget) (field.ErrorList, error) {
	s := w.schema.Structural
	if b.Bytes -= estimate(s, w.obj, true); b.Bytes < 0 {
		return nil, errTooCostly
	}
	allowed := min(int64(b.Bytes/bytesPerCost), celconfig.RuntimeCELCostBudget)
	errs, left := w.schema.rules().Validate(ctx, nil, s, w.obj, w.old, allowed, cel.WithRatcheting(w.correlated))
	if left < 0 { // Some rules have not run.
		return nil, errTooCostly
	}
	b.Bytes -= int(allowed-left) * bytesPerCost
	return errs, nil
}
