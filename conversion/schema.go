package conversion

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kubeskew/skew/internal/admission/hook"
	"github.com/kubeskew/skew/internal/annotations/kept"
	"github.com/kubeskew/skew/internal/fieldtype/structural"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/managedfields"
)

// The API server validates only the version that the client uses, where a kept value
// is a string in an annotation. Say that v2 wants one of git and s3, and v1 has no s3:
//
//	stored as v2                  source: {s3: a}
//	replaced as v1                source: {git: b}
//	as v2, with the entries       source: {git: b, s3: a}    breaks the rule
//	as v2, without the entries    source: {git: b}           keeps it
//
// The entries cause the error, so the write is refused. An error that both have is the
// conversion's own, which Kubernetes lets pass, and so do the routes.

// checkSchema validates a request in each version that its entries belong to. f has the
// status that will be stored. supplied says that the client wrote the entries.
func (r *routed) checkSchema(ctx context.Context, f *forms, stored view, supplied bool) error {
	request, err := f.in(ctx, r.client)
	switch {
	case err != nil:
		return r.failure(err)
	case len(request.entries) == 0, r.stored != nil && sameBody(request.body, stored.body) && sameEntries(request.entries, stored.entries):
		return nil
	case r.client.schema == nil:
		if supplied {
			r.warnings = append(r.warnings, hook.OneLine(request.entries[0].String()+
				" was restored from an annotation, and not validated: the operator must pass its CRD to conversion.WithCRD"))
		}
		return nil
	}
	without := sync.OnceValue(func() *forms { return r.openView(ctx, view{body: request.body}, r.client) })
	budget := r.validationBudget()
	for _, v := range r.versions {
		belongs := func(e kept.Entry) bool {
			return e.Version == v.name || e.Version == r.conversionHub.name && r.lossy.holder(e) == v
		}
		if v == r.client || !slices.ContainsFunc(request.entries, belongs) {
			continue
		}
		// Where a conversion fails, there is no object to validate, or to excuse an error.
		with, err := f.in(ctx, v)
		if err != nil {
			continue
		}
		c := schemaCheck{version: v, with: with.body, supplied: supplied, budget: budget}
		c.without = sync.OnceValue(func() *jsontree.Value {
			bare, _ := without().in(ctx, v)
			return bare.body
		})
		if r.stored != nil {
			c.old, _ = r.convert(ctx, r.stored, v, unlimited)
		}
		if c.old != nil && sameBody(c.with, c.old) {
			continue
		}
		if err := c.run(ctx); err != nil {
			return err
		}
	}
	return nil
}

// suppliesEntries reports whether the client of a create wrote entries itself, as
// opposed to a defaulter. The API server makes it the manager of all that it sends.
func (r *routed) suppliesEntries(request view) bool {
	return r.stored == nil && len(request.entries) > 0 && managedfields.MayOwnAnnotation(r.obj, r.holdsEntries)
}

// schemaCheck is the validation of a request in one version.
type schemaCheck struct {
	*version
	with, old *jsontree.Value
	without   func() *jsontree.Value
	supplied  bool
	budget    *structural.Budget
}

func (c schemaCheck) run(ctx context.Context) (err error) {
	defer hook.Recover(ctx, "the validation of kept fields", &err)
	schema, err := c.schema()
	if err != nil {
		return hook.Internal(fmt.Errorf("cannot validate the kept fields by the schema of %s: %w; pass the CRD as it is installed", c.name, err))
	}
	with := schema.Write(c.asValidated(c.with), c.asValidated(c.old))
	without := sync.OnceValue(func() structural.Write { return schema.Write(c.asValidated(c.without()), c.asValidated(c.old)) })

	// As in the API server, the value rules come first: their bounds keep CEL cheap.
	for _, stage := range []struct {
		errors func(structural.Write, context.Context, *structural.Budget) (field.ErrorList, error)
		// mayExcuse keeps a client from hiding the error of its own entry behind one that
		// reads the same. There is no telling which fields a CEL rule has looked at.
		mayExcuse func(*field.Error) bool
	}{
		{structural.Write.ValueErrors, func(e *field.Error) bool { return !c.supplied || c.isUntouched(e.Field) }},
		{structural.Write.RuleErrors, func(*field.Error) bool { return !c.supplied }},
	} {
		errs, err := stage.errors(with, ctx, c.budget)
		if slices.ContainsFunc(errs, stage.mayExcuse) && c.without() != nil {
			var own field.ErrorList
			own, err = stage.errors(without(), ctx, c.budget)
			errs = subtract(errs, own, stage.mayExcuse)
		}
		if err != nil {
			return fmt.Errorf("cannot validate the fields that annotations under %s keep: %w; write the object as %s", kept.Prefix, err, c.name)
		}
		if len(errs) > 0 {
			return fmt.Errorf("%s refuses the object with the fields that annotations under %s keep: %w; write the object as %[1]s, where they can be changed",
				c.name, kept.Prefix, brief(errs[:min(len(errs), 3)].ToAggregate()))
		}
	}
	return nil
}

// asValidated returns obj with the metadata that a rule can see. A name is generated only
// after the mutating webhooks.
func (c schemaCheck) asValidated(obj *jsontree.Value) *jsontree.Value {
	if obj == nil {
		return nil
	}
	name, prefix := obj.Get("metadata").Get("name"), obj.Get("metadata").Get("generateName")
	if name.Empty() && prefix != nil {
		name = jsontree.NewString(fmt.Sprintf("%.58sxxxxx", prefix.Text()))
	}
	metadata := jsontree.NewObject([]jsontree.Member{{Key: "generateName", Value: prefix}, {Key: "name", Value: name}})
	return obj.With("apiVersion", c.apiVersion).With("metadata", metadata)
}

// isUntouched reports whether the entries make no difference at the path of an error.
func (c schemaCheck) isUntouched(text string) bool {
	path, err := jsontree.ParsePathIn(c.with, text)
	return err == nil && c.shape.At(path) != nil && jsontree.Equal(c.with.At(path), c.without().At(path))
}

// subtract returns errs without those that others has too, and that may be excused.
func subtract(errs, others field.ErrorList, mayExcuse func(*field.Error) bool) field.ErrorList {
	key := func(e *field.Error) [3]string { return [3]string{e.Field, string(e.Type), e.Detail} }
	known := make(map[[3]string]bool, len(others))
	for _, e := range others {
		known[key(e)] = true
	}
	return slices.DeleteFunc(errs, func(e *field.Error) bool { return known[key(e)] && mayExcuse(e) })
}
