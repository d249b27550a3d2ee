package manifests

import (
	"context"
	"errors"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/cluster/memory"
	"github.com/kubeskew/skew/internal/cluster/memory/admit"
	"github.com/kubeskew/skew/internal/cluster/memory/custom"
	"github.com/kubeskew/skew/internal/cluster/memory/failure"
	"github.com/kubeskew/skew/internal/cluster/memory/store"
	"github.com/kubeskew/skew/internal/jsontree"
	"github.com/kubeskew/skew/internal/release"
)

// This file asks the API server's own validation whether it takes a CRD.

// checkAccepted reports why the API server refuses the CRD, as a new one or in place of old, which may be nil.
func (a *auditor) checkAccepted(old *crd) {
	var previous *release.CRD
	if old != nil {
		previous = old.CRD
	}
	refusals, before := custom.Refusals(a.CRD, previous)
	for _, e := range refusals {
		// A file that no server takes as it stands, such as a template, says nothing of an upgrade.
		if slices.ContainsFunc(before, func(b *field.Error) bool { return b.Field == e.Field && b.Type == e.Type }) {
			a.leave("", nil, "The API server would refuse the earlier CRD as well, for "+e.Field, finding.ForUninstallableCRD)
			continue
		}
		certainty, remedy := finding.Certain, finding.ForInvalidCRD
		switch e.Field {
		case "spec.preserveUnknownFields":
			certainty, remedy = finding.Doubtful, finding.ForPreservedUnknownFields
		case "spec.scope", "spec.names.kind", "spec.names.plural", "spec.group":
			remedy = finding.ForChangedNames
		}
		// The value is left out, since it may be a whole schema.
		reason := strings.TrimSuffix(e.Type.String()+": "+e.Detail, ": ")
		path, _ := jsontree.ParsePath(e.Field)
		a.add(certainty, finding.CRDRefused, "", path, "The API server refuses the CRD: "+reason, remedy)
	}
}

// refusedByPolicies returns what the earlier release's admission policies say to the new CRDs.
func refusedByPolicies(from, to *release.Release) (map[string]*failure.Policy, error) {
	if from == nil || !from.Guards(schema.GroupResource{Group: release.CRDKind.Group, Resource: "customresourcedefinitions"}) {
		return nil, nil
	}
	var compiler custom.Compiler
	old, oldErr := memory.NewOperator(from, nil, &compiler, &admit.Missed{})
	next, nextErr := memory.NewOperator(to, nil, &compiler, &admit.Missed{})
	if err := errors.Join(oldErr, nextErr); err != nil {
		return nil, err
	}
	installed, _ := old.Apply(context.Background(), nil)
	server := memory.NewServer(installed, old, &store.Store{})
	contents, err := server.Contents(from)
	for _, record := range contents {
		server.Store.Put(record)
	}
	_, refusals := next.Apply(context.Background(), server)
	byPolicy := map[string]*failure.Policy{}
	for name, refusal := range refusals {
		if policy := (*failure.Policy)(nil); errors.As(refusal, &policy) {
			byPolicy[name] = policy
		}
	}
	return byPolicy, err
}
