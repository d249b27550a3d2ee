package ratchettest

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"net/http"
	"sync/atomic"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"github.com/kubeskew/skew/defaulting"
	"github.com/kubeskew/skew/internal/manifest"
)

// Manifests is the CRD and the webhook configurations. All lists but ports are
// atomic, and so is the selector.
//
//go:embed widgets.yaml
var Manifests []byte

// The names of a Widget.
var (
	Resource = schema.GroupVersionResource{Group: "ratchet.example.com", Version: "v1", Resource: "widgets"}
	Kind     = Resource.GroupVersion().WithKind("Widget")
)

// Scheme returns a scheme that has Widget.
func Scheme() *runtime.Scheme {
	scheme := runtime.NewScheme()
	scheme.AddKnownTypeWithName(Kind, &Widget{})
	return scheme
}

// Release describes one release of the operator, in a test's YAML.
type Release struct {
	Defaults []string
	Rules    Rules
	// Plain serves the defaults without the library, and Register behind
	// defaulting.Register. Otherwise they are behind defaulting.New.
	Plain, Register bool
	// Schema is a merge patch for the schema of spec.
	Schema json.RawMessage

	AlwaysDefault, AlwaysCarry, KeepZero, AlwaysValidate []string
	ListKey                                              map[string][]string
	CreateOnly, KeepStoredSpelling                       bool
	DefaultsNeverChanged, WithoutRecord                  bool
}

// Options returns the options that the release names.
func (r Release) Options() []defaulting.Option {
	opts := []defaulting.Option{
		defaulting.AlwaysDefault(r.AlwaysDefault...), defaulting.AlwaysCarry(r.AlwaysCarry...),
		defaulting.KeepZero(r.KeepZero...), defaulting.AlwaysValidate(r.AlwaysValidate...),
	}
	for path, keys := range r.ListKey {
		opts = append(opts, defaulting.ListKey(path, keys...))
	}
	add := func(wanted bool, opt defaulting.Option) {
		if wanted {
			opts = append(opts, opt)
		}
	}
	add(r.CreateOnly, defaulting.CreateOnly())
	add(r.KeepStoredSpelling, defaulting.KeepStoredSpelling())
	add(r.DefaultsNeverChanged, defaulting.DefaultsNeverChanged())
	add(r.WithoutRecord, defaulting.WithoutRecord())
	return opts
}

// Mux is a webhook server that does not listen.
type Mux struct{ http.ServeMux }

// Register serves a handler at a path.
func (m *Mux) Register(path string, handler http.Handler) { m.Handle(path, handler) }

func (r Release) webhooks(runs *atomic.Int64) (http.Handler, error) {
	mux, defaults := &Mux{}, Defaults(r.Defaults...)
	fn := func(ctx context.Context, w *Widget) error {
		runs.Add(1)
		return defaults(ctx, w)
	}
	if r.Register {
		return mux, defaulting.Register(mux, Scheme(), &Widget{}, fn, r.Rules, r.Options()...)
	}
	ratchet, err := defaulting.New(&Widget{}, fn, r.Options()...)
	if err != nil {
		return nil, err
	}
	mutating := &admission.Webhook{Handler: ratchet}
	if r.Plain {
		mutating = admission.WithCustomDefaulter(Scheme(), &Widget{}, plainDefaulter(fn))
	}
	mux.Register(defaulting.MutatePath(Kind), mutating)
	validator, err := defaulting.NewValidator(&Widget{}, r.Rules, r.Options()...)
	mux.Register(defaulting.ValidatePath(Kind), &admission.Webhook{Handler: validator})
	return mux, err
}

type plainDefaulter func(context.Context, *Widget) error

func (fn plainDefaulter) Default(ctx context.Context, obj runtime.Object) error {
	return fn(ctx, obj.(*Widget))
}

func (r Release) manifests() ([]byte, error) {
	if r.Schema == nil {
		return Manifests, nil
	}
	docs, err := manifest.Read("widgets.yaml", Manifests)
	if err != nil {
		return nil, err
	}
	crd := docs[0].Object().Object
	version := crd["spec"].(map[string]any)["versions"].([]any)[0].(map[string]any)
	before, err := json.Marshal(version["schema"])
	if err != nil {
		return nil, err
	}
	after, err := jsonpatch.MergePatch(before, fmt.Appendf(nil, `{"openAPIV3Schema":{"properties":{"spec":%s}}}`, r.Schema))
	if err != nil {
		return nil, err
	}
	version["schema"] = json.RawMessage(after)
	patched, err := json.Marshal(crd)
	return bytes.Join([][]byte{patched, docs[1].JSON, docs[2].JSON}, []byte("\n---\n")), err
}
