package manifests

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/kubeskew/skew/internal/check/finding"
	"github.com/kubeskew/skew/internal/release"
)

// leaveNewPolicies names the admission policies for the CRD that the earlier release
// lacks, or has in another form. Nothing ratchets a policy, and only objects show what it refuses.
func (a *auditor) leaveNewPolicies(from, to *release.Release) {
	for _, p := range to.Policies {
		alone := release.Admission{Policies: []*release.Policy{p}}
		if alone.Guards(a.GroupResource()) && !slices.ContainsFunc(from.Policies, func(old *release.Policy) bool { return isSamePolicy(old, p) }) {
			a.leave("", nil, fmt.Sprintf("The %s is new or changed, and only stored objects can show what it does to them", p),
				finding.ForUntriedRule)
		}
	}
}

func isSamePolicy(a, b *release.Policy) bool {
	return a.Mutating == b.Mutating && reflect.DeepEqual(a.Validating.Spec, b.Validating.Spec) && reflect.DeepEqual(a.Mutations, b.Mutations) &&
		slices.EqualFunc(a.Bindings, b.Bindings, func(a, b *release.Binding) bool { return reflect.DeepEqual(a.Spec, b.Spec) })
}
