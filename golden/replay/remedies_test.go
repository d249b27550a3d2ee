package replay_test

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/golden/replay"
	"github.com/kubeskew/skew/internal/testing/verdicttest"
)

type widget = verdicttest.Widget

func withSpec(properties string, rules ...string) string {
	schema := `properties: {size: {type: integer}, legacy: {type: string}, ` + properties + `}`
	for _, rule := range rules {
		schema += `, x-kubernetes-validations: [{` + rule + `}]`
	}
	return schema
}

// served is the one handler that defaulting.Register has been asked to serve.
type served struct{ http.Handler }

func (s *served) Register(_ string, h http.Handler) { s.Handler = h }

// defaults serves a defaulter through defaulting.Register.
func (o *operator) defaults(t *testing.T, rule string, fn func(context.Context, *widget) error, opts ...defaulting.Option) *operator {
	var s served
	must(t, defaulting.Register(&s, verdicttest.Scheme("example.com"), &widget{}, fn, nil, opts...))
	return o.hook("Mutating", "default", rule, s.Handler)
}

func setStamp(_ context.Context, w *widget) error {
	if w.Spec.Stamp == "" {
		w.Spec.Stamp = "a"
	}
	return nil
}

func stampOnCreate(ctx context.Context, w *widget) error {
	if req, err := admission.RequestFromContext(ctx); err != nil || req.Operation != admissionv1.Create {
		return err
	}
	return setStamp(ctx, w)
}

// noLegacy is a validator that has stopped accepting a field.
type noLegacy struct{ isMarked bool }

func (v noLegacy) ValidateCreate(ctx context.Context, w *widget) (admission.Warnings, error) {
	if v.isMarked {
		return nil, defaulting.Tightened(ctx, w, forbidLegacy).ToAggregate()
	}
	return nil, forbidLegacy(w).ToAggregate()
}

func forbidLegacy(w *widget) field.ErrorList {
	if w.Spec.Legacy != "" {
		return field.ErrorList{field.Forbidden(field.NewPath("spec", "legacy"), "no longer supported")}
	}
	return nil
}

func (v noLegacy) ValidateUpdate(ctx context.Context, _, w *widget) (admission.Warnings, error) {
	return v.ValidateCreate(ctx, w)
}

func (noLegacy) ValidateDelete(context.Context, *widget) (admission.Warnings, error) { return nil, nil }

// validates serves a validator through defaulting.Register.
func (o *operator) validates(t *testing.T, v noLegacy) *operator {
	var s served
	must(t, defaulting.Register[*widget](&s, verdicttest.Scheme("example.com"), &widget{}, nil, v))
	return o.hook("Validating", "check", always, s.Handler)
}

// lossless converts with package conversion, and routes a handler for v1 if it is given one.
func (o *operator) lossless(t *testing.T, rule string, routed http.Handler) *operator {
	crd, err := conversion.ParseCRD([]byte(o.convert(nil).docs[0]))
	must(t, err)
	converter, err := conversion.FromCRD(crd)
	must(t, err)
	handler, err := conversion.Handler(converter)
	must(t, err)
	o.mux.Handle("/convert", handler)
	if routed == nil {
		return o
	}
	return o.hook("Mutating", "default", rule, &admission.Webhook{Handler: converter.RouteMutating(routed.(*admission.Webhook).Handler)})
}

var refusesAll = &admission.Webhook{Handler: admission.HandlerFunc(func(context.Context, admission.Request) admission.Response {
	return admission.Denied("spec.legacy: Forbidden")
})}

// cure is a finding, and the release that follows its remedy.
type cure struct {
	name                string
	from, broken, cured *operator
	object              string
	id, remedy          string
}

func cures(t *testing.T) []cure {
	var (
		plain     = withSpec(`stamp: {type: string}`)
		immutable = withSpec(`stamp: {type: string}`, `rule: "has(self.stamp) == has(oldSelf.stamp)"`)
		defaulted = withSpec(`stamp: {type: string, default: a}`)
		parts     = func(more string) string {
			return withSpec(`parts: {type: array, maxItems: 9, items: {type: object, required: [name],
				properties: {name: {type: string, maxLength: 9}, spare: {type: boolean}}}, ` + more + `}`)
		}
		frozen    = parts(`x-kubernetes-validations: [{rule: self == oldSelf}]`)
		timed     = withSpec(`every: {type: string}`)
		tightened = noLegacy{isMarked: true}
		nothing   = func(context.Context, *widget) error { return nil }
		stampIt   = fill("a", "stamp")
		older     = version("v1", false, sized)
		newer     = version("v2", true, sizedMore)
		onlyV1    = `apiVersions: [v1], operations: [CREATE, UPDATE]`
		sizeIt    = fill(int64(1), "size")
		finalizes = func(obj *unstructured.Unstructured) {
			if len(obj.GetFinalizers()) == 0 {
				obj.SetFinalizers([]string{"example.com/cleanup"})
			}
		}
	)
	return []cure{
		{"a new default", v1(immutable), v1(immutable).mutate(always, stampIt), v1(immutable).defaults(t, always, setStamp),
			`spec: {size: 1}`, replay.IDRefused, "serve the defaulter with defaulting.Register"},
		{"a default on every update", v1(plain), v1(plain).defaults(t, always, setStamp, defaulting.AlwaysDefault("spec.stamp")), v1(plain).defaults(t, always, setStamp),
			`spec: {size: 1}`, replay.IDGeneration, "take it out of AlwaysDefault"},
		{"a finalizer that is put back", v1(plain), v1(plain).mutate(always, finalizes), v1(plain).defaults(t, always, func(_ context.Context, w *widget) error {
			w.SetFinalizers([]string{"example.com/cleanup"})
			return nil
		}), `spec: {size: 1}`, replay.IDRefused, "as defaulting.Register does"},
		{"a webhook for create alone", v1(immutable).mutate(always, stampIt), v1(immutable).mutate(createOnly, stampIt), v1(immutable).defaults(t, always, setStamp),
			`spec: {size: 1}`, replay.IDRefused, "register the mutating webhook for UPDATE too"},
		{"an immutable stamp", v1(immutable).mutate(always, stampIt), v1(immutable).defaults(t, always, stampOnCreate),
			v1(immutable).defaults(t, always, stampOnCreate, defaulting.AlwaysCarry("spec.stamp")), `spec: {size: 1}`, replay.IDRefused, `the option AlwaysCarry("spec.stamp")`},
		{"a stricter validator", v1(plain), v1(plain).deny(always, `"legacy":`, "spec.legacy: Forbidden"), v1(plain).validates(t, tightened),
			`spec: {legacy: a}`, replay.IDRefused, "under defaulting.Tightened"},
		{"a stricter validator behind Register", v1(plain), v1(plain).validates(t, noLegacy{}), v1(plain).validates(t, tightened),
			`spec: {legacy: a}`, replay.IDRefused, "under defaulting.Tightened"},
		{"a defaulter that refuses", v1(plain), v1(plain).hook("Mutating", "default", always, refusesAll), v1(plain).defaults(t, always, nothing).validates(t, tightened),
			`spec: {legacy: a}`, replay.IDRefused, "to the validator, under defaulting.Tightened"},
		{"a typed update of a frozen list", v1(frozen).defaults(t, always, nothing), v1(frozen),
			v1(frozen).defaults(t, always, nothing), `spec: {parts: [{name: a, spare: false}]}`, replay.IDRefused, "webhook with defaulting.Register"},
		{"a typed update beside an applier", v1(timed).defaults(t, always, nothing), v1(timed),
			v1(timed).defaults(t, always, nothing), `spec: {every: 90s}`, replay.IDRefused, "webhook with defaulting.Register"},
		{"a required field", v1(plain), v1(plain + `, required: [stamp]`), v1(defaulted + `, required: [stamp]`),
			`spec: {size: 1}`, replay.IDRefused, "give it a schema default"},
		{"a rule that reads an optional field", v1(plain), v1(withSpec(`stamp: {type: string}`, `rule: "self.stamp != ''"`)),
			v1(withSpec(`stamp: {type: string}`, `rule: "!has(self.stamp) || self.stamp != ''"`)), `spec: {size: 1}`, replay.IDRefused, "with has()"},
		{"a rule that cannot evaluate", v1(plain), v1(withSpec(`stamp: {type: string, maxLength: 9, x-kubernetes-validations: [{rule: "int(self) > 0"}]}`)),
			v1(withSpec(`stamp: {type: string, maxLength: 9, x-kubernetes-validations: [{rule: "!self.matches('^[0-9]+$') || int(self) > 0"}]}`)),
			`spec: {stamp: a}`, replay.IDRefused, "test the value before it converts"},
		{"a rule on the whole spec", v1(plain), v1(withSpec(`stamp: {type: string}`, `rule: "!has(self.legacy)"`)),
			v1(withSpec(`stamp: {type: string}`, `rule: "!has(self.legacy) || (oldSelf.hasValue() && has(oldSelf.value().legacy))", optionalOldSelf: true`)),
			`spec: {size: 1, legacy: a}`, replay.IDRefused, "with optionalOldSelf"},
		{"a removed schema default", v1(defaulted), v1(plain), v1(defaulted), `spec: {size: 1}`, replay.IDLost, "keep the schema default"},
		{"a new schema default", v1(plain), v1(defaulted), v1(plain).defaults(t, always, setStamp), `spec: {size: 1}`, replay.IDDefaulted, "on create with defaulting.Register"},
		{"duplicate keys", v1(parts("")), v1(parts(`x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [name]`)), v1(parts("")),
			`spec: {parts: [{name: a}, {name: a}]}`, replay.IDRefused, "keep the list's type and keys"},
		{"a policy", v1(sized), v1(sized).policy(onWidgets, small),
			v1(sized).policy(onWidgets, `validations: [{expression: "object.spec.size < 5 || (oldObject != null && oldObject.spec.size == object.spec.size)"}]`),
			`spec: {size: 7}`, replay.IDRefused, "only what differs from oldObject"},
		{"a lossy conversion", widgets(version("v1", true, sizedMore)), widgets(version("v1", false, sizedMore), version("v2", true, sized)).convert(dropAt("v2", "fresh")),
			widgets(version("v1", false, sizedMore), version("v2", true, sized)).lossless(t, "", nil), `spec: {fresh: a}`, replay.IDLost, "with package conversion"},
		{"a webhook of an old version", v1(sized).mutate(onlyV1, sizeIt), widgets(older, newer).convert(dropAt("v1", "fresh")).mutate(onlyV1, sizeIt),
			widgets(older, newer).lossless(t, always, mutator(sizeIt)), `spec: {}`, replay.IDLost, "conversion.RouteMutating"},
		{"kept fields without a route", v1(sized), widgets(older, newer).lossless(t, "", nil), widgets(older, newer).lossless(t, always, mutator(sizeIt)),
			`spec: {size: 1}`, replay.IDKeptUnguarded, "list v1 in the rules"},
		{"a dropped version", v1(sized), widgets(newer), widgets(older, newer), `spec: {size: 1}`, replay.IDStoredVersion, "keep v1 in spec.versions"},
	}
}

func TestEachRemedyCuresItsFinding(t *testing.T) {
	t.Parallel()
	for _, c := range cures(t) {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			upgradeTo := func(to *operator) *replay.Report {
				options := replay.Options{}
				if strings.Contains(c.name, "typed update") {
					options.Scheme = verdicttest.Scheme("example.com")
				}
				report, err := options.Upgrade(t.Context(), c.from.release("1"), to.release("2"), object(c.object))
				must(t, err)
				return report
			}
			isIt := func(f replay.Finding) bool { return f.ID == c.id && f.Phase == replay.PhaseAfter }
			broken := upgradeTo(c.broken)
			all := slices.Concat(broken.Findings, broken.Warnings)
			if !slices.ContainsFunc(all, func(f replay.Finding) bool { return isIt(f) && strings.Contains(f.Remedy, c.remedy) }) {
				t.Errorf("got %v, want %s with the remedy %q", all, c.id, c.remedy)
			}
			if cured := upgradeTo(c.cured); len(cured.Findings) > 0 || slices.ContainsFunc(cured.Warnings, isIt) {
				t.Errorf("with the remedy, got findings %v and warnings %v", cured.Findings, cured.Warnings)
			}
		})
	}
}
