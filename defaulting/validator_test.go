package defaulting_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	admissionv1 "k8s.io/api/admission/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/golden"
)

// tightened is a release's validation, stricter than the one that stored the objects.
type tightened struct {
	// pack is one of the ways in which operators return a list of errors.
	pack func(field.ErrorList) error
}

func validate(w *Widget) (errs field.ErrorList) {
	spec := field.NewPath("spec")
	if w.Spec.Tier != "" && w.Spec.Tier != "gold" {
		errs = append(errs, field.NotSupported(spec.Child("tier"), w.Spec.Tier, []string{"gold"}))
	}
	for i, item := range w.Spec.Items {
		if item.Image == "" {
			errs = append(errs, field.Required(spec.Child("items").Index(i).Child("image"), ""))
		}
	}
	if len(w.Spec.Args) > 0 {
		errs = append(errs, field.Forbidden(spec.Child("args"), "no longer allowed"))
	}
	if len(w.Spec.Selector) > 1 {
		errs = append(errs, field.TooMany(spec.Child("selector"), len(w.Spec.Selector), 1))
	}
	return errs
}

func (v tightened) ValidateCreate(_ context.Context, w *Widget) (admission.Warnings, error) {
	return nil, v.result(validate(w))
}

func (v tightened) ValidateUpdate(ctx context.Context, old, w *Widget) (admission.Warnings, error) {
	if w.Spec.Cert == "gone" {
		return nil, errors.New("the certificate was not found")
	}
	return nil, v.result(append(defaulting.Tightened(ctx, w, validate), defaulting.Immutable(field.NewPath("spec", "token"), w.Spec.Token, old.Spec.Token, "")...))
}

func (v tightened) ValidateDelete(_ context.Context, w *Widget) (admission.Warnings, error) {
	return admission.Warnings{"deleting " + w.Spec.Every.String()}, nil
}

func (v tightened) result(errs field.ErrorList) error {
	if len(errs) == 0 {
		return nil
	}
	return v.pack(errs)
}

func TestValidator(t *testing.T) {
	for name, pack := range map[string]func(field.ErrorList) error{
		"NewInvalid": func(errs field.ErrorList) error {
			return apierrors.NewInvalid(schema.GroupKind{Kind: "Widget"}, "", errs)
		},
		"ToAggregate": func(errs field.ErrorList) error { return fmt.Errorf("wrapped: %w", errs.ToAggregate()) },
		"Join":        func(errs field.ErrorList) error { return errors.Join(errs.ToAggregate().Errors()...) },
	} {
		t.Run(name, func(t *testing.T) {
			h, err := defaulting.NewValidator(&Widget{}, tightened{pack})
			if err != nil {
				t.Fatal(err)
			}
			golden.Run(t, "testdata/validator", func(c golden.Case) (any, error) {
				req := request(admissionv1.Update, string(c.Before), string(c.Stored))
				if c.Stored == nil {
					req.Operation = admissionv1.Create
				}
				if strings.HasPrefix(c.Name, "status") {
					req.SubResource = "status"
				}
				resp := h.Handle(t.Context(), req)
				refused := []string{}
				for _, word := range []string{"spec.tier", "spec.token", "spec.items[0]", "spec.items[1]", "spec.args", "spec.selector", "certificate"} {
					if strings.Contains(resp.Result.Message, word) {
						refused = append(refused, word)
					}
				}
				return map[string]any{"allowed": resp.Allowed, "refusedFor": refused, "warnings": append([]string{}, resp.Warnings...)}, nil
			})
		})
	}
}

func TestValidatorOtherRequests(t *testing.T) {
	h, _ := defaulting.NewValidator(&Widget{}, tightened{})
	scale := request(admissionv1.Update, `{"kind":"Scale"}`, `{"kind":"Scale"}`)
	scale.SubResource = "scale"
	for want, req := range map[string]admission.Request{
		"true  [deleting &Duration{Duration:1s,}]": request(admissionv1.Delete, ``, `{"spec":{"every":"1s"}}`),
		`false kind is "Scale"`:                    scale,
		"false cannot read the old":                request(admissionv1.Delete, ``, ``),
		"false cannot read the objec":              request(admissionv1.Create, `{`, ``),
		`false kind is "Pod"`:                      request(admissionv1.Create, `{"kind":"Pod"}`, ``),
		"false cannot decode spec.ti":              request(admissionv1.Create, `{"spec":{"tier":1}}`, ``),
		"false the validator panicke":              request(admissionv1.Create, `{"spec":{"tier":"x"}}`, ``), // pack is nil
	} {
		resp := h.Handle(t.Context(), req)
		if got := fmt.Sprint(resp.Allowed, " ", resp.Result.Message, " ", resp.Warnings); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if _, err := defaulting.NewValidator[*Widget](&Widget{}, nil); err == nil {
		t.Error("a nil validator was accepted")
	}
}

// seesOld notes the old object of an update.
type seesOld struct {
	tightened
	spec *WidgetSpec
}

func (v seesOld) ValidateUpdate(_ context.Context, old, _ *Widget) (admission.Warnings, error) {
	*v.spec = old.Spec // the last call has the completed objects
	return nil, errors.New("refused")
}

// A check for immutability must still see that the update adds them.
func TestOldObjectGainsNoBlockOrListOfTheRequests(t *testing.T) {
	var old WidgetSpec
	h, _ := defaulting.NewValidator(&Widget{}, seesOld{spec: &old}, defaulting.WithDefaults(newRatchet(t, defaults("tier", "subdomain", "sidecar"))))
	h.Handle(t.Context(), request(admissionv1.Update, `{"spec":{"size":1,"network":{"dns":true},"items":[{"name":"a"}]}}`, `{"spec":{"size":1}}`))
	if diff := cmp.Diff(WidgetSpec{Size: 1, Tier: "gold"}, old); diff != "" {
		t.Errorf("the old spec (-want +got):\n%s", diff)
	}
}

func TestErrorsAreInheritedUnderAnyMapKey(t *testing.T) {
	for _, key := range []string{"a.b", "0", "tls[0]", "a[0].b", "a]b", "a[b", "]", "*", "", `"a"`, "a b", "a].size"} {
		stored := &Widget{Spec: WidgetSpec{Selector: map[string]string{key: "bad"}}}
		errs := field.ErrorList{field.Forbidden(field.NewPath("spec", "selector").Key(key), "")}
		for value, want := range map[string]int{"bad": 0, "worse": 1} {
			obj := &Widget{Spec: WidgetSpec{Size: 1, Selector: map[string]string{key: value}}}
			if introduced, _, err := defaulting.Introduced(errs, errs, obj, stored); len(introduced) != want || err != nil {
				t.Errorf("%q set to %q: introduced %v, %v; want %d", key, value, introduced, err, want)
			}
		}
	}
}

func TestIntroduced(t *testing.T) {
	stored := &Widget{Spec: WidgetSpec{Tier: "legacy", Items: []Item{{Name: "a"}, {Name: "b", Image: "i"}}}}
	obj := &Widget{Spec: WidgetSpec{Tier: "legacy", Items: []Item{{Name: "new"}, {Name: "b"}, {Name: "a"}}}}
	fields := func(errs field.ErrorList) (out []string) {
		for _, e := range errs {
			out = append(out, e.Field)
		}
		return out
	}
	introduced, inherited, err := defaulting.Introduced(validate(obj), validate(stored), obj, stored)
	got := [][]string{fields(introduced), fields(inherited)}
	if diff := cmp.Diff([][]string{{"spec.items[0].image", "spec.items[1].image"}, {"spec.tier", "spec.items[2].image"}}, got); diff != "" || err != nil {
		t.Errorf("error %v (-want +got):\n%s", err, diff)
	}
	if introduced, _, _ := defaulting.Introduced(validate(obj), nil, obj, (*Widget)(nil)); len(introduced) != 4 {
		t.Errorf("a create introduces all four errors, not %v", introduced)
	}
}

func TestImmutable(t *testing.T) {
	cpu := func(s string) *resource.Quantity { return ptr.To(resource.MustParse(s)) }
	limited := corev1.ResourceRequirements{Limits: corev1.ResourceList{"cpu": *cpu("1")}}
	defaults := WidgetSpec{Tier: "gold", Network: &Network{DNS: ptr.To(true)}}
	for _, c := range []struct {
		why           string
		value, stored WidgetSpec
		want          []string
	}{
		{why: "amounts are compared", value: WidgetSpec{CPU: cpu("1Ki"), Every: &metav1.Duration{Duration: 90 * time.Second}}, stored: WidgetSpec{CPU: cpu("1024"), Every: &metav1.Duration{Duration: 90e9}}},
		{why: "absent is the default, at any depth", value: WidgetSpec{Tier: "gold", Network: &Network{}}},
		{why: "only a quantity is an amount", value: WidgetSpec{Image: "1Ki"}, stored: WidgetSpec{Image: "1024"}, want: []string{"spec.image"}},
		{why: "no quantity is not zero", value: WidgetSpec{CPU: cpu("0")}, want: []string{"spec.cpu"}},
		{why: "empty is absent", value: WidgetSpec{Args: []string{}}},
		{why: "false is not absent", value: WidgetSpec{Network: &Network{DNS: ptr.To(false)}}, want: []string{"spec.network.dns"}},
		{why: "a struct that was zero has fields", value: WidgetSpec{Items: []Item{{Name: "a", Resources: limited}}}, stored: WidgetSpec{Items: []Item{{Name: "a"}}}, want: []string{"spec.items[0].resources.limits"}},
		{why: "a nil pointer has none", value: WidgetSpec{Rollout: &Rollout{Surge: 1}}, want: []string{"spec.rollout"}},
		{
			why:    "each change is named",
			value:  WidgetSpec{CPU: cpu("1"), Items: []Item{{Name: "a", Pull: "Never"}}, Selector: map[string]string{"k": "x"}},
			stored: WidgetSpec{CPU: cpu("2"), Items: []Item{{Name: "a"}}, Selector: map[string]string{"k": "y"}, Tier: "silver"},
			want:   []string{"spec.cpu", "spec.items[0].pull", "spec.selector[k]", "spec.tier"},
		},
	} {
		var got []string
		for _, e := range defaulting.Immutable(field.NewPath("spec"), c.value, c.stored, defaults) {
			got = append(got, e.Field)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.why, got, c.want)
		}
	}
}

// counted has an error in each item without an image, and counts its runs.
type counted struct {
	tightened
	runs *int
}

func (v counted) ValidateUpdate(_ context.Context, _, w *Widget) (admission.Warnings, error) {
	*v.runs++
	return nil, validate(w).ToAggregate()
}

func TestManyErrorsTakeFewRuns(t *testing.T) {
	widget := func(port int) string {
		w := &Widget{}
		for i := range 1000 {
			w.Spec.Items = append(w.Spec.Items, Item{Name: fmt.Sprint("item", i), Port: port})
		}
		return tree(t, w).String()
	}
	for step, want := range map[string]int{"lower": 1, "pull": 2} {
		runs := 0
		h, _ := defaulting.NewValidator(&Widget{}, counted{runs: &runs}, defaulting.WithDefaults(newRatchet(t, defaults(step))))
		if resp := h.Handle(t.Context(), request(admissionv1.Update, widget(2), widget(1))); resp.Allowed || runs != want {
			t.Errorf("with the default %s: allowed is %v after %d runs, want a refusal after %d", step, resp.Allowed, runs, want)
		}
	}
}

// validateFunc is a validator of updates alone.
type validateFunc struct {
	tightened
	fn func(ctx context.Context, old, w *Widget) field.ErrorList
}

func (v validateFunc) ValidateUpdate(ctx context.Context, old, w *Widget) (admission.Warnings, error) {
	return nil, v.fn(ctx, old, w).ToAggregate()
}

func TestTightenedForgivesOnlyTheStoredObject(t *testing.T) {
	legacy := &Widget{Spec: WidgetSpec{Tier: "legacy"}}
	if errs := defaulting.Tightened(t.Context(), legacy, validate); len(errs) != 1 {
		t.Errorf("outside a request: got %v, want the rule's error", errs)
	}
	const stored = `{"metadata":{"name":"w"},"spec":{"tier":"legacy"}}`
	for _, c := range []struct {
		why     string
		fn      func(ctx context.Context, old, w *Widget) field.ErrorList
		allowed bool
	}{
		{why: "another object of the kind", fn: func(ctx context.Context, _, _ *Widget) field.ErrorList {
			return defaulting.Tightened(ctx, legacy, validate)
		}},
		{why: "an object of another type", fn: func(ctx context.Context, _, _ *Widget) field.ErrorList {
			return defaulting.Tightened(ctx, &corev1.Pod{}, func(*corev1.Pod) field.ErrorList { return validate(legacy) })
		}},
		{why: "a rule for any runtime.Object", allowed: true, fn: func(ctx context.Context, _, w *Widget) field.ErrorList {
			return defaulting.Tightened[runtime.Object](ctx, w, func(obj runtime.Object) field.ErrorList { return validate(obj.(*Widget)) })
		}},
		{why: "the validator has written to the old object", fn: func(ctx context.Context, old, w *Widget) field.ErrorList {
			old.Spec.Args, w.Spec.Args = []string{"a"}, []string{"a"}
			return defaulting.Tightened(ctx, w, validate)
		}},
	} {
		h, _ := defaulting.NewValidator(&Widget{}, validateFunc{fn: c.fn})
		if resp := h.Handle(t.Context(), request(admissionv1.Update, stored, stored)); resp.Allowed != c.allowed {
			t.Errorf("%s: got %v, want allowed to be %v", c.why, resp.Result, c.allowed)
		}
	}
}
