package e2e_test

import (
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"net/http"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/webhook"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/examples/widget"
	v4 "github.com/kubeskew/skew/examples/widget/api/v4"
	"github.com/kubeskew/skew/examples/widget/config/crd"
	widgethooks "github.com/kubeskew/skew/examples/widget/config/webhook"
	"github.com/kubeskew/skew/test/internal/apiserver"
)

// A Vault's v2, which is stored, has rules for fields that v1 lacks.
const vaultCRD = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: vaults.example.com}
spec:
  group: example.com
  names: {kind: Vault, plural: vaults}
  scope: Namespaced
  conversion:
    strategy: Webhook
    webhook: {conversionReviewVersions: [v1], clientConfig: {service: {name: s, namespace: s, path: /convert}}}
  versions:
  - name: v1
    served: true
    storage: false
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec: {type: object, properties: {size: {type: integer}, source: {type: object, properties: {git: {type: string}}}}}
          status: {type: object, properties: {phase: {type: string}}}
  - name: v2
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              size: {type: integer}
              blob: {type: string}
              path: {type: string, x-kubernetes-validations: [{rule: "self.startsWith('/data/')", message: must be under /data}]}
              backup: {type: object, required: [bucket], properties: {bucket: {type: string}, days: {type: integer}}}
              source:
                type: object
                x-kubernetes-validations: [{rule: "has(self.git) != has(self.s3)", message: set exactly one}]
                properties: {git: {type: string}, s3: {type: string}}
          status: {type: object, properties: {phase: {type: string}, volumeID: {type: string}}}
`

var vaultKind = schema.GroupVersionKind{Group: "example.com", Version: "v2", Kind: "Vault"}

type vault struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Spec              map[string]any `json:"spec,omitempty"`
}

func (v *vault) DeepCopyObject() runtime.Object {
	return &vault{v.TypeMeta, *v.DeepCopy(), runtime.DeepCopyJSON(v.Spec)}
}

type anyVault struct{}

func (anyVault) ValidateCreate(context.Context, *vault) (admission.Warnings, error) { return nil, nil }
func (anyVault) ValidateDelete(context.Context, *vault) (admission.Warnings, error) { return nil, nil }
func (anyVault) ValidateUpdate(context.Context, *vault, *vault) (admission.Warnings, error) {
	return nil, nil
}

// vaultOperator says how the operator is set up.
type vaultOperator struct {
	versions                             string // in the webhooks' rules
	withRoutes, noMutating, noValidating bool
}

func (o vaultOperator) install(t *testing.T) {
	t.Helper()
	manifests := []byte(vaultCRD)
	definition, err := conversion.ParseCRD(manifests)
	must(t, err)
	converter, err := conversion.FromCRD(definition)
	must(t, err)
	convert, err := conversion.Handler(converter)
	must(t, err)

	var defaulter func(context.Context, *vault) error
	var validator defaulting.Validator[*vault]
	var opts []defaulting.Option
	if !o.noMutating {
		defaulter = func(context.Context, *vault) error { return nil }
		manifests = fmt.Appendf(manifests, routeWebhook, "Mutating", "vaults", defaulting.MutatePath(vaultKind), o.versions, "vaults")
	}
	if !o.noValidating {
		validator = anyVault{}
		manifests = fmt.Appendf(manifests, routeWebhook, "Validating", "vaults", defaulting.ValidatePath(vaultKind), o.versions, "vaults, vaults/status")
	}
	if o.withRoutes {
		opts = append(opts, defaulting.WithRoutes(converter))
	}
	scheme, mux := runtime.NewScheme(), http.NewServeMux()
	scheme.AddKnownTypeWithName(vaultKind, &vault{})
	server := webhook.NewServer(webhook.Options{WebhookMux: mux})
	if defaulter != nil || validator != nil {
		must(t, defaulting.Register(server, scheme, &vault{}, defaulter, validator, opts...))
	}
	server.Register("/convert", convert)
	apiserver.Shared(t).Install(t, manifests, mux)
}

func vaultOf(t *testing.T, version, fields string) *object {
	t.Helper()
	return parse(t, `{apiVersion: example.com/`+version+`, kind: Vault, `+fields+`}`)
}

func TestKeptFieldsAreNoWayAroundTheAPIServer(t *testing.T) {
	eachRegistration(t, func(t *testing.T, versions string) {
		for name, o := range map[string]vaultOperator{
			"WithRoutes":        {versions: versions, withRoutes: true},
			"no option":         {versions: versions},
			"a defaulter alone": {versions: versions, noValidating: true},
			"a validator alone": {versions: versions, noMutating: true},
		} {
			t.Run(name, func(t *testing.T) {
				o.install(t)
				// The mutating route undoes what the validating one can only refuse.
				undone := func(t *testing.T, err error, field string) {
					t.Helper()
					if o.noMutating {
						refused(t, err, field)
					} else {
						must(t, err)
					}
				}
				t.Run("a create sets no status", func(t *testing.T) {
					original, v2 := usersOf(t, "vaults")
					must(t, v2.create(vaultOf(t, "v2", `spec: {size: 1, path: /data/a}`)))
					must(t, v2.patch(`status: {phase: Bound, volumeID: vol-1}`, "status"))
					for _, manifest := range []*object{original.export(), vaultOf(t, "v1", forgedEntry(`["status","volumeID"]`, `"vol-1"`))} {
						v1, v2 := usersOf(t, "vaults")
						if err := v1.create(manifest); err != nil && o.noMutating {
							refused(t, err, "status.volumeID")
						} else {
							v2.want("status", "null")
						}
					}
				})
				t.Run("a create is validated", func(t *testing.T) {
					v1, v2 := usersOf(t, "vaults")
					refused(t, v1.create(vaultOf(t, "v1", forgedEntry(`["spec","path"]`, `"/etc"`))), "spec.path", "must be under /data")
					refused(t, v1.create(vaultOf(t, "v1", forgedEntry(`["spec","backup","days"]`, `1`))), "spec.backup.bucket")
					must(t, v1.create(vaultOf(t, "v1", forgedEntry(`["spec","path"]`, `"/data/a"`))))
					v2.want("spec", `{path: /data/a}`)
				})
				t.Run("a union keeps one member", func(t *testing.T) {
					v1, v2 := usersOf(t, "vaults")
					must(t, v2.create(vaultOf(t, "v2", `spec: {source: {s3: a}}`)))
					refused(t, v1.patch(`spec: {source: {git: b}}`), "spec.source", "set exactly one")
					if !o.noMutating {
						refused(t, v1.replace(vaultOf(t, "v1", `spec: {source: {git: b}}`)), "spec.source", "set exactly one")
					}
					must(t, v1.patch(`spec: {size: 2}`))
					v2.want("spec", `{size: 2, source: {s3: a}}`)
				})
				t.Run("a patch adds no entry", func(t *testing.T) {
					v1, v2 := usersOf(t, "vaults")
					must(t, v1.create(vaultOf(t, "v1", `spec: {size: 1}`)))
					undone(t, v1.patch(forgedEntry(`["status","volumeID"]`, `"vol-1"`)), "status.volumeID")
					undone(t, v1.patch(forgedEntry(`["spec","path"]`, `"/etc"`)), "spec.path")
					v2.want("spec", `{size: 1}`)
					v2.want("status", "null")
				})
				t.Run("ordinary clients go on", func(t *testing.T) {
					v1, v2 := usersOf(t, "vaults")
					must(t, v2.create(vaultOf(t, "v2", `spec: {size: 1, path: /data/a}`)))
					must(t, v2.patch(`status: {phase: Bound, volumeID: vol-1}`, "status"))
					must(t, v1.patch(`status: {phase: Lost}`, "status"))
					must(t, v1.replace(patched(t, v1.get(), `{spec: {size: 2}, status: null}`)))
					must(t, v1.apply(vaultOf(t, "v1", `spec: {source: {git: b}}`)))
					v2.want("spec", `{size: 2, path: /data/a, source: {git: b}}`)
					v2.want("status", `{phase: Lost, volumeID: vol-1}`)
				})
			})
		}
	})
}

func TestOversizedObjectIsListed(t *testing.T) {
	noise := make([]byte, largeValue/4*3)
	_, err := rand.NewChaCha8([32]byte{}).Read(noise)
	must(t, err)
	blob := base64.StdEncoding.EncodeToString(noise)
	eachRegistration(t, func(t *testing.T, versions string) {
		vaultOperator{noMutating: true, noValidating: true}.install(t)
		v1, v2 := usersOf(t, "vaults")
		must(t, v1.apply(vaultOf(t, "v1", `spec: {size: 1}`)))
		must(t, v2.apply(vaultOf(t, "v2", `spec: {path: /data/a, blob: "`+blob+`"}`)))
		refused(t, v1.patch(`spec: {size: 2}`), "write it as v2")

		vaultOperator{versions: versions}.install(t)
		list, err := v1.api.List(t.Context(), metav1.ListOptions{})
		must(t, err)
		if len(list.Items) != 1 {
			t.Errorf("v1 lists %d Vaults, want 1", len(list.Items))
		}
		refused(t, v1.patch(`spec: {size: 2}`), "write it as v2")
		refused(t, v1.replace(vaultOf(t, "v1", `spec: {size: 2}`)), "write it as v2")
		must(t, v2.patch(addLabel))
		v2.want("spec.blob", `"`+blob+`"`)

		must(t, v2.apply(vaultOf(t, "v2", `spec: {path: /data/a}`)))
		v2.want("spec", `{size: 1, path: /data/a}`)
		// A write starts from the API server's cache, which has the marked object a little longer.
		patiently := wait.Backoff{Steps: 500, Duration: 20 * time.Millisecond}
		must(t, retry.OnError(patiently, func(error) bool { return true }, func() error { return v1.patch(`spec: {size: 2}`) }))
		v2.want("spec", `{size: 2, path: /data/a}`)
	})
}

// The operator has a hub and a spoke, and Register in place of the webhook builder.
func TestRegisterKeepsConversionServed(t *testing.T) {
	scheme, mux := runtime.NewScheme(), http.NewServeMux()
	must(t, widget.AddToScheme(scheme))
	must(t, defaulting.Register(webhook.NewServer(webhook.Options{WebhookMux: mux}), scheme, &v4.Widget{}, widget.Default, widget.Validator{}))
	hubOnly := bytes.ReplaceAll(widgethooks.Manifests, []byte("[v1alpha1, v4]"), []byte("[v4]"))
	apiserver.Shared(t).Install(t, bytes.Join([][]byte{crd.Widgets, hubOnly}, []byte("\n---\n")), mux)

	w := newWidgetUsers(t)
	must(t, w.old.create(parse(t, oldSample)))
	must(t, w.old.patch(`spec: {size: 3}`))
	w.hub.want("spec.replicas", "3")
}
