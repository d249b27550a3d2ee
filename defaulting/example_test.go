package defaulting_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	admissionv1 "k8s.io/api/admission/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/internal/ratchettest"
)

func ExampleRegister() {
	server := &ratchettest.Mux{}   // in an operator: mgr.GetWebhookServer()
	scheme := ratchettest.Scheme() // and mgr.GetScheme()
	defaulter, validator := ratchettest.Defaults("tier"), ratchettest.Rules{"gold"}

	if err := defaulting.Register(server, scheme, &Widget{}, defaulter, validator); err != nil {
		log.Fatal(err)
	}

	const manifest = `{"spec":{"token":"t","extra":{}}}`
	fmt.Printf("%s\n", post(server, "/mutate-ratchet-example-com-v1-widget", manifest).Patch)
	// Output: [{"op":"add","path":"/spec/tier","value":"gold"}]
}

func ExampleEnforce() {
	validator := tightened{pack: func(field.ErrorList) error {
		return defaulting.Enforce(errors.New("legacy Widgets are frozen during a restore"))
	}}
	handler, err := defaulting.NewValidator(&Widget{}, validator)
	if err != nil {
		log.Fatal(err)
	}
	const stored, labeled = `{"spec":{"tier":"legacy"}}`, `{"metadata":{"labels":{"a":"b"}},"spec":{"tier":"legacy"}}`
	resp := handler.Handle(context.Background(), request(admissionv1.Update, labeled, stored))
	fmt.Println(resp.Allowed, resp.Result.Message)
	// Output: false legacy Widgets are frozen during a restore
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
	ctx, manifest := context.Background(), []byte(`{"spec":{"size":2}}`)

	created, _ := ratchet.Apply(ctx, manifest, nil)
	fmt.Printf("%s defaulted %v\n", created.Object, created.Defaulted)

	// Stored before there was a default.
	updated, _ := ratchet.Apply(ctx, manifest, []byte(`{"spec":{"size":1}}`))
	fmt.Printf("%s withheld %v\n", updated.Object, updated.Withheld)

	// Stored when the default was another.
	replaced, _ := ratchet.Apply(ctx, manifest, []byte(`{"spec":{"size":1,"tier":"bronze"}}`))
	fmt.Printf("%s carried %v\n", replaced.Object, replaced.Carried)
	// Output:
	// {"spec":{"size":2,"tier":"gold"}} defaulted [spec.tier]
	// {"spec":{"size":2}} withheld [spec.tier]
	// {"spec":{"size":2,"tier":"bronze"}} carried [spec.tier]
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
	validator := tightened{pack: func(errs field.ErrorList) error { return errs.ToAggregate() }}
	handler, err := defaulting.NewValidator(&Widget{}, validator)
	if err != nil {
		log.Fatal(err)
	}
	const stored = `{"spec":{"tier":"legacy","size":1}}`
	for _, update := range []string{`{"spec":{"tier":"legacy","size":2}}`, `{"spec":{"tier":"bogus","size":1}}`} {
		resp := handler.Handle(context.Background(), request(admissionv1.Update, update, stored))
		fmt.Printf("%v %q%s\n", resp.Allowed, resp.Warnings, resp.Result.Message)
	}
	// Output:
	// true ["already stored, so allowed: spec.tier: Unsupported value: \"legacy\": supported values: \"gold\""]
	// false []spec.tier: Unsupported value: "bogus": supported values: "gold"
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
