package memory

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apiserver/pkg/admission"

	"github.com/kubeskew/skew/internal/cluster/memory/admit"
	"github.com/kubeskew/skew/internal/cluster/memory/custom"
	"github.com/kubeskew/skew/internal/release"
)

// Operator is a release that is ready to be served, with the handler of its webhooks.
type Operator struct {
	*release.Release
	// Definitions are the release's CRDs, by name.
	Definitions map[string]*custom.Definition

	handler http.Handler
	missed  *admit.Missed
	chain   *admit.Chain
}

// NewOperator compiles a release. The handler may be nil. The calls that cannot be made are noted in missed.
func NewOperator(r *release.Release, handler http.Handler, compiler *custom.Compiler, missed *admit.Missed) (*Operator, error) {
	op := &Operator{Release: r, Definitions: map[string]*custom.Definition{}, handler: handler, missed: missed}
	var err error
	for _, crd := range r.CRDs {
		if op.Definitions[crd.Name], err = compiler.Compile(crd); err != nil {
			return nil, fmt.Errorf("%s: %w", crd.Document.Source, err)
		}
	}
	op.chain, err = admit.NewChain(r.Admission, handler, missed)
	return op, err
}

// Refusals are the API server's reasons for refusing CRDs, by name.
type Refusals map[string]error

// Err returns all the reasons as one error, or nil.
func (r Refusals) Err() error {
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(r)) {
		errs = append(errs, r[name])
	}
	return errors.Join(errs...)
}

// Apply returns the CRDs of a server once the operator's have been applied to it,
// and why the others were refused. A CRD that the operator lacks stays. A nil server
// stands for an empty cluster.
func (op *Operator) Apply(ctx context.Context, s *Server) (CRDs, Refusals) {
	next, refused := CRDs{}, Refusals{}
	if s != nil {
		maps.Copy(next, s.CRDs)
	}
	for _, name := range slices.Sorted(maps.Keys(op.Definitions)) {
		definition, old := op.Definitions[name], next[name]
		installed, err := definition.Admit(old)
		if other, taken := next.Defining(definition.Kind); err == nil && taken && other.Name != name {
			err = fmt.Errorf("%s: spec.names.kind: %s already defines %s: remove one of the two", name, other.Name, other.Kind)
		}
		// kubectl apply sends no request for a CRD that has not changed.
		if err == nil && s != nil && definition != old.Definition {
			err = s.admitCRD(ctx, installed, old)
		}
		if err != nil {
			refused[name] = err
			continue
		}
		next[name] = installed
	}
	return next, refused
}

// admitCRD puts the write of a CRD before the policies that are in effect. Those
// that come with the CRD are not: a server takes a moment to load them.
func (s *Server) admitCRD(ctx context.Context, crd, old custom.Installed) error {
	pass := admit.Pass{Cluster: lookup{s}}
	var err error
	pass.Chain, err = s.chain()
	if err != nil {
		return err
	}
	var previous, options runtime.Object = nil, &metav1.CreateOptions{}
	operation := admission.Create
	if old.Definition != nil {
		previous, options, operation = old.Object(), &metav1.UpdateOptions{}, admission.Update
	}
	resource := release.CRDKind.GroupVersion().WithResource("customresourcedefinitions")
	attributes := admission.NewAttributesRecord(crd.Object(), previous, release.CRDKind, "", crd.Name, resource, "", operation, options, false, administrator)
	return pass.ValidateByPolicy(ctx, attributes, admission.NewObjectInterfacesFromScheme(runtime.NewScheme()))
}
