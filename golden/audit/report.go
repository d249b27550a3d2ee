package audit

import "github.com/kubeskew/skew/internal/check/finding"

// Report is the result of an audit. Its lists are never nil, and are ordered by
// CRD. It does not depend on how the manifests are spelled, split or ordered.
type Report struct {
	// Findings are what the manifests prove.
	Findings []Finding `json:"findings"`
	// Warnings are what depends on code or objects that the audit cannot see.
	Warnings []Finding `json:"warnings"`
	// Unjudged says what the manifests are not enough to judge, and why. Each has the id [IDUnchecked].
	Unjudged []Finding `json:"unjudged"`
	// CRDs counts the CRDs that were audited.
	CRDs int `json:"crds"`
	// Webhooks counts the admission webhooks that were audited with them.
	Webhooks int `json:"webhooks"`
}

// Finding is one field or version at risk.
type Finding struct {
	// ID names the check. It is one of the constants such as [IDFieldRemoved].
	ID string `json:"id"`
	// Object is a kind and a name, such as
	// "CustomResourceDefinition jobsets.jobset.x-k8s.io".
	Object string `json:"object"`
	// Version is the API version whose clients or objects are at risk, such as
	// "v1", or "" if that is all of them.
	Version string `json:"version"`
	// Path is the field, such as "spec.ports[*].name", or "" if none is to blame.
	Path string `json:"path"`
	// Message names the cause, with any webhook or rule, and the remedy.
	Message string `json:"message"`
	// Remedy is the remedy alone.
	Remedy string `json:"remedy"`
	// New is false if the earlier release has the same fault. Without one, it is always true.
	New bool `json:"new"`
}

// String returns the finding as one line, with control characters escaped.
func (f Finding) String() string {
	return finding.Line(f.ID, finding.Place{Object: f.Object, Version: f.Version}, f.Path, f.Message)
}

func export(found []finding.Finding) []Finding {
	exported := make([]Finding, len(found))
	for i, f := range found {
		exported[i] = Finding{ID: f.ID, Object: f.Object, Version: f.Version, Path: f.Path.String(), Message: f.Message(), Remedy: f.Remedy, New: !f.Existing}
	}
	return exported
}
