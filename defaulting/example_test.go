package defaulting_test

import (
	"context"
	"fmt"
	"log"

	admissionv1 "k8s.io/api/admission/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/internal/testing/ratchettest"
)

func ExampleRegister() {
	server := &ratchettest.Mux{}   // in an operator: mgr.GetWebhookServer()
	scheme := ratchettest.Scheme() // and mgr.GetScheme()
	defaulter, validator := ratchettest.Defaults("tier"), ratchettest.Validator{}

	if err := defaulting.Register(server, scheme, &Widget{}, defaulter, validator); err != nil {
		log.Fatal(err)
	}

	const manifest = `{"spec":{"token":"t","extra":{}}}`
	fmt.Printf("%s\n", post(server, "/mutate-ratchet-example-com-v1-widget", manifest).Patch)
	// Output: [{"op":"add","path":"/spec/tier","value":"gold"}]
}

// stricter has a rule that an earlier release lacked, and one that has always held.
type stricter struct{ ratchettest.Validator }

func (stricter) ValidateUpdate(ctx context.Context, _, w *Widget) (admission.Warnings, error) {
	errs := defaulting.Tightened(ctx, w, func(w *Widget) field.ErrorList {
		if w.Spec.Tier == "legacy" {
			return field.ErrorList{field.Invalid(field.NewPath("spec", "tier"), w.Spec.Tier, "is retired")}
		}
		return nil
	})
	if w.Spec.Size < 0 {
		errs = append(errs, field.Invalid(field.NewPath("spec", "size"), w.Spec.Size, "must not be negative"))
	}
	return nil, errs.ToAggregate()
}

func ExampleTightened() {
	handler, err := defaulting.NewValidator(&Widget{}, stricter{})
	if err != nil {
		log.Fatal(err)
	}
	const stored = `{"spec":{"tier":"legacy","size":1}}`
	for _, update := range []string{`{"spec":{"tier":"legacy","size":2}}`, `{"spec":{"tier":"legacy","size":-1}}`} {
		resp := handler.Handle(context.Background(), request(admissionv1.Update, update, stored))
		fmt.Println(resp.Allowed, resp.Warnings[0])
	}
	// Output:
	// true already stored, so allowed: spec.tier: Invalid value: "legacy": is retired
	// false already stored, so allowed: spec.tier: Invalid value: "legacy": is retired
}

func ExampleNew() {
	ratchet, err := defaulting.New(&Widget{}, func(_ context.Context, w *Widget) error {
		if w.Spec.Tier == "" {
			w.Spec.Tier = "gold"
		}
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	ctx, manifest := context.Background(), []byte(`{"spec":{"size":2,"token":"t","extra":{}}}`)

	created, _ := ratchet.Apply(ctx, manifest, nil)
	fmt.Println("defaulted", created.Defaulted)

	// Stored before there was a default.
	updated, _ := ratchet.Apply(ctx, manifest, []byte(`{"spec":{"size":1,"token":"t","extra":{}}}`))
	fmt.Println("withheld", updated.Withheld)

	// Stored when the default was another.
	replaced, _ := ratchet.Apply(ctx, manifest, []byte(`{"spec":{"size":1,"token":"t","extra":{},"tier":"bronze"}}`))
	fmt.Println("carried", replaced.Carried)
	fmt.Println(string(replaced.Object))
	// Output:
	// defaulted [spec.tier]
	// withheld [spec.tier]
	// carried [spec.tier]
	// {"spec":{"extra":{},"size":2,"tier":"bronze","token":"t"}}
}

func ExampleMutatePath() {
	kind := schema.GroupVersionKind{Group: "jobset.x-k8s.io", Version: "v1alpha2", Kind: "JobSet"}
	fmt.Println(defaulting.MutatePath(kind))
	fmt.Println(defaulting.ValidatePath(kind))
	// Output:
	// /mutate-jobset-x-k8s-io-v1alpha2-jobset
	// /validate-jobset-x-k8s-io-v1alpha2-jobset
}

func ExampleNewValidator() {
	handler, err := defaulting.NewValidator(&Widget{}, ratchettest.Validator{Rules: []string{"not-legacy"}})
	if err != nil {
		log.Fatal(err)
	}
	const (
		stored   = `{"metadata":{"deletionTimestamp":"2025-01-01T00:00:00Z","finalizers":["a"]},"spec":{"tier":"legacy"}}`
		resized  = `{"metadata":{"deletionTimestamp":"2025-01-01T00:00:00Z","finalizers":["a"]},"spec":{"tier":"legacy","size":2}}`
		released = `{"metadata":{"deletionTimestamp":"2025-01-01T00:00:00Z"},"spec":{"tier":"legacy"}}`
	)
	for _, update := range []string{resized, released} {
		resp := handler.Handle(context.Background(), request(admissionv1.Update, update, stored))
		fmt.Printf("%v %q%s\n", resp.Allowed, resp.Warnings, resp.Result.Message)
	}
	// Output:
	// false []spec.tier: Invalid value: "legacy": is retired
	// true ["allowed so that the deletion can finish: spec.tier: Invalid value: \"legacy\": is retired"]
}

func ExampleIntroduced() {
	stored := &Widget{Spec: WidgetSpec{Items: []Item{{Name: "old"}}}}
	obj := &Widget{Spec: WidgetSpec{Items: []Item{{Name: "new"}, {Name: "old"}}}}

	introduced, inherited, err := defaulting.Introduced(validate(obj), validate(stored), obj, stored)
	fmt.Println(introduced, inherited, err)
	// Output: [spec.items[0].image: Required value] [spec.items[1].image: Required value] <nil>
}

func ExampleImmutable() {
	path, defaults := field.NewPath("spec", "network"), &Network{DNS: ptr.To(true)}
	var stored *Network // stored before there was a default

	fmt.Println(defaulting.Immutable(path, &Network{DNS: ptr.To(true)}, stored, defaults))
	fmt.Println(defaulting.Immutable(path, &Network{DNS: ptr.To(false)}, stored, defaults))
	// Output:
	// []
	// [spec.network.dns: Invalid value: false: field is immutable; restore the stored value, or create a new object]
}
