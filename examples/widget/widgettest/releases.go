// Package widgettest holds what tests and the demo need around the Widget
// example: a sample, and releases with and without the library. An operator has
// no use for any of it.
package widgettest

import (
	"bytes"
	_ "embed"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/yaml"

	"github.com/kubeskew/skew/conversion"
	"github.com/kubeskew/skew/examples/internal/release"
	"github.com/kubeskew/skew/examples/widget"
	v4 "github.com/kubeskew/skew/examples/widget/api/v4"
	"github.com/kubeskew/skew/examples/widget/config/crd"
	"github.com/kubeskew/skew/examples/widget/config/webhook"
)

// Sample is a v4 Widget as a user writes it, in YAML. It sets a v4-only field of
// each shape, and leaves the replicas and the strategy to the defaulter.
//
//go:embed widget.yaml
var Sample string

// A Release has a Name, Manifests (the CRD and the webhook configurations, in
// YAML) and Webhooks (an http.Handler for the paths that they name).
type Release = release.Release

// A Constructor is a way to build the converter.
type Constructor string

// The constructors.
const (
	FromCRD              Constructor = "FromCRD"
	FromScheme           Constructor = "FromScheme"
	FromSchemeWithoutCRD Constructor = "FromSchemeWithoutCRD"
)

// Options choose among the ways to set the operator up. The zero value is the
// operator as it is shipped.
type Options struct {
	// Storage is the storage version, by default v4.
	Storage string
	// Constructor is by default FromCRD.
	Constructor Constructor
	// HubOnly registers the webhooks for v4 alone, so that the API server
	// converts other requests before it calls them.
	HubOnly bool
	// ConversionOnly registers no admission webhook.
	ConversionOnly bool
}

// Routed is the operator as [widget.SetupWebhookWithManager] serves it.
func Routed(opts Options) (Release, error) {
	manifest, err := CRD(opts.Storage)
	if err != nil {
		return Release{}, err
	}
	hooks := webhook.Manifests
	if opts.HubOnly {
		if hooks = bytes.ReplaceAll(hooks, []byte("[v1alpha1, v4]"), []byte("[v4]")); bytes.Contains(hooks, []byte("v1alpha1")) {
			return Release{}, fmt.Errorf("cannot take v1alpha1 out of the webhook configurations:\n%s", hooks)
		}
	}
	if opts.ConversionOnly {
		hooks = nil
	}
	return newRelease("routed", manifest, hooks, func(mgr manager.Manager) error {
		converter, err := opts.Constructor.converter(mgr.GetScheme(), manifest)
		if err != nil {
			return err
		}
		if err := widget.SetupWebhookWithManager(mgr, converter); err != nil {
			return err
		}
		// The line that kubebuilder scaffolds may stay, as long as it comes last.
		return builder.WebhookManagedBy(mgr).For(&v4.Widget{}).Complete()
	})
}

// CRD returns the Widget CRD with the given storage version, in YAML. For "" it
// is as shipped.
func CRD(storage string) ([]byte, error) {
	if storage == "" {
		return bytes.Clone(crd.Widgets), nil
	}
	parsed, err := conversion.ParseCRD(crd.Widgets)
	if err != nil {
		return nil, err
	}
	found := false
	for i := range parsed.Spec.Versions {
		v := &parsed.Spec.Versions[i]
		v.Storage = v.Name == storage
		found = found || v.Storage
	}
	if !found {
		return nil, fmt.Errorf("the Widget CRD has no version %q", storage)
	}
	return yaml.Marshal(parsed)
}

func (c Constructor) converter(scheme *runtime.Scheme, manifest []byte) (*conversion.Converter, error) {
	switch c {
	case FromCRD, "":
		return widget.ConverterFromCRD(manifest)
	case FromScheme:
		return widget.ConverterFromScheme(scheme, manifest)
	case FromSchemeWithoutCRD:
		return conversion.FromScheme(scheme, widget.Kind.GroupKind())
	}
	return nil, fmt.Errorf("no constructor %q", c)
}

func newRelease(name string, definition, hooks []byte, setup func(manager.Manager) error) (Release, error) {
	handler, err := release.Webhooks(widget.AddToScheme, setup)
	if err != nil {
		return Release{}, err
	}
	return Release{Name: name, Manifests: bytes.Join([][]byte{definition, hooks}, []byte("\n---\n")), Webhooks: handler}, nil
}
