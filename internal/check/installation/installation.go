// Package installation is the audit's other half. It applies a release over the earlier one, as an
// installer would, and observes what is refused, deleted, left behind or no longer allowed.
package installation

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release"
)

// Server is what is known of the cluster's API server.
type Server struct {
	// Kubernetes is nil for the version that is linked.
	Kubernetes *version.Version
	// APIs are the group versions that it serves, or nil.
	APIs []string
}

// Result says what could be compared.
type Result struct {
	// ComparedRoles and ComparedRest are false unless both releases have roles, or workloads.
	ComparedRoles, ComparedRest bool
	// NewPermissions has a line for each thing that the new release allows and the earlier one did not.
	NewPermissions []string
}

type observer struct {
	*release.Upgrade
	server  Server
	observe finding.Observer
	// isExplained has the objects whose absence has been reported by its effect.
	isExplained map[release.ID]bool
}

// Observe looks at the release to, and at the way there from the release from, which may be nil.
func Observe(from, to *release.Release, server Server, observe finding.Observer) (Result, error) {
	o := &observer{Upgrade: release.NewUpgrade(cmp.Or(from, &release.Release{}), to), server: server, observe: observe, isExplained: map[release.ID]bool{}}
	o.checkAPIs()
	o.checkKubernetes()
	if from == nil {
		return Result{}, to.NeedCRD()
	}
	deletesCRD := slices.ContainsFunc(from.CRDs, func(crd *release.CRD) bool { return o.FateOfCRD(crd.Name) == release.Deleted })
	if err := cmp.Or(from.NeedCRD(), to.NeedCRD()); err != nil && !deletesCRD {
		return Result{}, err
	}
	o.checkCRDs()
	o.checkOwnership()
	o.checkCustomResources()
	result, err := o.checkPermissions()
	// A chart is a whole release, even if it has lost its workloads.
	isWhole := len(to.Bundle.Workloads()) > 0 || (slices.ContainsFunc(to.Bundle, isTemplate) && slices.ContainsFunc(o.Before.Workloads(), isTemplate))
	if result.ComparedRest = len(o.Before.Workloads()) > 0 && isWhole; result.ComparedRest {
		o.checkApplied()
	}
	o.checkReferences(result.ComparedRest)
	if result.ComparedRest {
		o.checkLeaving()
	}
	return result, err
}

func isTemplate(o *release.Object) bool { return o.Placement() == release.Template }

// add completes an observation about an object.
func (o *observer) add(about *release.Object, f finding.Observation) {
	resource, _ := meta.UnsafeGuessKindToResource(about.Document.Kind)
	f.Resource, f.Object, f.Source = resource.GroupResource().String(), about.ID.String(), about.Document.Source
	if about.Document.Kind == release.CRDKind {
		f.Resource = about.ID.Name
	}
	f.Cause.Key, f.Unjudged = cmp.Or(f.Cause.Key, f.Problem), f.ID == finding.Unchecked
	// A CRD may go without harm only if it has no objects, and the new release has no use for it either.
	f.NeedsNoObject = f.ID != finding.CRDDropped || o.To.Bundle.Get(about.ID) != nil
	o.observe(f)
}

// applied returns the objects that the installer sends to the API server.
func (o *observer) applied() release.Bundle {
	return slices.DeleteFunc(slices.Clone(o.To.Bundle), func(next *release.Object) bool {
		isUpgrade := len(o.Before) > 0
		return next.IsPatched || (isUpgrade && next.IsInstallHook())
	})
}
