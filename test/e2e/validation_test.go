package e2e_test

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/test/internal/apiserver"
)

//go:embed testdata/plan.yaml
var planManifests []byte

var planVersion = schema.GroupVersion{Group: "example.com", Version: "v1"}

// Plan is a kind whose validation is tightened from one release to the next.
type Plan struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitzero"`

	Spec struct {
		Tier    string `json:"tier,omitempty"`
		Size    int    `json:"size,omitempty"`
		Region  string `json:"region,omitempty"`
		Account string `json:"account,omitempty"`
	} `json:"spec,omitzero"`
	Status struct {
		Phase string `json:"phase,omitempty"`
	} `json:"status,omitzero"`
}

func (p *Plan) DeepCopyObject() runtime.Object {
	out := *p
	p.DeepCopyInto(&out.ObjectMeta)
	return &out
}

// planValidator checks the tier, keeps the region immutable, and looks up the account.
type planValidator struct{ tiers, accounts []string }

func (v planValidator) ValidateCreate(ctx context.Context, obj runtime.Object) (admission.Warnings, error) {
	return v.ValidateUpdate(ctx, obj, obj)
}

func (v planValidator) ValidateUpdate(ctx context.Context, oldObj, newObj runtime.Object) (admission.Warnings, error) {
	old, plan, spec := oldObj.(*Plan), newObj.(*Plan), field.NewPath("spec")
	if !slices.Contains(v.accounts, plan.Spec.Account) {
		return nil, fmt.Errorf("looking up account %q: not found", plan.Spec.Account)
	}
	errs := defaulting.Immutable(spec.Child("region"), plan.Spec.Region, old.Spec.Region, "")
	errs = append(errs, defaulting.Tightened(ctx, plan, func(plan *Plan) field.ErrorList {
		if slices.Contains(v.tiers, plan.Spec.Tier) {
			return nil
		}
		return field.ErrorList{field.NotSupported(spec.Child("tier"), plan.Spec.Tier, v.tiers)}
	})...)
	if len(errs) > 0 {
		return nil, apierrors.NewInvalid(planVersion.WithKind("Plan").GroupKind(), plan.Name, errs)
	}
	return nil, nil
}

func (planValidator) ValidateDelete(context.Context, runtime.Object) (admission.Warnings, error) {
	return nil, nil
}

func installPlain(t *testing.T, v planValidator) {
	t.Helper()
	scheme := runtime.NewScheme()
	scheme.AddKnownTypes(planVersion, &Plan{})
	apiserver.Shared(t).Install(t, planManifests, admission.WithCustomValidator(scheme, &Plan{}, v))
}

func installRatcheted(t *testing.T, v planValidator) {
	t.Helper()
	handler, err := defaulting.NewValidator(&Plan{}, v)
	must(t, err)
	apiserver.Shared(t).Install(t, planManifests, &admission.Webhook{Handler: handler})
}

func planUser(t *testing.T) *user {
	t.Helper()
	return newUser(t, planVersion.WithResource("plans"), apiserver.Shared(t).Namespace(t), "basic")
}

const legacyPlan = `
apiVersion: example.com/v1
kind: Plan
metadata: {finalizers: [example.com/hold]}
spec: {tier: legacy, size: 1, region: east, account: acme}
`

// storeLegacyPlan creates a plan under the release that still allowed its tier.
func storeLegacyPlan(t *testing.T) *user {
	t.Helper()
	installPlain(t, planValidator{tiers: []string{"gold", "legacy"}, accounts: []string{"acme"}})
	u := planUser(t)
	must(t, u.create(parse(t, legacyPlan)))
	return u
}

func TestTightenedValidation(t *testing.T) {
	const writeStatus = `status: {phase: Ready}`
	goldOnly := planValidator{tiers: []string{"gold"}, accounts: []string{"acme"}}
	u := storeLegacyPlan(t)

	installPlain(t, goldOnly)
	refused(t, u.patch(addLabel), "spec.tier")
	refused(t, u.patch(writeStatus, "status"), "spec.tier")
	refused(t, u.patch(`spec: {size: 2}`), "spec.tier")
	refused(t, u.patch(removeFinalizer), "spec.tier")

	installRatcheted(t, goldOnly)
	u.warnings = nil
	must(t, u.patch(addLabel))
	if len(u.warnings) != 1 || !strings.Contains(u.warnings[0], "spec.tier") {
		t.Errorf("got warnings %q, want one about spec.tier", u.warnings)
	}
	must(t, u.patch(writeStatus, "status"))
	u.want("status.phase", "Ready")
	must(t, u.patch(`spec: {size: 2}`))
	u.want("spec.size", "2")
	refused(t, u.patch(`spec: {tier: bogus}`), "spec.tier", "bogus")
	refused(t, planUser(t).create(parse(t, legacyPlan)), "spec.tier", "legacy")

	// A terminating object gets no free pass, not even along with its finalizer.
	must(t, u.delete())
	refused(t, u.patch(`spec: {region: west}`), "spec.region", "immutable")
	refused(t, u.patch(`{metadata: {finalizers: null}, spec: {region: west}}`), "spec.region", "immutable")
	must(t, u.patch(removeFinalizer))
	u.wantGone()
}

func TestFailedLookupDoesNotBlockFinalizerRemoval(t *testing.T) {
	accountGone := planValidator{tiers: []string{"gold", "legacy"}}
	u := storeLegacyPlan(t)
	must(t, u.delete())

	installPlain(t, accountGone)
	refused(t, u.patch(removeFinalizer), "looking up account")

	installRatcheted(t, accountGone)
	refused(t, u.patch(`spec: {region: west}`), "looking up account")
	must(t, u.patch(removeFinalizer))
	u.wantGone()
}
